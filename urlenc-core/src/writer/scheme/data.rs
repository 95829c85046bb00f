//! Values in a `data:` URL (RFC 2397).

use crate::ascii::class::{self, ByteClass};
use crate::ascii::find_byte;
use crate::error::{bail, const_try};
use crate::syntax::character::{create_invalid_char_error, trim_bom_and_newlines};
use crate::syntax::data::{check_base64, find_base64_start};
use crate::writer::Writer;
use crate::writer::base::BASE_INDEX;
use crate::writer::state::State;
use crate::{ErrorKind, ValidationError, base64};

/// The state of a `data:` URL.
pub(super) struct DataState {
    /// Whether the written prefix of the media type contains an `=`.
    has_parameter: bool,
    /// The output offset of the content, if the content is base64.
    base64_start: Option<usize>,
    /// Whether the content includes a non-empty `:raw` value.
    pub(super) has_raw_content: bool,
}

impl DataState {
    pub(super) const NEW: Self = Self {
        has_parameter: false,
        base64_start: None,
        has_raw_content: false,
    };
}

/// Rejects a media type whose first byte, `byte`, is `/`, which would cause the content to be
/// parsed as segments.
#[inline]
pub(super) const fn check_first_path_byte(byte: u8) -> Result<(), ValidationError> {
    if byte == b'/' {
        bail!(DataMediaType);
    }
    Ok(())
}

/// Rejects a fragment, whose `#` would truncate the content.
#[inline]
pub(super) const fn reject_fragment() -> Result<(), ValidationError> {
    bail!(DataFragment)
}

impl State {
    /// Returns whether the output ends in base64 content, which `Op::EndContent` must validate
    /// after the last step.
    #[inline]
    pub(crate) const fn is_in_base64(&self) -> bool {
        self.specific.data.base64_start.is_some()
    }
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value` in the media type, which consumers do not decode. Removes spaces after a `;`,
    /// as in the header value `text/plain; charset=utf-8`.
    pub(in crate::writer) const fn write_media_type(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        static MEDIA_TYPE: ByteClass = class::HOST_NAME.with_members("+/;=");
        let (start, mut index, end) = (self.state.len, 0, value.len());
        while index < end {
            match value[index] {
                byte if MEDIA_TYPE.0[byte as usize] => self.push_byte(byte),
                b' ' if self.out[self.state.len - 1] == b';' => {}
                _ => {
                    return Err(create_invalid_char_error(
                        value,
                        index,
                        ErrorKind::DataMediaType,
                    ));
                }
            }
            index += 1;
        }
        // In `charset={}`, a value of `x;base64` would change how the content is decoded.
        if let Some(index) = find_byte(value, b';')
            && self.state.specific.data.has_parameter
        {
            bail!(DataParameter, index);
        }
        self.record_media_type_parameter(start);
        self.check_boundary(start)
    }

    /// Records whether the media type contains an `=` from output offset `start` on.
    pub(super) const fn record_media_type_parameter(&mut self, start: usize) {
        if find_byte(self.slice_output_from(start), b'=').is_some() {
            self.state.specific.data.has_parameter = true;
        }
    }

    /// Encodes `bytes` as base64, and writes the result as the entire content, after `;base64,`.
    pub(in crate::writer) const fn write_base64(
        &mut self,
        bytes: &[u8],
    ) -> Result<(), ValidationError> {
        base64::encode_bytes(
            bytes,
            self.reserve_slice(base64::compute_encoded_len(bytes.len())),
        );
        Ok(())
    }

    /// Records the start of the content. Runs before the first value after the comma, or at the end
    /// of the path if the content has no placeholder.
    pub(in crate::writer) const fn start_content(
        &mut self,
        _: &[u8],
    ) -> Result<(), ValidationError> {
        self.record_content_start();
        Ok(())
    }

    /// Sets `base64_start` if the media type ends with `;base64`, which a value or a base URL may
    /// have supplied.
    pub(super) const fn record_content_start(&mut self) {
        self.state.specific.data.base64_start = find_base64_start(self.output());
    }

    /// Writes `value`, which is already base64, without percent-encoding. Removes its whitespace.
    pub(super) const fn write_base64_text(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let (text, trimmed_len) = trim_bom_and_newlines(value);
        const_try!(check_base64(text, false), after trimmed_len);
        // Calling `push_byte` for each byte would exceed the const-eval step limit.
        let (mut rest, mut len) = (text, self.state.len);
        while let [byte, after @ ..] = rest {
            // The only bytes up to `b' '` that `check_base64` accepts are whitespace.
            if *byte > b' ' {
                (self.out[len], len) = (*byte, len + 1);
            }
            rest = after;
        }
        self.state.len = len;
        Ok(())
    }

    /// Rejects the template's query after a `data:` base URL, whose content it would extend.
    pub(in crate::writer) const fn start_query(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        if self.is_path_content() {
            return self.reject_placeholder(BASE_INDEX, ErrorKind::DataQuery);
        }
        Ok(())
    }

    /// Validates the complete base64 content, if any: the base URL, the literal text and the values
    /// together. The length is not checked if the content includes a `:raw` value.
    pub(in crate::writer) const fn end_content(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        if let Some(start) = self.state.specific.data.base64_start {
            match check_base64(self.slice_output_from(start), true) {
                Ok(is_complete) if is_complete || self.state.specific.data.has_raw_content => {}
                _ => bail!(NotBase64),
            }
        }
        Ok(())
    }
}
