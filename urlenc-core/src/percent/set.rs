//! Encode sets: tables that map each byte to its encoding.

use core::fmt;

use super::tables;
use crate::ascii::class::ByteClass;

/// Specifies which bytes percent-encoding keeps unchanged. Every other byte is encoded as `%XX`.
///
/// Start from a predefined set, and modify it in a `const`:
///
/// ```
/// # use urlenc_core::EncodeSet;
/// const KEY: EncodeSet = EncodeSet::PATH.keep(":").escape("~");
/// assert_eq!(KEY.display("~/at 10:30").to_string(), "%7E/at%2010:30");
/// ```
#[derive(Clone, Copy, Eq)]
#[doc(alias = "AsciiSet")]
pub struct EncodeSet {
    pub(crate) encodings: [EncodedByte; 256],
    /// Bitmap of the ASCII bytes whose encoding is one character, in the layout that the SIMD
    /// encoder uses: the byte `0x5A` is bit 5 of entry `0xA`.
    pub(crate) unescaped: [u8; 16],
}

/// The encoding of one byte, packed so that one move instruction copies it. The low bytes contain
/// one or three characters, least significant first. The high byte contains [`IS_CHANGED`] and the
/// character count, and is also ASCII, because it may remain in a buffer that is validated as
/// UTF-8.
pub(crate) type EncodedByte = u32;

/// The flag of an [`EncodedByte`] that differs from the input byte.
pub(crate) const IS_CHANGED: EncodedByte = 1 << 28;

/// The right shift that extracts the character count from an [`EncodedByte`].
pub(crate) const WIDTH_SHIFT: u32 = 29;

impl EncodeSet {
    /// Keeps `A-Z a-z 0-9 - . _ ~`. This is the default set, and is correct for a single value in
    /// any URL component.
    pub const UNRESERVED: Self = tables::UNRESERVED;

    /// Keeps the unreserved characters and `/`, for object keys and file paths.
    pub const PATH: Self = tables::PATH;

    /// Keeps `A-Z a-z 0-9 * - . _` and encodes a space as `+`, as HTML forms do.
    pub const FORM: Self = tables::FORM;

    /// Encodes every byte: `A` becomes `%41`.
    pub const ALL: Self = tables::ALL;

    /// Keeps every character that RFC 3986 allows in userinfo. Use it for a complete
    /// `user:password`, never for a single value.
    pub const RFC_USERINFO: Self = tables::RFC_USERINFO;

    /// Keeps every character that RFC 3986 allows in a path segment, including `;` and `=`.
    pub const RFC_SEGMENT: Self = tables::RFC_SEGMENT;

    /// Keeps every character that RFC 3986 allows in a path. Use it for a complete path, never for
    /// a single value.
    pub const RFC_PATH: Self = tables::RFC_PATH;

    /// Keeps every character that RFC 3986 allows in a query. Use it for a complete query, never
    /// for a single value.
    pub const RFC_QUERY: Self = tables::RFC_QUERY;

    /// Keeps every character that RFC 3986 allows in a fragment. Use it for a complete fragment,
    /// never for a single value.
    pub const RFC_FRAGMENT: Self = Self::RFC_QUERY;

    /// Returns a copy of this set that also keeps each of `characters`.
    ///
    /// # Panics
    ///
    /// Panics if `characters` contains `%`, a space, a control character or a non-ASCII character,
    /// or contains `+` and this set encodes a space as `+`. In a `const`, the panic is a compile
    /// error.
    #[must_use]
    #[track_caller]
    #[doc(alias = "remove")]
    pub const fn keep(mut self, characters: &str) -> Self {
        let mut rest = characters.as_bytes();
        while let [byte, after @ ..] = rest {
            if let Some(reason) = find_keep_error(&self, *byte) {
                panic!("{}", reason);
            }
            self.set_encoding(*byte, Some(*byte));
            rest = after;
        }
        self
    }

    /// Returns a copy of this set that encodes each of `characters` as `%XX`.
    #[must_use]
    #[doc(alias = "add")]
    pub const fn escape(mut self, characters: &str) -> Self {
        let mut rest = characters.as_bytes();
        while let [byte, after @ ..] = rest {
            self.set_encoding(*byte, None);
            rest = after;
        }
        self
    }

    #[inline]
    pub(crate) const fn keeps_byte(&self, byte: u8) -> bool {
        self.encodings[byte as usize] & IS_CHANGED == 0
    }

    pub(crate) const fn with_space_encoding(mut self, character: u8) -> Self {
        self.set_encoding(b' ', Some(character));
        self
    }

