//! The scalar decoder. Copies 16 bytes per iteration, and advances to the first `%` among them.

use alloc::vec::Vec;

use super::{Decoded, PlusMode};
use crate::ascii::search::count_bytes_before;

const PADDING_LEN: usize = 16;

/// Decodes a copy of `text` that has [`PADDING_LEN`] zeros at each end. The padding lets the
/// decoder read and write complete blocks without overwriting unread input.
#[inline(always)]
pub(super) fn decode_to_vec(text: &[u8], plus: PlusMode) -> Decoded<Vec<u8>> {
    let mut buffer = Vec::with_capacity(text.len() + 2 * PADDING_LEN);
    buffer.extend_from_slice(&[0; PADDING_LEN]);
    buffer.extend_from_slice(text);
    buffer.extend_from_slice(&[0; PADDING_LEN]);
    let (len, is_valid) = decode_buffer_in_place(&mut buffer, plus);
    buffer.truncate(len);
    // If the input contains only escapes, `len` is a third of the capacity. Copying `buffer`
    // releases the excess capacity faster than `shrink_to_fit`.
    let has_excess_capacity = buffer.capacity() > 2 * len + 64;
    (
        if has_excess_capacity {
            buffer.as_slice().into()
        } else {
            buffer
        },
        is_valid,
    )
}

/// Decodes `buffer`, excluding the [`PADDING_LEN`] bytes at each end, and writes from offset 0.
/// `plus` selects whether a `+` becomes a space. Returns the decoded length, and whether every
/// escape is valid.
fn decode_buffer_in_place(buffer: &mut [u8], plus: PlusMode) -> Decoded<usize> {
    let end = buffer.len() - PADDING_LEN;
    let (mut read_offset, mut write_offset, mut is_valid) = (PADDING_LEN, 0, true);
    if plus == PlusMode::Space {
        buffer
            .iter_mut()
            .for_each(|byte| *byte = if *byte == b'+' { b' ' } else { *byte });
    }
    while read_offset < end {
        let Some(&block) = buffer[read_offset..].first_chunk::<16>() else {
            unreachable!()
        };
        buffer[write_offset..][..16].copy_from_slice(&block);
        let block = u128::from_le_bytes(block);
        let unescaped_len = count_bytes_before([block as u64, (block >> 64) as u64], *b"%");
        (read_offset, write_offset) = (read_offset + unescaped_len, write_offset + unescaped_len);

        while let Some(&[b'%', high, low]) = buffer.get(read_offset..read_offset + 3) {
            if let Ok(byte) =
                u8::try_from(DIGITS[usize::from(high)] << 4 | DIGITS[usize::from(low)])
            {
                (buffer[write_offset], read_offset) = (byte, read_offset + 3);
            } else {
                is_valid = false;
                (buffer[write_offset], read_offset) = (b'%', read_offset + 1);
            }
            write_offset += 1;
        }
    }
    // Subtract any zeros that the last block copied from the padding.
    (write_offset - (read_offset - end), is_valid)
}

/// Maps each hex digit to its value, and any other byte to a value that overflows a `u8`, so that
/// one lookup both validates and decodes a digit.
static DIGITS: [u16; 256] = {
    let mut values = [0x100; 256];
    let mut byte = b'0';
    while byte <= b'f' {
        if let Some(value) = (byte as char).to_digit(16) {
            values[byte as usize] = value as u16;
        }
        byte += 1;
    }
    values
};
