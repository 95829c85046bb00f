//! Scheme-specific rules for values, with one file for each scheme that has any.
//!
//! The generic writer does not refer to these schemes. It calls the hooks in this file, which
//! dispatch on `State::scheme`. If `SCHEME_RULES` is false, each hook is a no-op and links no rule.
//! `syntax/scheme.rs` contains the table of schemes.

mod data;
mod file;
mod mailto;
mod sqlite;
mod tel;
pub(crate) mod value_syntax;

use self::data::DataState;
use self::sqlite::SqliteState;
use self::tel::TelPart;
use super::Writer;
use super::dot_segment::{CURRENT_PART, DotSegmentMask, NO_DOT_SEGMENTS, PARENT_PART, SEGMENT};
use super::op::Op;
use crate::ValidationError;
use crate::syntax::scheme::Scheme;

/// The scheme-specific part of the writer's state.
pub(super) struct SchemeState {
    data: DataState,
    sqlite: SqliteState,
    tel: TelPart,
}

impl SchemeState {
    pub(super) const NEW: Self = Self {
        data: DataState::NEW,
        sqlite: SqliteState::NEW,
        tel: TelPart::Number,
    };
}

/// Requirements of the scheme-specific rules on the code that selects and runs the steps.
impl Scheme {
    /// Returns whether a template with this scheme needs a writer with the scheme-specific rules.
    pub const fn may_have_specific_rules(self) -> bool {
        self.has_specific_rules() || matches!(self, Self::Dynamic)
    }

    /// Returns whether the path of a template with this scheme must end with [`Op::EndPath`].
    pub const fn needs_end_path(self) -> bool {
        matches!(self, Self::Dynamic | Self::File | Self::Sqlite)
    }

