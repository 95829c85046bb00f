//! The SIMD encoder. Computes the `%XX` escapes of 16 bytes at once, and then removes the hex
//! digits of the unescaped bytes with a shuffle.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x16, u64x2};

use crate::EncodeSet;
use crate::percent::simd::{detect_level, load_vector};

/// The minimum input length for the SIMD encoder. On shorter input, the scalar encoder is as fast.
pub(super) const MIN_LEN: usize = 33;

/// Encodes `text` with `set` into `out[offset..]` like [`EncodeSet::write_bytes`], and returns the
/// end offset.
#[inline(never)]
pub(super) fn write_bytes(set: &EncodeSet, text: &[u8], out: &mut [u8], offset: usize) -> usize {
    match detect_level() {
        Some(level) => dispatch!(level, simd => write_blocks(simd, set, text, out, offset)),
        None => set.write_bytes(text, out, offset),
    }
}

#[inline(always)]
fn write_blocks<S: Simd>(
    simd: S,
    set: &EncodeSet,
    text: &[u8],
    out: &mut [u8],
    mut offset: usize,
) -> usize {
    let mut read_len = 0;
    while read_len < text.len() {
        offset += write_block(
            simd,
            set,
            load_vector::<S, u64x2<S>>(simd, text, read_len),
            &mut out[offset..],
        );
        read_len += 16;
    }
    // The last block is padded with zeros, each of which was encoded as `%00`.
    offset - 3 * (read_len - text.len())
}

/// Encodes `bytes` with `set` into `out`, and returns the encoded length.
#[inline(always)]
fn write_block<S: Simd>(simd: S, set: &EncodeSet, bytes: u8x16<S>, out: &mut [u8]) -> usize {
    let load_table = |entries: &[u8; 16]| u8x16::load_array_ref(simd, entries);
    let (high, low) = (bytes >> 4, bytes & 0x0F);
    // No set keeps a non-ASCII byte, so the high nibbles 8 to 15 map to no bit.
    let bit = load_table(&[1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]).swizzle_dyn(high);
    let is_escaped = (load_table(&set.unescaped).swizzle_dyn(low) & bit).simd_eq(0);

    let unescaped = bytes.simd_eq(b' ').select(
        u8x16::splat(simd, set.lookup_first_encoded_byte(b' ')),
        bytes,
    );
    let first = is_escaped.select(u8x16::splat(simd, b'%'), unescaped);
    let [second, third] =
        [high, low].map(|nibble| load_table(b"0123456789ABCDEF").swizzle_dyn(nibble));

    // Each of the four groups contains the encodings of four bytes, at a stride of four lanes.
    let (even, odd) = (first.interleave(third), second.interleave(second));
    let (front, back) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
    let (out, escapes) = (&mut out[..64], is_escaped.to_bitmask());
    for (index, group) in [front.0, front.1, back.0, back.1].into_iter().enumerate() {
        let shuffle = &SHUFFLES[(escapes >> (4 * index)) as usize % 16];
        group
            .swizzle_dyn(load_table(shuffle))
            .store_slice(&mut out[compute_encoded_len(escapes, 4 * index)..][..16]);
    }
    compute_encoded_len(escapes, 16)
}

/// Returns the encoded length of the first `count` bytes. `escapes` has one bit set for each
/// escaped byte.
#[inline(always)]
fn compute_encoded_len(escapes: u64, count: usize) -> usize {
    count + 2 * (escapes & ((1 << count) - 1)).count_ones() as usize
}

/// Maps the four-bit escape mask of a group to the indices of the lanes to output.
static SHUFFLES: [[u8; 16]; 16] = {
    let mut shuffles = [[0; 16]; 16];
    let mut escapes = 0;
    while escapes < 16 {
        let (mut lane, mut len) = (0, 0);
        while lane < 16 {
            let width = if escapes >> (lane / 4) & 1 == 1 { 3 } else { 1 };
            if lane % 4 < width {
                shuffles[escapes][len] = lane;
                len += 1;
            }
            lane += 1;
        }
        escapes += 1;
    }
    shuffles
};

#[cfg(test)]
#[test]
fn simd_encoder_matches_scalar_at_every_length_and_alignment() {
    let mut rng = crate::percent::simd::create_seeded_rng();
    let sets = [
        EncodeSet::FORM,
        EncodeSet::ALL,
        EncodeSet::RFC_QUERY.escape("aä"),
        EncodeSet::UNRESERVED,
    ];
    for (level, set) in crate::percent::simd::list_supported_levels()
        .into_iter()
        .flat_map(|level| sets.map(|set| (level, set)))
    {
        for (len, start) in (0..100).flat_map(|len| (0..16).map(move |start| (len, start))) {
            let max_byte = if rng.bool() { 0x7F } else { 0xFF };
            let text: [u8; 116] = core::array::from_fn(|_| rng.u8(..=max_byte));
            let (text, mut actual, mut scalar_output) = (&text[start..][..len], [0; 512], [0; 512]);
            let (end, expected) = (
                dispatch!(level, simd => write_blocks(simd, &set, text, &mut actual, start)),
                set.write_bytes(text, &mut scalar_output, start),
            );
            assert_eq!(actual[..end], scalar_output[..expected], "{level:?}");
            assert!(actual.is_ascii());
        }
    }
}
