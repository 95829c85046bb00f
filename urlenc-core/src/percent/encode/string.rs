//! Run-time encoding to a `String`.

use alloc::borrow::Cow;
use alloc::string::String;

use super::CHUNK_LEN;
use crate::ascii::buffer::{LARGE_INPUT_LEN, copy_to_string};
use crate::percent::set::WIDTH_SHIFT;
use crate::percent::tables;
use crate::{EncodeSet, TextOrBytes};

/// Percent-encodes `text` as a single value for any URL component. Returns `Cow::Borrowed` if no
/// byte requires encoding.
///
/// Uses [`EncodeSet::UNRESERVED`]: every byte except `A-Z a-z 0-9 - . _ ~` is encoded as `%XX`.
///
/// ```
/// # use urlenc_core::percent_encode;
/// assert_eq!(percent_encode("50% ä/b"), "50%25%20%C3%A4%2Fb");
/// ```
#[inline]
#[doc(alias = "utf8_percent_encode")]
pub fn percent_encode(text: &str) -> Cow<'_, str> {
    tables::UNRESERVED.encode(text)
}

// The module already has this `cfg`, but rustdoc needs it here to show the feature on the methods.
#[cfg(feature = "alloc")]
impl EncodeSet {
    /// Percent-encodes `input` with this set. Returns `Cow::Borrowed` if no byte requires encoding.
    ///
    /// ```
    /// # use urlenc_core::EncodeSet;
    /// assert_eq!(EncodeSet::PATH.encode("a b/c"), "a%20b/c");
    /// assert_eq!(EncodeSet::PATH.encode(b"a/\xFF"), "a/%FF");
    /// ```
    #[inline]
    pub fn encode<'a>(&self, input: &'a (impl TextOrBytes + ?Sized)) -> Cow<'a, str> {
        let bytes = input.input_bytes();
        match self.as_unencoded_str(bytes, input.input_text()) {
            Some(text) => Cow::Borrowed(text),
            None => Cow::Owned(self.encode_to_string(bytes)),
        }
    }

    /// Percent-encodes `input` with this set, and appends the result to `out`.
    ///
    /// ```
    /// # use urlenc_core::EncodeSet;
    /// let mut query = String::from("q=");
    /// EncodeSet::UNRESERVED.encode_into("a&b", &mut query);
    /// assert_eq!(query, "q=a%26b");
    /// ```
    pub fn encode_into(&self, input: &(impl TextOrBytes + ?Sized), out: &mut String) {
        let bytes = input.input_bytes();
        match self.as_unencoded_str(bytes, input.input_text()) {
            Some(text) => out.push_str(text),
            None => self.append_encoded_bytes(bytes, out),
        }
    }

    #[inline]
    fn encode_to_string(&self, bytes: &[u8]) -> String {
        if bytes.len() <= CHUNK_LEN {
            return self.with_encoded_chunk(bytes, copy_to_string);
        }
        let mut out = String::new();
        self.append_encoded_bytes(bytes, &mut out);
        out
    }

    pub(crate) fn measure_encoded_len(&self, bytes: &[u8]) -> usize {
        let lookup_width = |byte: &u8| (self.encodings[usize::from(*byte)] >> WIDTH_SHIFT) as usize;
        bytes.iter().map(lookup_width).sum()
    }

    fn append_encoded_bytes(&self, bytes: &[u8], out: &mut String) {
        // If the estimate is too small, one doubling of the capacity is sufficient.
        out.reserve(match bytes.len() {
            LARGE_INPUT_LEN.. => self.measure_encoded_len(bytes),
            len => len + len / 2,
        });
        let Ok(()) = self.try_for_each_chunk(bytes, |chunk| {
            out.push_str(chunk);
            Ok::<(), !>(())
        });
    }
}