    /// Returns the bytes that change the scheme's state when they occur in literal text of the
    /// path. Text that contains any of them must be written with [`Op::PathLiteral`].
    pub const fn tracked_delimiters(self) -> &'static [u8] {
        match self {
            Self::Dynamic | Self::Tel => b";&",
            Self::Data => b"=",
            _ => b"",
        }
    }

    /// Returns whether a line feed in a value may be written as CRLF, which doubles its length.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) const fn expands_newlines(self) -> bool {
        matches!(self, Self::Mailto)
    }
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Returns whether the URL's scheme has rules in this module.
    #[inline]
    pub(crate) const fn has_specific_rules(&self) -> bool {
        SCHEME_RULES && self.state.scheme.has_specific_rules()
    }

    /// Updates the scheme's state for the current placeholder. Call before `op` writes its value.
    #[inline]
    pub(super) const fn record_placeholder(&mut self, op: Op) {
        if SCHEME_RULES && let Scheme::Sqlite = self.state.scheme {
            self.record_sqlite_placeholder(op);
        }
    }

    /// Updates the scheme's state from the base URL. Call after writing the base URL.
    #[inline]
    pub(super) const fn record_base(&mut self) {
        match self.state.scheme {
            Scheme::Data if SCHEME_RULES => self.record_content_start(),
            Scheme::Tel if SCHEME_RULES => self.update_tel_part(self.state.path_start),
            _ => {}
        }
    }

    /// Updates the scheme's state from the literal or `:raw` text written at offset `start`.
    #[inline]
    pub(super) const fn record_path_text(&mut self, start: usize) {
        match self.state.scheme {
            Scheme::Data if SCHEME_RULES => self.record_media_type_parameter(start),
            Scheme::Tel if SCHEME_RULES => self.update_tel_part(start),
            _ => {}
        }
    }

    /// Records that a `:raw` value after the path, or in `data:` content, is not empty.
    #[inline]
    pub(super) const fn record_raw_value(&mut self) {
        self.state.specific.data.has_raw_content = true;
    }

    /// Writes `value` in the path, the query or the fragment. Call only if the scheme has specific
    /// rules.
    #[inline(never)]
    pub(super) const fn write_scheme_value(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        match self.state.scheme {
            Scheme::Data if self.state.is_in_base64() => self.write_base64_text(value),
            Scheme::File if self.is_in_path() => self.write_file_path_value(value),
            Scheme::Mailto => self.write_mailto_value(value),
            Scheme::Tel if self.is_in_path() => self.write_tel_value(value),
            _ => {
                self.encode_bytes(value);
                Ok(())
            }
        }
    }

    /// Validates `byte`, the first byte of a non-empty path.
    #[inline]
    pub(super) const fn check_first_path_byte(&self, byte: u8) -> Result<(), ValidationError> {
        match self.state.scheme {
            Scheme::Data if SCHEME_RULES => data::check_first_path_byte(byte),
            Scheme::File if SCHEME_RULES => file::check_first_path_byte(byte),
            _ => Ok(()),
        }
    }

    /// Validates `path`, the part of a `:raw` value that is in the path, before it is written.
    #[inline]
    pub(super) const fn check_raw_path(&self, path: &[u8]) -> Result<(), ValidationError> {
        match self.state.scheme {
            Scheme::Tel if SCHEME_RULES => self.check_raw_number(path),
            _ => Ok(()),
        }
    }

    /// Checks the complete path of a `file:` or `sqlite:` URL. Decodes the SQLite name `:memory:`.
    pub(super) const fn end_path(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        match self.state.scheme {
            Scheme::File if SCHEME_RULES => self.check_file_path(),
            Scheme::Sqlite if SCHEME_RULES => self.end_database_name(),
            _ => Ok(()),
        }
    }

    /// Checks that a fragment may start at the end of the output.
    #[inline]
    pub(super) const fn check_fragment_start(&self) -> Result<(), ValidationError> {
        match self.state.scheme {
            Scheme::Data if SCHEME_RULES => data::reject_fragment(),
            Scheme::Tel if SCHEME_RULES => self.check_number_has_ended(),
            _ => Ok(()),
        }
    }

    /// Returns whether the path is content, in which `/`, `?` and `&` are not delimiters.
    #[inline(always)]
    pub(crate) const fn is_path_content(&self) -> bool {
        SCHEME_RULES && matches!(self.state.scheme, Scheme::Data)
    }

    /// Returns whether the output ends in the path of a `file:` URL. That path must be absolute,
    /// and a file system treats `a//b` in it as `a/b`.
    #[inline(always)]
    pub(super) const fn is_in_file_path(&self) -> bool {
        SCHEME_RULES && matches!(self.state.scheme, Scheme::File) && self.is_in_path()
    }

    /// Returns whether the current `:comma` placeholder may leave its segment empty.
    #[inline]
    pub(super) const fn allows_empty_list(&self) -> bool {
        SCHEME_RULES && matches!(self.state.scheme, Scheme::Mailto) && self.is_complete_address()
    }

    /// Returns whether the current placeholder, which has no modifier, accepts a `/` or a `\`.
    #[inline]
    pub(super) const fn allows_slash_in_segment(&self) -> bool {
        !self.state.scheme.has_segments()
            || SCHEME_RULES && self.state.specific.sqlite.is_complete_name
    }

    /// Returns the kinds of dot-segment that the current value may not produce.
    #[inline]
    pub(super) const fn select_forbidden_dot_segments(&self) -> DotSegmentMask {
        match self.state.scheme {
            Scheme::Data if SCHEME_RULES => NO_DOT_SEGMENTS,
            Scheme::Sqlite if SCHEME_RULES && self.state.specific.sqlite.allows_dot_segments => {
                NO_DOT_SEGMENTS
            }
            Scheme::File if SCHEME_RULES => SEGMENT | PARENT_PART | CURRENT_PART,
            scheme if scheme.has_segments() => SEGMENT | PARENT_PART,
            _ => SEGMENT,
        }
    }

    /// Returns the kinds of dot-segment that a `:raw` value may not produce. Outside `file:`,
    /// `..%2F` is accepted.
    pub(super) const fn select_forbidden_raw_dot_segments(&self) -> DotSegmentMask {
        match self.state.scheme {
            Scheme::File if SCHEME_RULES => self.select_forbidden_dot_segments(),
            _ => self.select_forbidden_dot_segments() & SEGMENT,
        }
    }
}
