//! Validation of single characters, and trimming of pre-encoded text.

use crate::ascii::{decode_code_point, peek_byte};
use crate::error::{bail, const_try};
use crate::{ErrorKind, ValidationError};

/// Trims a byte order mark and trailing newlines, which editors add to files, from `source`.
/// Returns the remaining text and the number of bytes trimmed from the start.
#[inline]
pub const fn trim_bom_and_newlines(source: &[u8]) -> (&[u8], usize) {
    let (mut text, trimmed_len) = match source {
        [0xEF, 0xBB, 0xBF, rest @ ..] => (rest, 3),
        _ => (source, 0),
    };
    while let [rest @ .., b'\r' | b'\n'] = text {
        text = rest;
    }
    (text, trimmed_len)
}

/// Applies [`trim_bom_and_newlines`] to `source`, and also trims ASCII whitespace from both ends,
/// as a browser does for a pasted URL.
#[inline]
pub const fn trim_bom_and_whitespace(source: &[u8]) -> (&[u8], usize) {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = source {
        return (source, 0);
    }
    let (text, trimmed_len) = trim_bom_and_newlines(source);
    let rest = text.trim_ascii_start();
    (rest.trim_ascii_end(), trimmed_len + text.len() - rest.len())
}

/// Rejects `text` if it is empty, or has leading or trailing whitespace.
#[inline]
pub const fn check_ends(text: &[u8]) -> Result<(), ValidationError> {
    match text {
        [] => bail!(Empty),
        [b'!'..=b'~', .., b'!'..=b'~'] => Ok(()),
        _ => {
            const_try!(check_start(text));
            check_end(text)
        }
    }
}

pub(crate) const fn check_start(text: &[u8]) -> Result<(), ValidationError> {
    check_no_whitespace(text, 0)
}

pub(crate) const fn check_end(text: &[u8]) -> Result<(), ValidationError> {
    let mut last = text.len() - 1;
    while matches!(peek_byte(text, last), 0x80..0xC0) {
        last -= 1;
    }
    check_no_whitespace(text, last)
}

const fn check_no_whitespace(text: &[u8], index: usize) -> Result<(), ValidationError> {
    // Matches the same code points as `char::is_whitespace`, without linking its lookup table.
    match decode_code_point(text, index) {
        0x09..=0x0D | 0x20 | 0x85 | 0xA0 | 0x1680 | 0x2000..=0x200A => bail!(Whitespace, index),
        0x2028 | 0x2029 | 0x202F | 0x205F | 0x3000 => bail!(Whitespace, index),
        _ => Ok(()),
    }
}

/// Returns the error kind if the character at offset `index` of `text` must be rejected rather than
/// encoded. If `before_query` is true, `\` and braces are also rejected. In UTF-8, every forbidden
/// non-ASCII character starts with `C2`, `E2` or `EF`.
#[inline]
pub(crate) const fn classify_forbidden_char(
    text: &[u8],
    index: usize,
    before_query: bool,
) -> Option<ErrorKind> {
    match peek_byte(text, index) {
        ..0x20 | 0x7F => Some(ErrorKind::ControlCharacter),
        b'\\' if before_query => Some(ErrorKind::Backslash),
        b'{' | b'}' if before_query => Some(ErrorKind::Brace),
        0xC2 | 0xE2 | 0xEF => match decode_code_point(text, index) {
            0x80..=0x9F => Some(ErrorKind::ControlCharacter),
            0xAD
            | 0x200B
            | 0x200E
            | 0x200F
            | 0x2028..=0x202E
            | 0x2060
            | 0x2066..=0x2069
            | 0xFEFF => Some(ErrorKind::InvisibleCharacter),
            _ => None,
        },
        _ => None,
    }
}

/// Returns the error for the character at offset `index` of `text`, which is invalid in a scheme,
/// host or port. A forbidden character, such as a tab or a backslash, has a more specific kind than
/// `default_kind`.
pub(crate) const fn create_invalid_char_error(
    text: &[u8],
    index: usize,
    default_kind: ErrorKind,
) -> ValidationError {
    match classify_forbidden_char(text, index, true) {
        Some(kind) => ValidationError::new(kind, index),
        None => ValidationError::new(default_kind, index),
    }
}

/// Returns the number of leading bytes of `text` that are scheme characters. A `ByteClass` would
/// add 256 bytes to the binary.
pub(crate) const fn measure_scheme_len(text: &[u8]) -> usize {
    let (mut len, end) = (0, text.len());
    while len < end
        && matches!(text[len], b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'+' | b'-' | b'.')
    {
        len += 1;
    }
    len
}

/// Returns the offset of the first `:`, `/`, `?` or `#` in `text` at or after `index`, or
/// `text.len()` if there is none.
pub(crate) const fn find_delimiter(text: &[u8], mut index: usize) -> usize {
    let end = text.len();
    while index < end && !matches!(text[index], b':' | b'/' | b'?' | b'#') {
        index += 1;
    }
    index
}
