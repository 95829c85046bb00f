//! A `data:` URL (RFC 2397): the media type before its comma, and base64 content after it.

use crate::ValidationError;
use crate::ascii::class::PRE_ENCODED;
use crate::ascii::{decode_hex_digit, eq_ignore_case, find_byte, peek_byte, slice_bytes};
use crate::error::{bail, const_try};

/// Validates the media type at offset `start` of `text`. Rejects a byte that needs encoding,
/// because consumers never decode a media type.
pub(super) const fn check_media_type(text: &[u8], start: usize) -> Result<(), ValidationError> {
    let Some(comma) = find_byte(text, b',') else {
        bail!(DataComma, start);
    };
    // After a leading `/`, parsers treat the content as a path and resolve its dot-segments.
    let end = if peek_byte(text, start) == b'/' {
        start
    } else {
        PRE_ENCODED.skip_members(text, start)
    };
    if end < comma {
        bail!(DataMediaType, end);
    }
    Ok(())
}

/// Returns the start offset of the content of `url`, if the content is base64.
pub const fn find_base64_start(url: &[u8]) -> Option<usize> {
    if let Some(comma) = find_byte(url, b',')
        && let Some(last) = slice_bytes(url, 0, comma).last_chunk::<7>()
        && eq_ignore_case(last, b";base64")
    {
        return Some(comma + 1);
    }
    None
}

/// Rejects the `data:` URL `url` if its base64 content cannot be decoded, such as a truncated
/// `iVBOR...`. A complete URL that is not a literal is exempt.
pub const fn check_literal_base64(url: &[u8]) -> Result<(), ValidationError> {
    if let Some(start) = find_base64_start(url)
        && !const_try!(check_base64(slice_bytes(url, start, url.len()), true), after start)
    {
        bail!(NotBase64, start);
    }
    Ok(())
}

/// Validates the characters of the base64 `text` according to the Fetch standard, and returns
/// whether its length and padding are valid for complete content. `has_escapes` is whether each `%`
/// in `text` starts a valid `%XX`.
pub const fn check_base64(text: &[u8], has_escapes: bool) -> Result<bool, ValidationError> {
    let (mut index, end, mut digit_count, mut padding_len) = (0, text.len(), 0, 0);
    while index < end {
        let (byte, width) = if has_escapes && text[index] == b'%' {
            (
                decode_hex_digit(peek_byte(text, index + 1)) * 16
                    + decode_hex_digit(peek_byte(text, index + 2)),
                3,
            )
        } else {
            (text[index], 1)
        };
        match byte {
            b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9' | b'+' | b'/' if padding_len == 0 => {
                digit_count += 1
            }
            b'=' if padding_len < 2 => padding_len += 1,
            b' ' | b'\t' | b'\n' | b'\x0C' | b'\r' => {}
            _ => bail!(NotBase64, index),
        }
        index += width;
    }
    // Complete content consists of groups of four digits. Without padding, the last group may have
    // two or three.
    Ok(matches!(
        (digit_count % 4, padding_len),
        (0 | 2 | 3, 0) | (3, 1) | (2, 2)
    ))
}
