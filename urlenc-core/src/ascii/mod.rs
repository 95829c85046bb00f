//! Byte-level utilities: buffers, searches and the character classes of RFC 3986. This file
//! contains the slice operations that `core` does not yet provide as `const fn`.

#[cfg(feature = "alloc")]
pub(crate) mod buffer;
pub(crate) mod class;
pub(crate) mod inline_text;
#[cfg(feature = "alloc")]
pub(crate) mod search;

#[inline]
pub(crate) const fn slice_bytes(bytes: &[u8], start: usize, end: usize) -> &[u8] {
    bytes.split_at(end).0.split_at(start).1
}

pub(crate) const fn slice_str(text: &str, start: usize, end: usize) -> &str {
    text.split_at(end).0.split_at(start).1
}

/// Returns `bytes[index]`, or NUL if `index` is out of bounds, so that lookahead needs no length
/// check.
#[inline]
pub(crate) const fn peek_byte(bytes: &[u8], index: usize) -> u8 {
    if index < bytes.len() { bytes[index] } else { 0 }
}

#[inline(never)]
pub(crate) const fn find_byte(bytes: &[u8], needle: u8) -> Option<usize> {
    // Unrolled to four bytes per iteration, to stay under the const-eval step limit.
    let mut rest = bytes;
    while let [a, b, c, d, after @ ..] = rest
        && (*a != needle) & (*b != needle) & (*c != needle) & (*d != needle)
    {
        rest = after;
    }
    while let [byte, after @ ..] = rest {
        if *byte == needle {
            return Some(bytes.len() - rest.len());
        }
        rest = after;
    }
    None
}

/// Returns whether `left` equals `right`, ignoring ASCII case. The method in `core` is optimized
/// for long inputs, and would add 400 bytes to a binary.
pub(crate) const fn eq_ignore_case(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && a.eq_ignore_ascii_case(b)
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}

/// `0x01` in each byte. Multiplying it by a byte repeats that byte eight times.
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Returns a mask in which the high bit of the first zero byte of `word` is set. The borrow from
/// the subtraction may also mark later bytes, so only the lowest set bit is reliable.
#[inline(always)]
const fn mark_first_zero(word: u64) -> u64 {
    word.wrapping_sub(ONES) & !word & (ONES << 7)
}

/// Returns whether any byte of `word` is `.` and the same byte of `next_bytes` is `.` or `/`.
#[inline(always)]
const fn has_dot_pair(word: u64, next_bytes: u64) -> bool {
    let first_bytes = word ^ (ONES * b'.' as u64);
    // Setting the lowest bit maps `.` to `/`, so one comparison matches both.
    let second_bytes = (next_bytes | ONES) ^ (ONES * b'/' as u64);
    // A zero byte marks an index at which both the first and the second byte match.
    mark_first_zero(first_bytes | second_bytes) != 0
}

/// Returns whether `..` or `./` starts in the first `len` bytes of `buffer`. Reads eight bytes per
/// iteration, so a match that starts up to seven bytes later may cause a false positive. `buffer`
/// must have eight more bytes after `len`.
#[inline]
pub(crate) const fn may_contain_dot_pair(mut buffer: &[u8], len: usize) -> bool {
    let mut index = 0;
    while index < len
        && let [a, b, c, d, e, f, g, h, rest @ ..] = buffer
        && let [next, ..] = rest
    {
        let word = u64::from_le_bytes([*a, *b, *c, *d, *e, *f, *g, *h]);
        if has_dot_pair(word, word >> 8 | (*next as u64) << 56) {
            return true;
        }
        (buffer, index) = (rest, index + 8);
    }
    false
}

/// Returns the value of `digit`, which must be a hex digit.
pub(crate) const fn decode_hex_digit(digit: u8) -> u8 {
    (digit & 0x0F) + if digit > b'9' { 9 } else { 0 }
}

/// Copies `byte` to `out[index]`, and returns the end offset. Its callers share one panic location,
/// because each location adds about 100 bytes to a binary.
#[inline]
pub(crate) const fn copy_byte(byte: u8, out: &mut [u8], index: usize) -> usize {
    out[index] = byte;
    index + 1
}

/// Copies `bytes` to `out[index..]`, and returns the end offset.
#[inline]
pub(crate) const fn copy_bytes(bytes: &[u8], out: &mut [u8], index: usize) -> usize {
    // In const evaluation, `copy_from_slice` and its slicing cost more than a loop over text of
    // typical length. The assertion lets the compiler optimize the loop to a `memcpy`.
    let (mut copied_len, len, capacity) = (0, bytes.len(), out.len());
    assert!(index <= capacity && index + len <= capacity);
    while copied_len < len {
        out[index + copied_len] = bytes[copied_len];
        copied_len += 1;
    }
    index + len
}

/// Returns `written` as a `str`. `written` must be this crate's output, which is ASCII.
#[inline]
pub const fn as_str(written: &[u8]) -> &str {
    match core::str::from_utf8(written) {
        Ok(text) => text,
        Err(_) => unreachable!(),
    }
}

/// An aligned buffer for [`as_aligned_str`].
#[repr(align(64))]
pub(crate) struct Aligned<const LEN: usize>(pub(crate) [u8; LEN]);

/// Returns the first `len` bytes of `buffer`, which must be entirely ASCII, as a `str`. Safe code
/// requires UTF-8 validation, which is fastest on complete, aligned 16-byte blocks, so the
/// validated length is rounded up to a multiple of 16.
#[inline]
pub(crate) fn as_aligned_str(buffer: &[u8], len: usize) -> &str {
    match as_str(&buffer[..len.next_multiple_of(16)]).get(..len) {
        Some(text) => text,
        None => unreachable!(),
    }
}

/// Returns the code point that starts at `index` in `text`, which must be valid UTF-8.
pub(crate) const fn decode_code_point(text: &[u8], index: usize) -> u32 {
    let (mut value, width) = match peek_byte(text, index) {
        lead @ ..0x80 => (lead as u32, 1),
        lead @ ..0xE0 => (lead as u32 & 0x1F, 2),
        lead @ ..0xF0 => (lead as u32 & 0x0F, 3),
        lead => (lead as u32 & 0x07, 4),
    };
    let mut read_len = 1;
    while read_len < width {
        value = value * 64 + (peek_byte(text, index + read_len) as u32 & 0x3F);
        read_len += 1;
    }
    value
}
