//! The public [`Error`] type and the internal [`ValidationError`].

pub(crate) mod kind;

use core::fmt;

use crate::ErrorKind;
use crate::ascii::find_byte;

/// The error returned for an invalid URL or value, with its kind and byte offset.
///
/// An `Error` never contains the input, which may be a secret, so it is safe to log.
///
/// ```
/// # use urlenc_core::{ErrorKind, Parts};
/// let error = Parts::parse("https://example.com:99999/").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::PortTooLarge, 20));
/// assert_eq!(error.to_string(), "port is greater than 65535 (at byte 20)");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    /// A byte offset, or [`NO_OFFSET`].
    offset: usize,
    /// The placeholder's name, optionally followed by a space and the name of its argument. A thin
    /// pointer to one string keeps `Result<String, Error>` and each call site small.
    placeholder: Option<&'static &'static str>,
}

/// The offset of an error that refers to no byte of the input. No slice is this long.
pub const NO_OFFSET: usize = usize::MAX;

impl Error {
    /// Returns the validation rule that the input violated.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Returns the byte offset of the error in the input text or in the placeholder's value.
    /// Returns 0 if the value is invalid only in combination with the adjacent text, as with a `..`
    /// segment.
    pub const fn offset(&self) -> usize {
        if self.offset == NO_OFFSET {
            0
        } else {
            self.offset
        }
    }

    /// Returns the placeholder whose value is invalid: its name, or its index such as `"0"`.
    /// Returns `None` if the error is not attributed to a placeholder.
    #[doc(alias = "placeholder")]
    pub const fn hole(&self) -> Option<&'static str> {
        let Some(names) = self.placeholder else {
            return None;
        };
        match find_byte(names.as_bytes(), b' ') {
            Some(space) => Some(names.split_at(space).0),
            None => Some(*names),
        }
    }
}

/// The error that a validation function returns. Unlike [`Error`], it fits in two registers, which
/// keeps the machine code of those functions small.
#[derive(Clone, Copy, Debug)]
pub struct ValidationError {
    /// The validation rule that the input violated.
    pub kind: ErrorKind,
    /// The byte offset of the error in the validated text, or [`NO_OFFSET`].
    pub offset: usize,
}

impl ValidationError {
    #[inline]
    pub(crate) const fn new(kind: ErrorKind, offset: usize) -> Self {
        Self { kind, offset }
    }

    /// Creates an error with [`NO_OFFSET`], because it applies to an entire value or to how the
    /// value joins the adjacent text.
    #[inline]
    pub(crate) const fn from_kind(kind: ErrorKind) -> Self {
        Self::new(kind, NO_OFFSET)
    }

    /// Returns this error with `len`, the number of bytes before the validated text, added to its
    /// offset.
    #[inline]
    #[must_use]
    pub const fn with_offset_added(self, len: usize) -> Self {
        Self::new(self.kind, self.offset.saturating_add(len))
    }

    /// Converts `self` to a public [`Error`]. `placeholder` is the name of the placeholder whose
    /// value is invalid, if any.
    #[inline]
    pub(crate) const fn into_error(self, placeholder: Option<&'static &'static str>) -> Error {
        let Self { kind, offset } = self;
        Error {
            kind,
            offset,
            placeholder,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        match (self.offset, self.placeholder) {
            (NO_OFFSET, None) => return Ok(()),
            (NO_OFFSET, Some(_)) => f.write_str(" (in")?,
            (offset, None) => return write!(f, " (at byte {offset})"),
            (offset, Some(_)) => write!(f, " (at byte {offset} of")?,
        }
        if let (Some(names), Some(name)) = (self.placeholder, self.hole()) {
            if let Some(argument) = names.get(name.len() + 1..) {
                write!(f, " `{argument}`,")?;
            }
            write!(f, " the value for `{{{name}}}`)")?;
        }
        // `https://{rest}` compiles because `rest` may be a host. A run-time error has no help
        // line, so the message includes the help.
        if self.kind == ErrorKind::HostCharacter {
            f.write_str("; if the value includes a path, prepend a scheme and call `encode_url`")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Error")
            .field("kind", &self.kind)
            .field("offset", &self.offset())
            .field("placeholder", &self.hole())
            .finish()
    }
}

impl core::error::Error for Error {}

/// Propagates an error like `?`, in a `const fn`. The optional `after $len` adds `$len`, the number
/// of bytes before the validated text, to the error's offset.
macro_rules! const_try {
    ($result:expr $(, after $len:expr)?) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error$(.with_offset_added($len))?),
        }
    };
}

/// Returns early with a [`ValidationError`] of kind `$kind` at `$offset`, or with [`NO_OFFSET`].
macro_rules! bail {
    ($kind:ident) => {
        return Err($crate::ValidationError::from_kind($crate::ErrorKind::$kind))
    };
    ($kind:ident, $offset:expr) => {
        return Err($crate::ValidationError::new(
            $crate::ErrorKind::$kind,
            $offset,
        ))
    };
}

pub(crate) use {bail, const_try};
