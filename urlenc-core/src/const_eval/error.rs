//! Compile errors for invalid values. The message omits the text of a constant, which may be a
//! secret.

use crate::ascii::inline_text::InlineText;
use crate::ascii::{as_str, copy_bytes};
use crate::error::NO_OFFSET;
use crate::error::kind::{select_help, select_message};
use crate::{ErrorKind, ValidationError};

/// A [`ValidationError`] with its help text, or an error that only compile-time macros report.
#[derive(Clone, Copy)]
pub struct ConstError {
    /// The error kind, or `None` if the error cannot occur at run time.
    pub kind: Option<ErrorKind>,
    /// The error message.
    pub message: &'static str,
    /// The help text, which suggests a correction.
    pub help: &'static str,
    /// The byte offset of the error in the value, or [`NO_OFFSET`].
    pub offset: usize,
}

impl ConstError {
    /// Creates a compile-time-only error with `message` and `help`, whose offset is `NO_OFFSET`.
    pub const fn new(message: &'static str, help: &'static str) -> Self {
        Self {
            kind: None,
            message,
            help,
            offset: NO_OFFSET,
        }
    }

    /// Creates an error with the message and help text of `kind`, whose offset is `NO_OFFSET`.
    pub const fn from_kind(kind: ErrorKind) -> Self {
        Self {
            kind: Some(kind),
            ..Self::new(select_message(kind), select_help(kind))
        }
    }

    /// Creates an error with the kind and offset of `error`.
    pub const fn from_error(error: ValidationError) -> Self {
        Self::from_kind(error.kind).with_offset(error.offset)
    }

    /// Returns this error with its offset set to `offset`.
    #[must_use]
    pub const fn with_offset(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    /// Panics with the formatted error. `name` is the name of the placeholder whose value is
    /// invalid, or empty for a complete URL.
    #[inline]
    #[track_caller]
    pub(super) const fn panic_with_message(&self, name: &str) -> ! {
        let offset = InlineText::from_unsigned(self.offset as u128);
        let position = match self.offset {
            NO_OFFSET => ["\n  in the ", "", ""],
            _ => ["\n  at byte ", as_str(offset.as_bytes()), " of the "],
        };
        let [open, close] = if name.is_empty() {
            ["URL", ""]
        } else {
            ["value for `{", "}`"]
        };
        let mut parts: &[&str] = &[
            "invalid URL: ",
            self.message,
            position[0],
            position[1],
            position[2],
            open,
            name,
            close,
            ", which is omitted because it may be a secret\n  help: ",
            self.help,
        ];
        // A `const fn` can panic with a `&str`, but cannot use `core::fmt` to build the message.
        let (mut text, mut len) = ([0; 1024], 0);
        while let [part, rest @ ..] = parts {
            if len + part.len() <= text.len() {
                len = copy_bytes(part.as_bytes(), &mut text, len);
            }
            parts = rest;
        }
        panic!("{}", as_str(text.split_at(len).0))
    }
}
