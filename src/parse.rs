//! Conversion of an encoded URL to a `url::Url`.

use url::Url;

/// Parses `checked`, the output of `parsed_url!`. In a `const`, rustc rejects the call and prints
/// this function's name, so the name serves as the help message.
#[must_use]
pub fn use_a_static_with_lazy_lock_for_a_url(checked: &'static str) -> Url {
    Url::parse(checked).expect("`parsed_url!` rejects every URL that the `url` crate rejects")
}

/// Parses `text`, the output of `format_parsed_url!`. `host_placeholders` contains the name of each
/// placeholder in the host.
#[cfg(feature = "alloc")]
pub fn parse_formatted_url(
    text: Result<impl AsRef<str>, crate::Error>,
    host_placeholders: &'static [&'static str],
) -> Result<Url, crate::Error> {
    Url::parse(text?.as_ref())
        .map_err(|_| crate::__private::create_punycode_error(host_placeholders))
}
