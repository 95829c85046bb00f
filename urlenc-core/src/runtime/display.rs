//! Writing of placeholder values through their `Display` implementation.

use core::fmt::{self, Display, Write};

use super::builder::{Builder, PlaceholderInfo};
use crate::ascii::buffer::Buffer;
use crate::ascii::copy_bytes;
use crate::syntax::character::{measure_scheme_len, trim_bom_and_whitespace};
use crate::syntax::reference::MAX_HTTP_LEN;
use crate::syntax::scheme::Scheme;
use crate::writer::op::Operation;
use crate::{EncodeSet, ErrorKind, ValidationError};

impl<const SCHEME_RULES: bool> Builder<SCHEME_RULES> {
    #[inline(never)]
    pub(super) fn write_display_value<O: Operation>(
        &mut self,
        placeholder: PlaceholderInfo,
        value: &dyn Display,
        set: &EncodeSet,
    ) {
        let Some(scheme) = self.try_get_scheme() else {
            return;
        };
        let mut text = DisplayBuffer {
            buffer: Buffer::new(),
            len: 0,
            scheme,
            is_too_long: false,
        };
        match write!(text, "{value}") {
            _ if text.is_too_long => {
                self.record_error(placeholder, ValidationError::from_kind(ErrorKind::TooLong))
            }
            Ok(()) => self.write_input::<O, [u8]>(
                placeholder,
                &text.buffer.as_mut_bytes()[..text.len],
                set,
            ),
            Err(_) => self.record_error(
                placeholder,
                ValidationError::new(ErrorKind::DisplayFailed, text.len),
            ),
        }
    }
}

/// Collects the complete output of a `Display` implementation. The output is validated as a unit,
/// since two writes of `.` produce `..`.
struct DisplayBuffer {
    buffer: Buffer<128>,
    len: usize,
    scheme: Scheme,
    is_too_long: bool,
}

impl DisplayBuffer {
    #[inline]
    fn append_bytes(&mut self, text: &[u8]) {
        self.len = copy_bytes(
            text,
            self.buffer.reserve_bytes(self.len, text.len()),
            self.len,
        );
    }

    /// Appends `text`, which extends the value past [`MAX_HTTP_LEN`], or returns an error if that
    /// limit applies to the scheme. The error stops a `Display` implementation whose output is
    /// infinite.
    #[cold]
    fn append_bytes_past_limit(&mut self, text: &[u8]) -> fmt::Result {
        let (prefix, excess) = text.split_at(MAX_HTTP_LEN.saturating_sub(self.len));
        self.append_bytes(prefix);
        if self.scheme == Scheme::Dynamic {
            let (base, _) = trim_bom_and_whitespace(&self.buffer.as_mut_bytes()[..self.len]);
            self.scheme = Scheme::from_name(&base[..measure_scheme_len(base)]);
        }
        self.is_too_long = self.scheme == Scheme::Http;
        if self.is_too_long {
            return Err(fmt::Error);
        }
        self.append_bytes(excess);
        Ok(())
    }
}

impl Write for DisplayBuffer {
    #[inline]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.len + text.len() > MAX_HTTP_LEN {
            return self.append_bytes_past_limit(text.as_bytes());
        }
        self.append_bytes(text.as_bytes());
        Ok(())
    }
}
