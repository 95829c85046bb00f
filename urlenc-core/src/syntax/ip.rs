//! Validation of `IPv4address` and `IPv6address`. The parsers in `core::net` are not `const`.

pub(crate) const fn is_ipv4(text: &[u8]) -> bool {
    matches!(count_octets(text), Some(4))
}

/// Returns the number of octets in `text`, or `None` unless `text` consists of dot-separated
/// decimal numbers from 0 to 255.
pub(crate) const fn count_octets(mut text: &[u8]) -> Option<usize> {
    let (mut octet_count, mut number) = (0, None);
    while let [byte, rest @ ..] = text {
        number = match (*byte, number) {
            (b'0'..=b'9', None) => Some((*byte - b'0') as u32),
            // An octet may not have a leading zero, which some parsers interpret as octal.
            (b'0'..=b'9', Some(high @ 1..)) => Some(10 * high + (*byte - b'0') as u32),
            (b'.', Some(_)) => {
                octet_count += 1;
                None
            }
            _ => return None,
        };
        if let Some(256..) = number {
            return None;
        }
        text = rest;
    }
    if number.is_some() {
        Some(octet_count + 1)
    } else {
        None
    }
}

pub(crate) const fn is_ipv6(text: &[u8]) -> bool {
    let (mut text, mut is_compressed) = match text {
        [b':', b':', rest @ ..] => (rest, true),
        _ => (text, false),
    };
    let mut group_count = 0;
    while !text.is_empty() && group_count < 8 {
        let (mut rest, mut digit_count) = (text, 0);
        while let [b'0'..=b'9' | b'A'..=b'F' | b'a'..=b'f', after @ ..] = rest {
            (rest, digit_count) = (after, digit_count + 1);
        }
        if !matches!(digit_count, 1..=4) {
            return false;
        }
        group_count += 1;
        text = match rest {
            [] => rest,
            [b'.', ..] if is_ipv4(text) => {
                group_count += 1;
                &[]
            }
            [b':', b':', after @ ..] if !is_compressed => {
                is_compressed = true;
                after
            }
            [b':', after @ ..] if !after.is_empty() => after,
            _ => return false,
        };
    }
    text.is_empty()
        && if is_compressed {
            group_count < 8
        } else {
            group_count == 8
        }
}
