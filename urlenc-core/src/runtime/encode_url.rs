//! Run-time validation and encoding of a complete URL.

use alloc::borrow::Cow;
use alloc::string::String;

use crate::Error;
use crate::ascii::buffer::Buffer;
use crate::syntax::character::trim_bom_and_whitespace;
use crate::syntax::reference::Reference;

/// Validates and encodes the absolute URL `text`, with the rules of `url!`. Returns `Cow::Borrowed`
/// if no character requires encoding.
///
/// `text` must be a complete URL. To insert values into a URL, use `format_url!`. Leading and
/// trailing ASCII whitespace is trimmed, as in a browser.
///
/// ```
/// # use urlenc_core::{ErrorKind, encode_url};
/// assert_eq!(encode_url("https://example.com/a b")?, "https://example.com/a%20b");
/// assert_eq!(encode_url("https:/example.com").unwrap_err().kind(), ErrorKind::WebSlashes);
/// # Ok::<(), urlenc_core::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if `url!` would reject `text` as a constant. The size limit for constants does
/// not apply.
pub fn encode_url(text: &str) -> Result<Cow<'_, str>, Error> {
    encode_reference(Reference::Absolute, text)
}

/// Validates and encodes `text`, a URL with no scheme and no host, with the rules of
/// `relative_url!`.
///
/// ```
/// # use urlenc_core::encode_relative_url;
/// assert_eq!(encode_relative_url("/a b?c=ä")?, "/a%20b?c=%C3%A4");
/// assert!(encode_relative_url("//other.example/").is_err());
/// # Ok::<(), urlenc_core::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if `relative_url!` would reject `text` as a constant. The size limit for
/// constants does not apply.
pub fn encode_relative_url(text: &str) -> Result<Cow<'_, str>, Error> {
    encode_reference(Reference::Relative, text)
}

#[inline]
fn encode_reference(reference: Reference, source: &str) -> Result<Cow<'_, str>, Error> {
    let (text, trimmed_len) = trim_bom_and_whitespace(source.as_bytes());
    let validated = reference
        .check_url(text)
        .map_err(|error| error.with_offset_added(trimmed_len).into_error(None))?;
    if validated.is_encoded() {
        return Ok(Cow::Borrowed(&source[trimmed_len..][..text.len()]));
    }
    let mut buffer = <Buffer>::new();
    let len = validated.write_url(buffer.reserve_bytes(0, validated.compute_capacity()));
    Ok(Cow::Owned(buffer.take_string(len, String::new())))
}
