//! Parsing of `application/x-www-form-urlencoded`, as the WHATWG URL Standard defines it.

use alloc::borrow::Cow;
use alloc::string::String;
use core::fmt;
use core::iter::FusedIterator;

use super::{PlusMode, decode_text_lossy};
use crate::TextOrBytes;
use crate::ascii::search;

/// Returns an iterator over the decoded name-value pairs of `form`, as the WHATWG URL Standard
/// specifies.
///
/// `form` is a form body or a query without its `?`, as a string or bytes. A `+` decodes to a
/// space, an invalid escape is left unchanged, and invalid UTF-8 is replaced with U+FFFD.
///
/// ```
/// # use urlenc_core::form_decode_lossy;
/// let pairs: Vec<_> = form_decode_lossy("q=c%2B%2B+book&&flag").collect();
/// assert_eq!(pairs, [("q".into(), "c++ book".into()), ("flag".into(), "".into())]);
///
/// let body: Vec<u8> = b"name=%C3%85sa".to_vec();
/// assert_eq!(form_decode_lossy(&body).next(), Some(("name".into(), "Åsa".into())));
/// ```
pub fn form_decode_lossy(form: &(impl TextOrBytes + ?Sized)) -> FormPairs<'_> {
    FormPairs {
        rest: form.input_bytes(),
        text: form.input_text(),
    }
}

/// An iterator over the name-value pairs of a form. Created by [`form_decode_lossy`].
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct FormPairs<'a> {
    rest: &'a [u8],
    /// The entire form, if the input was a string. Avoids UTF-8 validation of its substrings.
    text: Option<&'a str>,
}

impl<'a> Iterator for FormPairs<'a> {
    type Item = (Cow<'a, str>, Cow<'a, str>);

    fn next(&mut self) -> Option<Self::Item> {
        while let [b'&', rest @ ..] = self.rest {
            self.rest = rest;
        }
        if self.rest.is_empty() {
            return None;
        }
        let name = self.take_decoded_field(*b"&=");
        let [b'=', value @ ..] = self.rest else {
            return Some((name, Cow::Borrowed("")));
        };
        self.rest = value;
        Some((name, self.take_decoded_field([b'&'; 2])))
    }
}

impl<'a> FormPairs<'a> {
    /// Consumes `self.rest` up to the first byte in `terminators`, and returns the decoded text.
    #[inline(always)]
    fn take_decoded_field(&mut self, terminators: [u8; 2]) -> Cow<'a, str> {
        let bytes = self.rest;
        let unescaped_len = search::find_any(bytes, [terminators[0], terminators[1], b'%', b'+']);
        let is_unescaped = bytes
            .get(unescaped_len)
            .is_none_or(|byte| terminators.contains(byte));
        let len = if is_unescaped {
            unescaped_len
        } else {
            unescaped_len + search::find_any(&bytes[unescaped_len..], terminators)
        };
        let field;
        (field, self.rest) = bytes.split_at(len);
        match self.text {
            _ if !is_unescaped => Cow::Owned(decode_text_lossy(field, PlusMode::Space)),
            Some(text) => Cow::Borrowed(&text[text.len() - bytes.len()..][..len]),
            None => String::from_utf8_lossy(field),
        }
    }
}

impl FusedIterator for FormPairs<'_> {}

/// Omits the form, which may contain a password.
impl fmt::Debug for FormPairs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FormPairs").finish_non_exhaustive()
    }
}
