//! The scalar encoder. Looks up the encoding of every byte in a table, even if the byte is
//! unchanged: on real text, a branch per byte is mispredicted too often.

use crate::EncodeSet;
use crate::percent::set::WIDTH_SHIFT;

/// The number of eight-byte blocks that are encoded per bounds check. Slicing a buffer is slow in
/// const evaluation, so several blocks share one slice.
const BLOCK_COUNT: usize = 4;

/// An upper bound on the encoded length of [`BLOCK_COUNT`] blocks, which is at most 96 bytes. The
/// value is all ones in binary, so that it can be used as a mask.
const MAX_OFFSET: usize = 127;

/// The range of the output that one bounds check covers. The compiler must prove that a block fits
/// after any offset, and can assume only that each of the eight widths is at most 7.
type Window = [u8; MAX_OFFSET + 65];

/// Returns the buffer capacity required to encode `len` bytes. The capacity exceeds the output
/// length, since each `EncodedByte` is copied with its padding.
#[inline]
pub(crate) const fn compute_capacity(len: usize) -> usize {
    3 * len + size_of::<Window>()
}

impl EncodeSet {
    /// Encodes `text` into `out[index..]`, and returns the end offset. `out[index..]` must have the
    /// capacity that [`compute_capacity`] returns for `text.len()`.
    #[inline(never)]
    pub(crate) const fn write_bytes(
        &self,
        mut text: &[u8],
        out: &mut [u8],
        mut index: usize,
    ) -> usize {
        loop {
            let Some(window) = out.split_at_mut(index).1.first_chunk_mut() else {
                unreachable!()
            };
            let (mut len, mut block_count) = (0, 0);
            while block_count < BLOCK_COUNT {
                // The first pattern binds a block if more bytes follow it, and the second binds
                // those bytes. `split_first_chunk` would use many more const-eval steps.
                let ([a, b, c, d, e, f, g, h, _, ..], [_, _, _, _, _, _, _, _, rest @ ..]) =
                    (text, text)
                else {
                    return index + self.write_last_block(text, window, len);
                };
                len = self.write_block([a, b, c, d, e, f, g, h], window, len);
                (text, block_count) = (rest, block_count + 1);
            }
            index += len;
        }
    }

    /// Encodes `byte` into `out[index..]`, and returns the end offset.
    #[inline]
    pub(crate) const fn write_byte(&self, byte: u8, out: &mut [u8], index: usize) -> usize {
        let encoding = self.encodings[byte as usize];
        // The mask rules out an overflow, so the first bounds check implies the other two. An
        // assertion would call `len`, which uses a const-eval step for each byte.
        let index = index & isize::MAX as usize;
        out[index + 2] = (encoding >> 16) as u8;
        out[index + 1] = (encoding >> 8) as u8;
        out[index] = encoding as u8;
        index + (encoding >> WIDTH_SHIFT) as usize
    }

    /// Encodes `text`, the last zero to eight bytes, without a loop, and returns the end offset.
    /// Pads the block with copies of the last byte, and subtracts their encoded length.
    #[inline(always)]
    const fn write_last_block(&self, text: &[u8], window: &mut Window, index: usize) -> usize {
        let [.., padding_byte] = text else {
            return index;
        };
        let last = text.len() - 1;
        macro_rules! pad_block {
            ($($position:literal)*) => { [$(&text[if $position < last { $position } else { last }],)* padding_byte] };
        }
        let end = self.write_block(pad_block!(0 1 2 3 4 5 6), window, index);
        end - (7 - last) * (self.encodings[*padding_byte as usize] >> WIDTH_SHIFT) as usize
    }

    #[inline(always)]
    const fn write_block(&self, bytes: [&u8; 8], window: &mut Window, index: usize) -> usize {
        // The mask never changes `index`, but lets the compiler eliminate the bounds checks.
        let mut index = index & MAX_OFFSET;
        // Unrolled, to stay under the const-eval step limit.
        macro_rules! write_bytes {
            ($($position:literal)*) => {$(
                let encoding = self.encodings[*bytes[$position] as usize];
                window[index] = encoding as u8;
                window[index + 1] = (encoding >> 8) as u8;
                window[index + 2] = (encoding >> 16) as u8;
                window[index + 3] = (encoding >> 24) as u8;
                index += (encoding >> WIDTH_SHIFT) as usize;
            )*};
        }
        write_bytes!(0 1 2 3 4 5 6 7);
        index
    }
}
