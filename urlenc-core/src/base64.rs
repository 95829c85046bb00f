//! Base64 (RFC 4648, section 4), for the content of a `data:` URL.

/// Maps each 12-bit value to its two base64 digits.
static DIGIT_PAIRS: [[u8; 2]; 4096] = {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let (mut pairs, mut bits) = ([[0; 2]; 4096], 0);
    while bits < 4096 {
        pairs[bits] = [DIGITS[bits / 64], DIGITS[bits % 64]];
        bits += 1;
    }
    pairs
};

#[inline]
pub(crate) const fn compute_encoded_len(len: usize) -> usize {
    len.div_ceil(3) * 4
}

/// Encodes `bytes` into `out`, with padding. The length of `out` must be the result of
/// [`compute_encoded_len`].
pub(crate) const fn encode_bytes(bytes: &[u8], out: &mut [u8]) {
    write_groups(bytes, out);
    match (bytes.len() % 3, bytes, out.last_chunk_mut::<4>()) {
        (1, [.., a], Some(last)) => {
            write_groups(&[*a, 0, 0], last);
            (last[2], last[3]) = (b'=', b'=');
        }
        (2, [.., a, b], Some(last)) => {
            write_groups(&[*a, *b, 0], last);
            last[3] = b'=';
        }
        _ => {}
    }
}

/// Writes four digits to `out` for each complete three-byte group of `bytes`. Uses slice patterns
/// instead of function calls, so that const evaluation encodes a large file in a second or two.
const fn write_groups(mut bytes: &[u8], mut out: &mut [u8]) {
    while let [a, b, c, rest @ ..] = bytes
        && let [w, x, y, z, out_rest @ ..] = out
    {
        [*w, *x] = DIGIT_PAIRS[(*a as usize) << 4 | *b as usize >> 4];
        [*y, *z] = DIGIT_PAIRS[(*b as usize & 0x0F) << 8 | *c as usize];
        (bytes, out) = (rest, out_rest);
    }
}

/// Encodes `bytes` into `out` like [`encode_bytes`], using the `base64` crate's SIMD engine on
/// targets that support it.
#[cfg(feature = "simd")]
pub(crate) fn encode_bytes_simd(bytes: &[u8], out: &mut [u8]) {
    use base64::Engine;

    cfg_select! {
        any(target_arch = "x86_64", target_arch = "aarch64") => {
            use base64::engine::{Simd, general_purpose::PAD};
            use std::sync::LazyLock;

            static ENGINE: LazyLock<Simd> = LazyLock::new(|| Simd::standard(PAD));
        }
        _ => {
            use base64::prelude::BASE64_STANDARD as ENGINE;
        }
    }
    ENGINE
        .encode_slice(bytes, out)
        .unwrap_or_else(|_| unreachable!());
}
