//! Finds `xn--` labels (RFC 3492), the only part of a validated URL that the `url` crate may
//! reject.

use super::Strictness;
use super::reference::check_scheme_and_authority;
use crate::ascii::slice_bytes;

/// Returns the domain name of `url`, or an empty slice if it has none, as for `mailto:` and
/// `postgres:`.
pub const fn extract_domain(url: &[u8]) -> &[u8] {
    if !url.is_empty()
        && let Ok(scheme_authority) = check_scheme_and_authority(url, Strictness::Lenient)
        && scheme_authority.scheme.has_domain()
        && let Some((start, end)) = scheme_authority.host
    {
        return slice_bytes(url, start, end);
    }
    &[]
}

/// Returns the number of labels in `domain` that start with `xn--`.
pub const fn count_punycode_labels(mut domain: &[u8]) -> usize {
    let (mut count, mut starts_label) = (0, true);
    while let [byte, rest @ ..] = domain {
        if starts_label && matches!(domain, [b'x' | b'X', b'n' | b'N', b'-', b'-', ..]) {
            count += 1;
        }
        starts_label = *byte == b'.';
        domain = rest;
    }
    count
}
