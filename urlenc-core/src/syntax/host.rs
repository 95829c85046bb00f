//! The host (RFC 3986, section 3.2.2): a domain name for web schemes and `file:`, and any
//! `reg-name` for other schemes.

use super::scheme::Scheme;
use super::{character, ip};
use crate::ascii::class::{self, ByteClass, is_escape};
use crate::ascii::{eq_ignore_case, find_byte, peek_byte, slice_bytes};
use crate::error::bail;
use crate::{ErrorKind, ValidationError};

const MAX_LABEL_LEN: usize = 63;
pub(crate) const MAX_NAME_LEN: usize = 253;

pub(crate) static LABEL: ByteClass = class::ALPHANUMERIC.with_members("-_");

/// Validates the non-empty host `text[start..end]` for `scheme`.
#[inline]
pub(crate) const fn check_host(
    text: &[u8],
    start: usize,
    end: usize,
    scheme: Scheme,
) -> Result<(), ValidationError> {
    if peek_byte(text, start) == b'[' {
        check_ip_literal(text, start, end)
    } else if scheme.has_domain() {
        match check_domain(text, start) {
            Ok(_) => Ok(()),
            Err(error) if matches!(error.kind, ErrorKind::HostCharacter) => Err(
                create_host_char_error(text, error.offset, end, ErrorKind::NonAsciiHost),
            ),
            Err(error) => Err(error),
        }
    } else {
        check_reg_name(text, start, end)
    }
}

/// Validates the domain name at offset `start` of `text`, and returns its end offset, which is at a
/// delimiter or at the end of `text`.
#[inline]
pub(crate) const fn check_domain(text: &[u8], start: usize) -> Result<usize, ValidationError> {
    let (mut label, mut last_label_start) = (start, start);
    let (mut index, end) = (start, text.len());
    let next = loop {
        if index >= end {
            break b'/';
        }
        let byte = text[index];
        if !LABEL.0[byte as usize] {
            if byte != b'.'
                || !matches!(index - label, 1..=MAX_LABEL_LEN)
                || index - start > MAX_NAME_LEN
            {
                break byte;
            }
            (last_label_start, label) = (label, index + 1);
        }
        index += 1;
    };
    let has_final_dot = index == label && index > start && next != b'.';
    if !matches!(next, b'.' | b':' | b'/' | b'?' | b'#') {
        bail!(HostCharacter, index);
    } else if !has_final_dot {
        match index - label {
            0 => bail!(EmptyLabel, label),
            1..=MAX_LABEL_LEN if index - start > MAX_NAME_LEN => bail!(HostTooLong, start),
            1..=MAX_LABEL_LEN => last_label_start = label,
            _ => bail!(LabelTooLong, label),
        }
    }
    // Browsers parse `192.0.2` and `0x7f.1` as IPv4 addresses; other parsers treat them as names.
    if peek_byte(text, last_label_start).is_ascii_digit()
        && is_number(slice_bytes(text, last_label_start, index))
        && !ip::is_ipv4(slice_bytes(text, start, index))
    {
        bail!(InvalidIpv4, start);
    }
    Ok(index)
}

/// Returns whether `label`, up to any dot, is only decimal digits, or `0x` and hex digits.
pub const fn is_number(label: &[u8]) -> bool {
    let (mut rest, is_hex) = match label {
        [b'0', b'x' | b'X', digits @ ..] => (digits, true),
        _ => (label, false),
    };
    while let [byte, after @ ..] = rest
        && (byte.is_ascii_digit() || is_hex && byte.is_ascii_hexdigit())
    {
        rest = after;
    }
    matches!(rest, [] | [b'.', ..])
}

const fn check_reg_name(text: &[u8], mut index: usize, end: usize) -> Result<(), ValidationError> {
    loop {
        index = class::REG_NAME.skip_members(text, index);
        if index == end {
            return Ok(());
        } else if is_escape(text, index) {
            index += 3;
        } else if peek_byte(text, index) == b'%' {
            bail!(InvalidEscape, index);
        } else {
            return Err(create_host_char_error(
                text,
                index,
                end,
                ErrorKind::NonAsciiHostOffWeb,
            ));
        }
    }
}

const fn check_ip_literal(text: &[u8], start: usize, end: usize) -> Result<(), ValidationError> {
    match slice_bytes(text, start, end) {
        [b'[', address @ .., b']'] if ip::is_ipv6(address) => Ok(()),
        [b'[', b'v' | b'V', .., b']'] => bail!(IpvFuture, start),
        host if find_byte(host, b'%').is_some() => bail!(Ipv6Zone, start),
        _ => bail!(InvalidIpv6, start),
    }
}

/// Returns the error for the invalid character at offset `first` of `text`. If that character is
/// non-ASCII and `text[first..end]` contains a forbidden character, such as an invisible character,
/// reports the latter, because enabling `idna` would not help.
#[cold]
const fn create_host_char_error(
    text: &[u8],
    first: usize,
    end: usize,
    non_ascii_kind: ErrorKind,
) -> ValidationError {
    if peek_byte(text, first).is_ascii() {
        return character::create_invalid_char_error(text, first, ErrorKind::HostCharacter);
    }
    let mut index = first;
    while index < end {
        if let Some(kind) = character::classify_forbidden_char(text, index, true) {
            return ValidationError::new(kind, index);
        }
        index += 1;
    }
    ValidationError::new(non_ascii_kind, first)
}

/// Rejects a duplicated scheme, as in `https://https//example.com` and
/// `https://example.comhttps://example.com`. `prefix` is the text before the second `//`.
pub(crate) const fn check_no_doubled_scheme(prefix: &[u8]) -> Result<(), ValidationError> {
    let (prefix, has_colon) = match prefix {
        [rest @ .., b':'] => (rest, true),
        _ => (prefix, false),
    };
    let scheme_name = slice_bytes(prefix, 0, character::measure_scheme_len(prefix));
    // Without a colon the host is valid, so it is rejected only if it is exactly `http` or `https`.
    let mut names: &[&[u8]] = &[
        b"http",
        b"https",
        if has_colon { scheme_name } else { b"http" },
    ];
    while let [name, others @ ..] = names {
        let start = prefix.len().saturating_sub(name.len());
        if start > scheme_name.len()
            && eq_ignore_case(slice_bytes(prefix, start, prefix.len()), name)
            && (has_colon || matches!(prefix[start - 1], b'/' | b'@'))
        {
            bail!(DoubledScheme, start);
        }
        names = others;
    }
    Ok(())
}
