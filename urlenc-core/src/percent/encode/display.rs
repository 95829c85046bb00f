//! Encoding through `core::fmt`, without allocation.

use core::fmt;

use crate::{EncodeSet, TextOrBytes};

/// A string or bytes whose `Display` output is percent-encoded. Created by [`EncodeSet::display`].
///
/// A `format_url!` placeholder recognizes this type, and encodes the original bytes only once.
/// Characters that the set keeps stay unencoded, unless they are delimiters in that URL component
/// or are invalid in a URL. A space is encoded as `%20`.
#[derive(Clone, Copy)]
pub struct Encoded<'a> {
    pub(crate) set: &'a EncodeSet,
    pub(crate) bytes: &'a [u8],
    /// `bytes` as a `str`, if the input was a string. Avoids UTF-8 validation.
    pub(crate) text: Option<&'a str>,
}

impl EncodeSet {
    /// Wraps `input` in a value whose `Display` output is encoded with this set. Does not allocate.
    ///
    /// ```
    /// # use urlenc_core::EncodeSet;
    /// let line = format!("GET /{} HTTP/1.1", EncodeSet::PATH.display("a b/c"));
    /// assert_eq!(line, "GET /a%20b/c HTTP/1.1");
    /// ```
    pub fn display<'a>(&'a self, input: &'a (impl TextOrBytes + ?Sized)) -> Encoded<'a> {
        Encoded {
            set: self,
            bytes: input.input_bytes(),
            text: input.input_text(),
        }
    }
}

impl fmt::Display for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.set.as_unencoded_str(self.bytes, self.text) {
            Some(text) => f.write_str(text),
            None => self
                .set
                .try_for_each_chunk(self.bytes, |chunk| f.write_str(chunk)),
        }
    }
}

/// Omits the value, which may be a secret.
impl fmt::Debug for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Encoded").finish_non_exhaustive()
    }
}
