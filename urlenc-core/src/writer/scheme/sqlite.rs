//! The name of a SQLite database: the text between `sqlite:` or `sqlite://` and the query. A driver
//! decodes the name and opens that file, except for `:memory:` and names that start with `file:`.

use crate::ascii::{decode_hex_digit, slice_bytes};
use crate::error::const_try;
use crate::writer::Writer;
use crate::writer::dot_segment::{
    NO_DOT_SEGMENTS, PARENT_PART, classify_dot_segments, classify_trailing_dot_segment,
};
use crate::writer::op::{Op, OperandKind};
use crate::{ErrorKind, ValidationError};

/// The state of a `sqlite:` URL.
pub(super) struct SqliteState {
    /// The output offset of the database name and the index of the placeholder that starts it.
    /// `None` if literal text or a `:raw` value starts the name.
    database_start: Option<(usize, usize)>,
    /// The index of the placeholder that immediately follows `sqlite:` or `sqlite://`.
    leading_index: Option<usize>,
    /// The index of a placeholder in the userinfo or the host that may not produce a `..` part.
    authority_index: Option<usize>,
    /// Whether the current placeholder is the entire database name, such as `../app.db`.
    pub(super) is_complete_name: bool,
    /// Whether the current placeholder selects the directory, and so may contain dot-segments.
    pub(super) allows_dot_segments: bool,
}

impl SqliteState {
    pub(super) const NEW: Self = Self {
        database_start: None,
        leading_index: None,
        authority_index: None,
        is_complete_name: false,
        allows_dot_segments: false,
    };
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Records the position in the database name of the current placeholder, whose operation is
    /// `op`.
    pub(super) const fn record_sqlite_placeholder(&mut self, op: Op) {
        let (start, index, ends_path) = (
            self.state.len,
            self.state.placeholder_index,
            self.next.ends_path(),
        );
        let starts_name = matches!(self.slice_output_from("sqlite:".len()), b"" | b"//");
        let sqlite = &mut self.state.specific.sqlite;
        if starts_name {
            sqlite.database_start = match op.operand_kind() {
                OperandKind::PreEncoded => None,
                _ => Some((start, index)),
            };
            // If the leading value is empty, the next placeholder does not inherit its exemption.
            if sqlite.leading_index.is_none() {
                sqlite.leading_index = Some(index);
            }
        }
        let is_leading = matches!(sqlite.leading_index, Some(leading) if leading == index);
        let is_text_or_path = matches!(
            op,
            Op::Segment | Op::PartialSegment | Op::HostOrRegName | Op::Path
        );
        sqlite.is_complete_name = is_leading && ends_path;
        sqlite.allows_dot_segments = is_leading && (ends_path || is_text_or_path);
        if !sqlite.allows_dot_segments
            && matches!(
                op,
                Op::Userinfo | Op::Host | Op::HostOrRegName | Op::PartialHost
            )
        {
            sqlite.authority_index = Some(index);
        }
    }

    /// Rejects a `..` part in an authority that contains a value. A driver treats the authority as
    /// the first directory of the name: `sqlite://../app.db` opens `../app.db`.
    const fn check_authority_dot_segments(&mut self) -> Result<(), ValidationError> {
        let Some(index) = self.state.specific.sqlite.authority_index else {
            return Ok(());
        };
        let authority = slice_bytes(self.out, "sqlite://".len(), self.state.path_start);
        let kinds = match classify_dot_segments(authority, authority.len()) {
            Some((_, all)) => all,
            None => NO_DOT_SEGMENTS,
        };
        if (kinds | classify_trailing_dot_segment(authority, true)) & PARENT_PART != NO_DOT_SEGMENTS
        {
            return self.reject_placeholder(index, ErrorKind::DotSegment);
        }
        Ok(())
    }

    /// Validates the complete database name, and decodes it if it is `:memory:`.
    pub(super) const fn end_database_name(&mut self) -> Result<(), ValidationError> {
        const_try!(self.check_authority_dot_segments());
        let Some((start, index)) = self.state.specific.sqlite.database_start.take() else {
            return Ok(());
        };
        let name = self.slice_output_from(start);
        // SQLite parses `file:app.db?mode=memory` as a URI, so the value could set its options.
        if strip_decoded_prefix(name, b"file:").is_some() {
            return self.reject_placeholder(index, ErrorKind::SqliteFileUri);
        }
        match strip_decoded_prefix(name, b":memory:") {
            Some([] | [b'/' | b':', ..]) if self.has_authority() => {
                self.reject_placeholder(index, ErrorKind::SqliteMemoryHost)
            }
            // Drivers compare the name with `:memory:` before decoding. With `%3Amemory%3A`, each
            // connection in a pool would open a separate database.
            Some([]) => {
                self.state.len = start;
                self.write_literal(b":memory:")
            }
            _ => Ok(()),
        }
    }
}

/// Returns the remainder of `encoded` after the prefix that decodes to `start`, or `None` if
/// `encoded` has no such prefix.
const fn strip_decoded_prefix<'a>(mut encoded: &'a [u8], mut start: &[u8]) -> Option<&'a [u8]> {
    while let [expected, remaining @ ..] = start {
        (encoded, start) = match encoded {
            [b'%', high, low, rest @ ..]
                if decode_hex_digit(*high) * 16 + decode_hex_digit(*low) == *expected =>
            {
                (rest, remaining)
            }
            [byte, rest @ ..] if *byte == *expected => (rest, remaining),
            _ => return None,
        };
    }
    Some(encoded)
}
