//! Checks the invariants of complete URLs, with fluent-uri, url and http as oracles.

use ::url::Url;
use fluent_uri::{Uri, UriRef};
use urlenc::{Parts, encode_relative_url, encode_url};

/// Asserts that the result of `encode_url` on `source` satisfies the invariants. Returns the URL,
/// or `None` if `source` is rejected.
pub fn check_absolute_url(source: &str) -> Option<String> {
    let url = encode_url(source).ok()?.into_owned();
    check_parsers_accept_url(&url);
    assert_eq!(
        encode_url(&url).as_deref(),
        Ok(&*url),
        "`encode_url` is not idempotent"
    );

    let text = trim_input(source);
    if Uri::parse(text).is_ok() {
        assert_eq!(url, text, "a valid URL was changed");
    }
    check_same_parts(text, &url, |text| Url::parse(text).ok());

    let parts = Parts::parse(&url).unwrap();
    let port = parts.port().map(|port| port.to_string());
    let actual = [
        Some(parts.scheme()),
        parts.userinfo(),
        parts.host(),
        port.as_deref(),
        Some(parts.path()),
        parts.query(),
        parts.fragment(),
    ];
    let mut expected = parse_rfc_components(&url);
    expected[3] = expected[3]
        .as_ref()
        .map(|port| port.parse::<u16>().unwrap().to_string());
    assert_eq!(actual.map(|part| part.map(String::from)), expected);
    Some(url)
}

/// Asserts that the result of `encode_relative_url` on `source` satisfies the invariants. Returns
/// the URL, or `None` if `source` is rejected.
pub fn check_relative_url(source: &str) -> Option<String> {
    let url = encode_relative_url(source).ok()?.into_owned();
    check_same_origin(&url);
    assert_eq!(
        encode_relative_url(&url).as_deref(),
        Ok(&*url),
        "`encode_relative_url` is not idempotent"
    );

    let text = trim_input(source);
    if UriRef::parse(text).is_ok() {
        assert_eq!(url, text, "a valid reference was changed");
    }
    check_same_parts(text, &url, |text| create_base_url().join(text).ok());
    Some(url)
}

/// Asserts that every applicable parser accepts the absolute `url`.
pub fn check_parsers_accept_url(url: &str) {
    Parts::parse(url).unwrap_or_else(|error| panic!("{url}: {error}"));
    let [scheme, _, host, ..] =
        parse_rfc_components(url).map(|part| part.unwrap_or_default().to_ascii_lowercase());
    // The documented exception: `url!` does not validate Punycode.
    if !host.split('.').any(|label| label.starts_with("xn--")) {
        Url::parse(url).unwrap_or_else(|error| panic!("{url}: {error}"));
    }
    if matches!(&*scheme, "http" | "https" | "ws" | "wss") {
        url.parse::<http::Uri>()
            .unwrap_or_else(|error| panic!("{url}: {error}"));
    }
}

pub(crate) fn check_same_origin(url: &str) {
    assert!(
        matches!(parse_rfc_components(url), [None, None, None, ..]),
        "{url}"
    );
    assert_eq!(
        create_base_url().join(url).unwrap().origin(),
        create_base_url().origin(),
        "{url}"
    );
}

pub(crate) fn create_base_url() -> Url {
    Url::parse("https://site.example/a/b/c?d").unwrap()
}

/// Returns the scheme, userinfo, host, port, path, query and fragment of `url`. Panics if `url` is
/// not a valid RFC 3986 URI reference.
pub(crate) fn parse_rfc_components(url: &str) -> [Option<String>; 7] {
    let url = UriRef::parse(url).unwrap_or_else(|error| panic!("{url}: {error}"));
    let authority = url.authority();
    [
        url.scheme().map(|scheme| scheme.to_string()),
        authority
            .and_then(|authority| authority.userinfo())
            .map(|userinfo| userinfo.to_string()),
        authority.map(|authority| authority.host().to_owned()),
        authority
            .and_then(|authority| authority.port())
            .map(|port| port.to_string()),
        Some(url.path().to_string()),
        url.query().map(|query| query.to_string()),
        url.fragment().map(|fragment| fragment.to_string()),
    ]
}

/// Decodes `text` with the percent-encoding crate.
pub fn decode_percent(text: &str) -> Vec<u8> {
    percent_encoding::percent_decode_str(text).collect()
}

fn check_same_parts(text: &str, url: &str, parse: fn(&str) -> Option<Url>) {
    // In every scheme, the url crate prevents `..` from removing a segment such as `t|`. The WHATWG
    // URL Standard specifies that behavior only for a drive letter in a `file:` URL.
    let triggers_drive_letter_bug =
        text.contains('|') && decode_percent(text).windows(2).any(|pair| pair == b"..");
    if !triggers_drive_letter_bug {
        assert_eq!(
            parse_whatwg_components(parse(url)),
            parse_whatwg_components(parse(text)),
            "{text:?}"
        );
    }
}

fn parse_whatwg_components(url: Option<Url>) -> Option<[Option<Vec<u8>>; 8]> {
    let url = url?;
    let port = url.port().map(|port| port.to_string());
    let parts = [
        Some(url.scheme()),
        Some(url.username()),
        url.password(),
        url.host_str(),
        port.as_deref(),
        Some(url.path()),
        url.query(),
        url.fragment(),
    ];
    Some(parts.map(|part| part.map(decode_percent)))
}

/// Returns `source` without a byte order mark or surrounding ASCII whitespace.
fn trim_input(source: &str) -> &str {
    source
        .strip_prefix('\u{feff}')
        .unwrap_or(source)
        .trim_ascii()
}
