//! The path (RFC 3986, section 3.3): restrictions on its start and its contents.

use super::scheme::Scheme;
use super::{character, host, ip};
use crate::ValidationError;
use crate::ascii::{peek_byte, slice_bytes};
use crate::error::bail;

/// Rejects the path at offset `start` of `text` if it has a leading `//` that would be parsed as an
/// authority, or that follows a duplicated scheme.
#[inline]
pub(crate) const fn check_start(
    text: &[u8],
    start: usize,
    scheme: Scheme,
    has_authority: bool,
) -> Result<(), ValidationError> {
    if peek_byte(text, start + 1) != b'/' || peek_byte(text, start) != b'/' {
        return Ok(());
    }
    match scheme {
        Scheme::Relative => bail!(RelativeHost, start),
        Scheme::File => bail!(FileDoubleSlash, start),
        _ if !has_authority => bail!(CreatesHost, start),
        _ => host::check_no_doubled_scheme(slice_bytes(text, 0, start)),
    }
}

/// Rejects a `:` in the first segment of the relative URL `text`, because `v2:item` would be parsed
/// as having the scheme `v2`.
pub(crate) const fn check_first_segment(text: &[u8]) -> Result<(), ValidationError> {
    let end = character::find_delimiter(text, 0);
    if peek_byte(text, end) == b':' {
        bail!(RelativeScheme, end);
    }
    Ok(())
}

/// Validates the telephone number at offset `index` of `text`, up to a `;`, a `&` or the query. A
/// dialer cannot dial `%20`, and does not receive the `#` of `tel:*123#`.
pub(crate) const fn check_phone_number(
    text: &[u8],
    mut index: usize,
) -> Result<(), ValidationError> {
    let end = text.len();
    while index < end {
        match text[index] {
            b';' | b'&' | b'?' => break,
            b' ' | 0x80.. => bail!(PhoneCharacter, index),
            b'#' => bail!(PhoneFragment, index),
            _ => index += 1,
        }
    }
    Ok(())
}

/// Rejects a bracketed IPv6 address in `path`. In `jdbc:postgresql://[::1]/db`, the text after
/// `jdbc:` is a path, in which brackets must be encoded, and a driver would resolve `%5B::1%5D` as
/// a host name.
pub(crate) const fn check_no_ip_literal(path: &[u8]) -> Result<(), ValidationError> {
    let (mut index, mut address, end) = (0, None, path.len());
    while index < end {
        match (path[index], address) {
            (b'[', _) => address = Some(index + 1),
            // A `%` starts a zone ID, as in `[fe80::1%25eth0]`.
            (b']' | b'%', Some(start))
                if index > start + 1 && ip::is_ipv6(slice_bytes(path, start, index)) =>
            {
                bail!(Ipv6InPath, start - 1)
            }
            (b']' | b'%', _) => address = None,
            _ => {}
        }
        index += 1;
    }
    Ok(())
}
