//! SWAR byte search, which tests eight bytes at a time in a `u64`. Short text then needs few loop
//! iterations, and so causes few branch mispredictions.

use super::{ONES, has_dot_pair, mark_first_zero};

/// A byte string from which an eight-byte block can be loaded at any index.
#[derive(Clone, Copy)]
pub(crate) enum Blocks<'a> {
    Long(&'a [u8]),
    /// Fewer than eight bytes, padded with zeros.
    Short(u64),
}

impl<'a> Blocks<'a> {
    #[inline(always)]
    pub(crate) fn new(text: &'a [u8]) -> Self {
        let len = text.len();
        // The loads may overlap: a byte that is loaded twice is shifted to the same bit offset.
        let load_byte = |index: usize| u64::from(text[index]) << (8 * index);
        let load_u32 = |index: usize| {
            u64::from(u32::from_le_bytes([
                text[index],
                text[index + 1],
                text[index + 2],
                text[index + 3],
            ])) << (8 * index)
        };
        match len {
            8.. => Self::Long(text),
            4.. => Self::Short(load_u32(0) | load_u32(len - 4)),
            1.. => Self::Short(load_byte(0) | load_byte(len / 2) | load_byte(len - 1)),
            0 => Self::Short(0),
        }
    }

    /// Returns the 16 bytes at `index` as two little-endian words, with zeros past the end of the
    /// text.
    #[inline(always)]
    fn load_u64_pair(self, index: usize) -> [u64; 2] {
        [self.load_u64(index), self.load_u64(index + 8)]
    }

    /// Returns the eight bytes at `index` as a little-endian word, with zeros past the end of the
    /// text.
    #[inline(always)]
    pub(crate) fn load_u64(self, index: usize) -> u64 {
        // Near the end of the text, load the last eight bytes and shift out those before `index`.
        let (word, start) = match self {
            Self::Long(text) => {
                let start = index.min(text.len() - 8);
                (
                    text[start..]
                        .first_chunk()
                        .map_or(0, |bytes| u64::from_le_bytes(*bytes)),
                    start,
                )
            }
            Self::Short(word) => (word, 0),
        };
        word.unbounded_shr(8 * (index - start) as u32)
    }
}

/// Returns the index of the first byte of `words` that is in `needles`, or 16 if there is none.
#[inline(always)]
pub(crate) fn count_bytes_before<const N: usize>(words: [u64; 2], needles: [u8; N]) -> usize {
    let mark_needles = |word| {
        u128::from(needles.iter().fold(0, |any, byte| {
            any | mark_first_zero(word ^ (ONES * u64::from(*byte)))
        }))
    };
    (mark_needles(words[0]) | mark_needles(words[1]) << 64).trailing_zeros() as usize / 8
}

/// Returns the index of the first byte of `text` that is in `needles`, or `text.len()` if there is
/// none. `needles` must not contain NUL.
#[inline(always)]
pub(crate) fn find_any<const N: usize>(text: &[u8], needles: [u8; N]) -> usize {
    let (blocks, mut index) = (Blocks::new(text), 0);
    loop {
        let count = count_bytes_before(blocks.load_u64_pair(index), needles);
        if count < 16 {
            return index + count;
        }
        index += 16;
        if index >= text.len() {
            return text.len();
        }
    }
}

/// Returns whether `text` contains `..` or `./`.
#[inline]
pub(crate) fn contains_dot_pair(text: &[u8]) -> bool {
    let mut rest = text;
    while let [_, after @ ..] = rest
        && let (Some(word), Some(next_bytes)) = (rest.first_chunk(), after.first_chunk())
    {
        if has_dot_pair(u64::from_le_bytes(*word), u64::from_le_bytes(*next_bytes)) {
            return true;
        }
        rest = &rest[8..];
    }
    let last_word = Blocks::new(text).load_u64(text.len().saturating_sub(8));
    has_dot_pair(last_word, last_word >> 8)
}
