//! The SIMD decoder. Decodes each of 32 bytes at once as if an escape started at that index, and
//! then removes the hex digits of the actual escapes with a compress operation.

use alloc::string::String;
use alloc::vec;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x32, u8x32, u64x4};

use super::{Decoded, PlusMode};
use crate::ascii::Aligned;
use crate::percent::simd::load_vector;

/// The vector width in bytes. A width of 64 is a third faster on page-length text, but a quarter
/// slower on short names.
const WIDTH: usize = 32;

/// The number of bytes that simdutf8 validates at once.
const UTF8_BLOCK_LEN: usize = 64;

/// The maximum input length that is decoded into a stack buffer.
const MAX_STACK_LEN: usize = 256;

/// Decodes `text`. The string is `None` if the output is not valid UTF-8.
#[inline(always)]
pub(super) fn decode_to_string(
    level: Level,
    text: &[u8],
    plus: PlusMode,
) -> Decoded<Option<String>> {
    decode_with_buffer(level, text, plus, |blocks, len| {
        // Complete blocks avoid simdutf8's slow path for a remainder. The zero padding cannot
        // complete a truncated UTF-8 sequence.
        let mut text = String::from(simdutf8::basic::from_utf8(blocks).ok()?);
        // Copying the padding too avoids a hard-to-predict branch on the length in `memcpy`.
        text.truncate(len);
        Some(text)
    })
}

/// Decodes `text`, and calls `consume` with the output, zero-padded to a multiple of
/// [`UTF8_BLOCK_LEN`], and the unpadded length.
#[inline(always)]
pub(super) fn decode_with_buffer<T>(
    level: Level,
    text: &[u8],
    plus: PlusMode,
    consume: impl FnOnce(&[u8], usize) -> T,
) -> Decoded<T> {
    let (mut stack, mut heap);
    let out: &mut [u8] = if text.len() <= MAX_STACK_LEN {
        stack = Aligned([0; MAX_STACK_LEN + UTF8_BLOCK_LEN]);
        &mut stack.0
    } else {
        heap = vec![0; text.len() + UTF8_BLOCK_LEN];
        &mut heap
    };
    let (len, is_valid) = dispatch!(level, simd => decode_blocks(simd, text, plus, out));
    (
        consume(&out[..len.next_multiple_of(UTF8_BLOCK_LEN)], len),
        is_valid,
    )
}

#[inline(always)]
fn decode_blocks<S: Simd>(simd: S, text: &[u8], plus: PlusMode, out: &mut [u8]) -> Decoded<usize> {
    // The last two bytes of a vector are only lookahead for hex digits. The next vector starts with
    // those bytes.
    let stride = WIDTH - 2;
    let in_stride = (1 << stride) - 1;
    let plus = u8x32::splat(simd, if plus == PlusMode::Space { b' ' } else { b'+' });
    let (mut read_offset, mut write_offset, mut invalid_percents) = (0, 0, 0);
    // Bitmask of the hex digits of escapes, including an escape that starts in the previous vector.
    let mut digits = 0;
    while read_offset < text.len() {
        let bytes = load_vector::<S, u64x4<S>>(simd, text, read_offset);
        let (values, is_hex) = decode_hex_digits(bytes);
        let is_hex = is_hex.to_bitmask();
        let percents = bytes.simd_eq(b'%').to_bitmask() & in_stride;
        let escapes = percents & is_hex >> 1 & is_hex >> 2;
        invalid_percents |= percents ^ escapes;
        digits = digits >> stride | escapes << 1 | escapes << 2;

        let decoded_escapes =
            values.shift_elements_left::<1>(0) << 4 | values.shift_elements_left::<2>(0);
        let literals = bytes.simd_eq(b'+').select(plus, bytes);
        let decoded = mask8x32::from_bitmask(simd, escapes).select(decoded_escapes, literals);
        let kept = !digits & in_stride;
        let decoded = decoded.compress(mask8x32::from_bitmask(simd, kept));
        decoded.store_slice(&mut out[write_offset..][..WIDTH]);
        (read_offset, write_offset) = (
            read_offset + stride,
            write_offset + kept.count_ones() as usize,
        );
    }
    // Subtract any zero padding that the last vector read past the end of `text`.
    (
        write_offset - (read_offset - text.len()),
        invalid_percents == 0,
    )
}

/// Returns the hex digit value of each lane of `bytes`, and a mask of the lanes that are hex
/// digits.
#[inline(always)]
fn decode_hex_digits<S: Simd>(bytes: u8x32<S>) -> (u8x32<S>, mask8x32<S>) {
    let (number, letter) = (bytes - b'0', (bytes | 0x20) - b'a');
    (
        number.min(letter + 10),
        number.simd_le(9) | letter.simd_le(5),
    )
}

#[cfg(test)]
#[test]
fn simd_decoder_matches_scalar_at_every_length() {
    use crate::percent::simd::{create_seeded_rng, list_supported_levels};

    let mut rng = create_seeded_rng();
    for level in list_supported_levels() {
        for len in (0..2 * MAX_STACK_LEN).flat_map(|len| [len; 8]) {
            let plus = if rng.bool() {
                PlusMode::Literal
            } else {
                PlusMode::Space
            };
            let generate_byte = |_| {
                rng.choice(*b"%%%%09afAF+")
                    .filter(|_| rng.u8(..8) > 0)
                    .unwrap_or(rng.u8(..))
            };
            let text: alloc::vec::Vec<u8> = (0..len).map(generate_byte).collect();
            let actual = decode_with_buffer(level, &text, plus, |blocks, len| {
                assert!(blocks[len..].iter().all(|byte| *byte == 0));
                blocks[..len].to_vec()
            });
            assert_eq!(
                actual,
                super::scalar::decode_to_vec(&text, plus),
                "{level:?}"
            );
        }
    }
}
