//! Percent-decoding.

pub(crate) mod form;
mod scalar;
#[cfg(feature = "simd")]
mod vector;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use crate::ascii::class::is_escape;
use crate::ascii::search;
use crate::{EncodeSet, Error, ErrorKind, ValidationError};

/// Whether a `+` decodes to itself or to a space.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PlusMode {
    Literal,
    Space,
}

/// The decoded output, and whether every `%` was followed by two hex digits. Any other `%` is
/// copied unchanged.
type Decoded<T> = (T, bool);

/// Decodes each `%XX` escape in `text`, and leaves `+` unchanged. Returns `Cow::Borrowed` if `text`
/// contains no `%`.
///
/// ```
/// # use urlenc_core::{ErrorKind, percent_decode};
/// assert_eq!(percent_decode("a%20b+%C3%A4")?, "a b+ä");
///
/// let error = percent_decode("100%").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::InvalidEscape, 3));
/// # Ok::<(), urlenc_core::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if a `%` is not followed by two hex digits, or if the result is not valid
/// UTF-8. The error's offset is an index into `text`.
#[inline]
#[doc(alias = "percent_decode_str")]
pub fn percent_decode(text: &str) -> Result<Cow<'_, str>, Error> {
    decode_text(text, PlusMode::Literal)
}

/// Decodes each `%XX` escape in `bytes`, without UTF-8 validation. Returns `Cow::Borrowed` if
/// `bytes` contains no `%`.
///
/// ```
/// # use urlenc_core::percent_decode_bytes;
/// assert_eq!(*percent_decode_bytes(b"%FF%00a")?, [0xFF, 0, b'a']);
/// # Ok::<(), urlenc_core::Error>(())
/// ```
///
/// # Errors
///
/// Returns an error if a `%` is not followed by two hex digits.
#[inline]
pub fn percent_decode_bytes(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    decode_bytes(bytes, PlusMode::Literal)
}

/// Decodes `text` as browsers do: an invalid escape is left unchanged, and invalid UTF-8 is
/// replaced with U+FFFD.
///
/// ```
/// # use urlenc_core::percent_decode_lossy;
/// assert_eq!(percent_decode_lossy("100% %41%FF"), "100% A\u{FFFD}");
/// ```
#[inline]
pub fn percent_decode_lossy(text: &str) -> Cow<'_, str> {
    if needs_no_decoding(text.as_bytes(), PlusMode::Literal) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(decode_text_lossy(text.as_bytes(), PlusMode::Literal))
}

// The module already has this `cfg`, but rustdoc needs it here to show the feature on the methods.
#[cfg(feature = "alloc")]
impl EncodeSet {
    /// Decodes `text`, as the inverse of [`encode`](Self::encode).
    ///
    /// Differs from [`percent_decode`] only for a set that encodes a space as `+`. For example,
    /// `FORM` decodes a single form value, or the object key in an S3 event.
    ///
    /// ```
    /// # use urlenc_core::EncodeSet;
    /// assert_eq!(EncodeSet::FORM.decode("q1+report%2B2.pdf")?, "q1 report+2.pdf");
    /// assert_eq!(EncodeSet::PATH.decode("a+b%20c")?, "a+b c");
    /// # Ok::<(), urlenc_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if a `%` is not followed by two hex digits, or if the result is not valid
    /// UTF-8. The error's offset is an index into `text`.
    #[inline]
    pub fn decode<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, Error> {
        decode_text(text, self.select_plus_mode())
    }

    /// Decodes `bytes` like [`decode`](Self::decode), without UTF-8 validation.
    ///
    /// ```
    /// # use urlenc_core::EncodeSet;
    /// assert_eq!(*EncodeSet::FORM.decode_bytes(b"%FF+")?, [0xFF, b' ']);
    /// # Ok::<(), urlenc_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if a `%` is not followed by two hex digits.
    #[inline]
    pub fn decode_bytes<'a>(&self, bytes: &'a [u8]) -> Result<Cow<'a, [u8]>, Error> {
        decode_bytes(bytes, self.select_plus_mode())
    }

    #[inline]
    fn select_plus_mode(&self) -> PlusMode {
        if self.writes_space_as_plus() {
            PlusMode::Space
        } else {
            PlusMode::Literal
        }
    }
}

#[inline]
fn needs_no_decoding(bytes: &[u8], plus: PlusMode) -> bool {
    let first = match plus {
        PlusMode::Literal => search::find_any(bytes, *b"%"),
        PlusMode::Space => search::find_any(bytes, *b"%+"),
    };
    first == bytes.len()
}

#[inline]
fn decode_text(text: &str, plus: PlusMode) -> Result<Cow<'_, str>, Error> {
    if needs_no_decoding(text.as_bytes(), plus) {
        return Ok(Cow::Borrowed(text));
    }
    match decode_to_string(text.as_bytes(), plus) {
        (Some(decoded), true) => Ok(Cow::Owned(decoded)),
        _ => Err(find_error(text.as_bytes(), plus).into_error(None)),
    }
}

#[inline]
fn decode_bytes(bytes: &[u8], plus: PlusMode) -> Result<Cow<'_, [u8]>, Error> {
    if needs_no_decoding(bytes, plus) {
        return Ok(Cow::Borrowed(bytes));
    }
    match decode_to_vec(bytes, plus) {
        (decoded, true) => Ok(Cow::Owned(decoded)),
        _ => Err(find_error(bytes, plus).into_error(None)),
    }
}

fn decode_text_lossy(text: &[u8], plus: PlusMode) -> String {
    let decode_with_replacement = || String::from_utf8_lossy_owned(decode_to_vec(text, plus).0);
    decode_to_string(text, plus)
        .0
        .unwrap_or_else(decode_with_replacement)
}

/// Decodes `text`. The string is `None` if the output is not valid UTF-8.
#[inline(always)]
fn decode_to_string(text: &[u8], plus: PlusMode) -> Decoded<Option<String>> {
    #[cfg(feature = "simd")]
    if let Some(level) = super::simd::detect_level() {
        return vector::decode_to_string(level, text, plus);
    }
    let (bytes, is_valid) = scalar::decode_to_vec(text, plus);
    (String::from_utf8(bytes).ok(), is_valid)
}

#[inline]
fn decode_to_vec(text: &[u8], plus: PlusMode) -> Decoded<Vec<u8>> {
    #[cfg(feature = "simd")]
    if let Some(level) = super::simd::detect_level() {
        return vector::decode_with_buffer(level, text, plus, |blocks, len| blocks[..len].into());
    }
    scalar::decode_to_vec(text, plus)
}

/// Returns the kind and offset of the error in `text`, which the decoders detect but do not locate.
#[cold]
fn find_error(text: &[u8], plus: PlusMode) -> ValidationError {
    if let Some(index) =
        (0..text.len()).find(|index| text[*index] == b'%' && !is_escape(text, *index))
    {
        return ValidationError::new(ErrorKind::InvalidEscape, index);
    }
    let (decoded, _) = decode_to_vec(text, plus);
    let valid_len = decoded
        .utf8_chunks()
        .next()
        .map_or(0, |chunk| chunk.valid().len());
    let offset = (0..valid_len).fold(0, |index, _| {
        index + if text[index] == b'%' { 3 } else { 1 }
    });
    ValidationError::new(ErrorKind::InvalidUtf8, offset)
}
