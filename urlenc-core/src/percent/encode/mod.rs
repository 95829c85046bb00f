//! Percent-encoding: the scalar and SIMD encoders, and their `String` and `core::fmt` interfaces.

pub(crate) mod display;
mod scalar;
#[cfg(feature = "alloc")]
pub(crate) mod string;
#[cfg(feature = "simd")]
mod vector;

pub(crate) use self::scalar::compute_capacity;
use super::set::IS_CHANGED;
use crate::EncodeSet;
use crate::ascii::{Aligned, as_aligned_str, as_str};

/// The maximum number of input bytes that are encoded into a stack buffer at once.
pub(crate) const CHUNK_LEN: usize = 256;

impl EncodeSet {
    /// Encodes `text` into `out[index..]` like [`write_bytes`](Self::write_bytes), using the SIMD
    /// implementation if it is enabled and `text` is long enough.
    #[inline]
    pub(crate) fn write_bytes_fast(&self, text: &[u8], out: &mut [u8], index: usize) -> usize {
        #[cfg(feature = "simd")]
        if text.len() >= vector::MIN_LEN {
            return vector::write_bytes(self, text, out, index);
        }
        self.write_bytes(text, out, index)
    }

    /// Returns `bytes` as a `str`, or `None` if any byte requires encoding. `text` is the same
    /// input as a `str`, if it was a string.
    #[inline(always)]
    pub(crate) fn as_unencoded_str<'a>(
        &self,
        bytes: &'a [u8],
        text: Option<&'a str>,
    ) -> Option<&'a str> {
        self.keeps_all_bytes(bytes)
            .then(|| text.unwrap_or_else(|| as_str(bytes)))
    }

    #[inline(always)]
    pub(crate) fn keeps_all_bytes(&self, bytes: &[u8]) -> bool {
        // Tests eight bytes per iteration without branching, since a loop exit is hard to predict.
        let add_flags = |flags, byte: &u8| flags | self.encodings[usize::from(*byte)];
        let keeps_block = |block: &[u8; 8]| block.iter().fold(0, add_flags) & IS_CHANGED == 0;
        match (bytes, bytes.last_chunk()) {
            ([], _) => true,
            ([before @ .., _], Some(last)) => {
                before.as_chunks().0.iter().all(keeps_block) && keeps_block(last)
            }
            // Shorter text is padded with copies of its last byte.
            ([.., last], None) => {
                let padded = (0..6).map(|index| bytes.get(index).unwrap_or(last));
                padded.fold(add_flags(0, last), add_flags) & IS_CHANGED == 0
            }
        }
    }

    /// Encodes `text` of any length in a stack buffer, and passes each encoded chunk to `sink`.
    #[inline]
    fn try_for_each_chunk<E>(
        &self,
        text: &[u8],
        mut sink: impl FnMut(&str) -> Result<(), E>,
    ) -> Result<(), E> {
        text.chunks(CHUNK_LEN).try_for_each(|chunk| {
            self.with_encoded_chunk(chunk, |out, len| sink(as_aligned_str(out, len)))
        })
    }

    /// Encodes `text`, at most [`CHUNK_LEN`] bytes, into a stack buffer, and calls `consume` with
    /// the buffer and the encoded length.
    #[inline(always)]
    pub(crate) fn with_encoded_chunk<T>(
        &self,
        text: &[u8],
        consume: impl FnOnce(&[u8], usize) -> T,
    ) -> T {
        const SHORT_LEN: usize = 64;
        // A short `text` uses the small buffer, to avoid the cost of zeroing the large buffer.
        let (mut small, mut large);
        let out: &mut [u8] = if text.len() <= SHORT_LEN {
            small = Aligned([0; compute_capacity(SHORT_LEN)]);
            &mut small.0
        } else {
            large = Aligned([0; compute_capacity(CHUNK_LEN)]);
            &mut large.0
        };
        let len = self.write_bytes_fast(text, out, 0);
        consume(out, len)
    }
}
