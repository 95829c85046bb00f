//! Formatting of an integer or a `char` in const evaluation, which cannot use `core::fmt`.

/// The length of the longest text, that of `i128::MIN`.
const CAPACITY: usize = 40;

/// A short string, stored at the end of a fixed-size array.
#[derive(Clone, Copy)]
pub struct InlineText {
    bytes: [u8; CAPACITY],
    start: usize,
}

impl InlineText {
    const EMPTY: Self = Self {
        bytes: [0; CAPACITY],
        start: CAPACITY,
    };

    #[inline]
    pub(crate) const fn from_signed(number: i128) -> Self {
        Self::from_magnitude(number < 0, number.unsigned_abs())
    }

    #[inline]
    pub(crate) const fn from_unsigned(number: u128) -> Self {
        Self::from_magnitude(false, number)
    }

    #[inline]
    const fn from_magnitude(is_negative: bool, mut magnitude: u128) -> Self {
        let mut text = Self::EMPTY;
        while magnitude >= 10 {
            text.prepend_byte(b'0' + (magnitude % 10) as u8);
            magnitude /= 10;
        }
        text.prepend_byte(b'0' + magnitude as u8);
        if is_negative {
            text.prepend_byte(b'-');
        }
        text
    }

    pub(crate) const fn from_char(character: char) -> Self {
        let mut text = Self::EMPTY;
        text.start -= character.len_utf8();
        character.encode_utf8(text.bytes.split_at_mut(text.start).1);
        text
    }

    #[inline]
    pub(crate) const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.start).1
    }

    #[inline]
    const fn prepend_byte(&mut self, byte: u8) {
        self.start -= 1;
        self.bytes[self.start] = byte;
    }
}
