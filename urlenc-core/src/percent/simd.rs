//! Helpers shared by the SIMD encoder and decoder of the `simd` feature.

use fearless_simd::Level;
use fearless_simd::prelude::*;

use crate::ascii::search::Blocks;

/// Returns the highest SIMD level that the CPU supports, or `None` if the CPU has no byte shuffle
/// instruction, in which case the scalar implementation is faster.
#[inline]
pub(super) fn detect_level() -> Option<Level> {
    let level = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    (!level.is_fallback()).then_some(level)
}

/// Loads a vector from `text` at `index`, with zeros in the lanes past the end of `text`.
///
/// A partial vector is assembled from `Lanes` in registers. A padded copy would be simpler, but a
/// wide load immediately after narrower stores causes a store-forwarding stall.
#[inline(always)]
pub(super) fn load_vector<S: Simd, Lanes: SimdBase<S, Element = u64>>(
    simd: S,
    text: &[u8],
    index: usize,
) -> Lanes::ByteVector {
    if let Some(chunk) = text[index..].get(..8 * Lanes::LEN) {
        return Lanes::ByteVector::from_slice(simd, chunk);
    }
    let blocks = Blocks::new(text);
    // `to_le` preserves the byte order of `text` on a big-endian CPU.
    Lanes::from_fn(
        simd,
        #[inline(always)]
        |lane| blocks.load_u64(index + 8 * lane).to_le(),
    )
    .to_bytes()
}

/// Returns the highest SIMD level that the CPU supports, and on x86 also SSE4.2 and AVX2 if
/// supported.
#[cfg(test)]
pub(super) fn list_supported_levels() -> alloc::vec::Vec<Level> {
    let highest_level = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lower = [
        highest_level.as_sse4_2().map(Level::Sse4_2),
        highest_level.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lower = [None];
    lower.into_iter().flatten().chain([highest_level]).collect()
}

/// Returns a random number generator seeded from `URLENC_SEED`, which defaults to 1. Prints the
/// seed, so that the output of a failed test includes it.
#[cfg(test)]
pub(super) fn create_seeded_rng() -> fastrand::Rng {
    let seed = std::env::var("URLENC_SEED").map_or(1, |seed| seed.parse().unwrap());
    std::println!("URLENC_SEED={seed}");
    fastrand::Rng::with_seed(seed)
}