    /// Returns a bitmask of the bytes that must use `default_set` but that `self` encodes
    /// differently. Those bytes are `delimiters` and the characters that are invalid in any value.
    /// For example, a query encodes `&` even if `self` keeps it, and `:path` always keeps `/`.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn find_conflicts(&self, default_set: &Self, delimiters: &str) -> u128 {
        // RFC 3986 allows none of these bytes in a value, and browsers parse `\` as `/`.
        const INVALID: u128 = to_bitmask(b" \"#<>[\\]^`{|}");
        let differences =
            u128::from_le_bytes(self.unescaped) ^ u128::from_le_bytes(default_set.unescaped);
        differences & (INVALID | to_bitmask(delimiters.as_bytes()))
    }

    /// Returns a copy of this set in which each byte in the bitmask `conflicts` has its encoding
    /// from `default_set`.
    #[cfg(feature = "alloc")]
    pub(crate) fn with_overrides(mut self, default_set: &Self, mut conflicts: u128) -> Self {
        while conflicts != 0 {
            let bit = conflicts.trailing_zeros() as u8;
            let byte = bit % 8 * 16 + bit / 8;
            let character = default_set.lookup_first_encoded_byte(byte);
            self.set_encoding(byte, (character != b'%').then_some(character));
            conflicts &= conflicts - 1;
        }
        self
    }

    pub(crate) const fn writes_space_as_plus(&self) -> bool {
        self.lookup_first_encoded_byte(b' ') == b'+'
    }

    /// Returns the first byte of the encoding of `byte`: `%`, `+` or `byte` itself.
    #[inline]
    pub(crate) const fn lookup_first_encoded_byte(&self, byte: u8) -> u8 {
        self.encodings[byte as usize] as u8
    }

    pub(super) const fn new_escaping_all() -> Self {
        let mut encodings = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            encodings[byte] = escape_byte(byte as u8);
            byte += 1;
        }
        Self {
            encodings,
            unescaped: [0; 16],
        }
    }

    pub(super) const fn from_class(kept: &ByteClass) -> Self {
        let mut set = tables::ALL;
        let mut byte = b'!';
        while byte <= b'~' {
            if kept.0[byte as usize] {
                set.set_encoding(byte, Some(byte));
            }
            byte += 1;
        }
        set
    }

    /// Sets the encoding of `byte` to `character`, or to `%XX` if `character` is `None`.
    const fn set_encoding(&mut self, byte: u8, character: Option<u8>) {
        let (row, bit) = (byte as usize % 16, 1_u8.unbounded_shl(byte as u32 / 16));
        (self.encodings[byte as usize], self.unescaped[row]) = match character {
            Some(character) => {
                let is_changed = if character == byte { 0 } else { IS_CHANGED };
                (
                    character as u32 | is_changed | 1 << WIDTH_SHIFT,
                    self.unescaped[row] | bit,
                )
            }
            None => (escape_byte(byte), self.unescaped[row] & !bit),
        };
    }
}

/// Returns the panic message of [`EncodeSet::keep`] for `byte`, or `None` if `set` can keep `byte`.
pub const fn find_keep_error(set: &EncodeSet, byte: u8) -> Option<&'static str> {
    Some(match byte {
        b'%' => "cannot keep `%`: it would be parsed as the start of an escape",
        b' ' => "cannot keep a space: it is not allowed in a URL",
        b'+' if set.writes_space_as_plus() => "cannot keep `+` in a form: it is decoded as a space",
        ..0x20 | 0x7F => "cannot keep a control character: it is not allowed in a URL",
        0x80.. => "cannot keep a non-ASCII character: it is not allowed in a URL",
        _ => return None,
    })
}

/// Returns a bitmask of the ASCII `bytes`, in the layout of `EncodeSet::unescaped`.
#[cfg(feature = "alloc")]
#[inline(always)]
const fn to_bitmask(mut bytes: &[u8]) -> u128 {
    let mut bits = 0;
    while let [byte, rest @ ..] = bytes {
        (bits, bytes) = (bits | 1 << (*byte % 16 * 8 + *byte / 16), rest);
    }
    bits
}

const fn escape_byte(byte: u8) -> EncodedByte {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    u32::from_le_bytes([b'%', HEX[byte as usize / 16], HEX[byte as usize % 16], 0])
        | IS_CHANGED
        | 3 << WIDTH_SHIFT
}

/// Two sets are equal if they encode every byte identically.
impl PartialEq for EncodeSet {
    fn eq(&self, other: &Self) -> bool {
        self.encodings == other.encodings
    }
}

impl Default for EncodeSet {
    fn default() -> Self {
        Self::UNRESERVED
    }
}

impl fmt::Debug for EncodeSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("EncodeSet { keeps: `")?;
        for byte in b'!'..=b'~' {
            if self.keeps_byte(byte) {
                write!(f, "{}", char::from(byte))?;
            }
        }
        let space = if self.writes_space_as_plus() {
            "+"
        } else {
            "%20"
        };
        write!(f, "`, space: `{space}` }}")
    }
}
