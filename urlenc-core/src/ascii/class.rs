//! Byte classes, named after the ABNF rules of RFC 3986.
//!
//! Each is a `static`, because rustc evaluates a `const` again in each crate that reads it.

/// A set of bytes, as a lookup table. Loops index the table directly, since function calls count
/// toward the const-eval step limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ByteClass(pub(crate) [bool; 256]);

static NONE: ByteClass = ByteClass([false; 256]);
pub(crate) static DIGIT: ByteClass = NONE.with_members("0123456789");
pub(crate) static HEXDIG: ByteClass = DIGIT.with_members("ABCDEFabcdef");
pub(crate) static ALPHANUMERIC: ByteClass = DIGIT
    .with_members("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    .with_members("abcdefghijklmnopqrstuvwxyz");
/// The characters of a host name. Not an RFC 3986 rule.
pub(crate) static HOST_NAME: ByteClass = ALPHANUMERIC.with_members("-._");
pub(crate) static UNRESERVED: ByteClass = HOST_NAME.with_members("~");
pub(crate) static REG_NAME: ByteClass = UNRESERVED.with_members("!$&'()*+,;=");
pub(crate) static USERINFO: ByteClass = REG_NAME.with_members(":");
pub(crate) static PCHAR: ByteClass = USERINFO.with_members("@");
pub(crate) static PATH: ByteClass = PCHAR.with_members("/");
/// The characters of a query or a fragment.
pub(crate) static QUERY: ByteClass = PATH.with_members("?");
/// The characters that pre-encoded text may contain unencoded, once its escapes are validated. Not
/// an RFC 3986 rule.
pub(crate) static PRE_ENCODED: ByteClass = QUERY.with_members("%");

impl ByteClass {
    pub(crate) const fn with_members(&self, members: &str) -> Self {
        self.with_membership(members.as_bytes(), true)
    }

    pub(crate) const fn without_members(&self, members: &str) -> Self {
        self.with_membership(members.as_bytes(), false)
    }

    const fn with_membership(mut self, mut bytes: &[u8], is_member: bool) -> Self {
        while let [byte, rest @ ..] = bytes {
            self.0[*byte as usize] = is_member;
            bytes = rest;
        }
        self
    }

    /// Returns the index of the first byte of `text`, at or after `index`, that is not in this
    /// class, or `text.len()` if there is none.
    #[inline]
    pub(crate) const fn skip_members(&self, text: &[u8], mut index: usize) -> usize {
        let end = text.len();
        while index < end && self.0[text[index] as usize] {
            index += 1;
        }
        index
    }

    /// Returns the same index as [`skip_members`](Self::skip_members), but tests four bytes per
    /// iteration, for long inputs.
    #[inline]
    pub(crate) const fn skip_members_unrolled(&self, text: &[u8], mut index: usize) -> usize {
        let (members, end) = (&self.0, text.len());
        while index < end && end - index >= 4 {
            if !members[text[index] as usize] {
                return index;
            } else if !members[text[index + 1] as usize] {
                return index + 1;
            } else if !members[text[index + 2] as usize] {
                return index + 2;
            } else if !members[text[index + 3] as usize] {
                return index + 3;
            }
            index += 4;
        }
        self.skip_members(text, index)
    }
}

/// Returns whether a `%XX` escape starts at `index` in `text`.
#[inline]
pub(crate) const fn is_escape(text: &[u8], index: usize) -> bool {
    let len = text.len();
    if !(index < len && text[index] == b'%' && index + 1 < len && index + 2 < len) {
        return false;
    }
    // `HEXDIG` would add 200 bytes to a binary, and a branch on each digit is often mispredicted.
    // Bit `n` of the mask is set if the byte `b'0' + n` is a hex digit.
    const MASK: u64 = 0x007E_0000_007E_03FF;
    let (high, low) = (
        text[index + 1] as i32 - b'0' as i32,
        text[index + 2] as i32 - b'0' as i32,
    );
    ((high | low) as u32) < 64 && (MASK >> high) & (MASK >> low) & 1 == 1
}

#[cfg(test)]
#[test]
fn is_escape_accepts_only_two_hex_digits() {
    for [high, low] in (0..=u16::MAX).map(u16::to_le_bytes) {
        let expected = high.is_ascii_hexdigit() && low.is_ascii_hexdigit();
        assert_eq!(is_escape(&[b'%', high, low], 0), expected, "{high} {low}");
    }
}
