//! Checks that apply to the entire path. A value may not produce a `.` or `..` segment, leave its
//! segment empty, or cause the start of the path to be parsed as part of the host.
//!
//! Each piece of the template is written first, and then validated in the output, together with the
//! adjacent text.

use super::Writer;
use super::dot_segment::NO_DOT_SEGMENTS;
use super::state::AuthorityKind;
use crate::ascii::{find_byte, peek_byte};
use crate::error::{bail, const_try};
use crate::syntax::path::{check_first_segment, check_start};
use crate::syntax::scheme::Scheme;
use crate::{ErrorKind, ValidationError};

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Appends the literal `text` that precedes the path, such as `mailto:`, and sets `path_start`.
    #[inline]
    pub(super) const fn start_path(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.append_bytes(text);
        self.state.path_start = self.state.len;
        Ok(())
    }

    /// Appends the literal `text` and validates its boundary with the preceding output. Used
    /// instead of `Op::Copy` when `text` may start the path, follow an empty value, end a telephone
    /// number, or add a media type parameter.
    pub(super) const fn write_path_literal(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        if self.check_no_colon(text).is_err() {
            bail!(RelativeScheme);
        }
        match text {
            [b'/', ..] => self.merge_base_slash(),
            [b'.' | b':', ..] | [b'%', b'2', b'E' | b'e', ..] | [b'%', b'3', b'A' | b'a', ..] => {
                const_try!(self.check_stem_not_empty())
            }
            _ => {}
        }
        let start = self.state.len;
        self.append_bytes(text);
        self.record_path_text(start);
        const_try!(self.check_boundary(start));
        // Fast path: a suffix such as `.json` or `-v2` cannot be in a dot-segment.
        if let [b'.', byte, ..] | [byte, ..] = text
            && matches!(byte, b'.' | b'%' | b'/')
        {
            return self.check_dot_segments(start, NO_DOT_SEGMENTS);
        }
        self.state.forbidden_dot_segments = NO_DOT_SEGMENTS;
        Ok(())
    }

    /// Validates a segment that was written in several steps, and appends the literal `text` that
    /// terminates the segment.
    #[inline]
    pub(super) const fn end_segment(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        // Only a final `:raw` value, or a base URL before an empty `:raw` value, can have ended the
        // path. In both cases, `text` is empty.
        if !self.is_in_path() {
            return Ok(());
        }
        const_try!(self.check_complete_segment());
        if text.is_empty() {
            return Ok(());
        }
        self.write_path_literal(text)
    }

    /// Runs the checks for the end of the last segment and of the path. Call when a `:raw` value
    /// starts the query or the fragment, because `Op::EndSegment` and `Op::EndPath` then run after
    /// the path has ended.
    pub(super) const fn end_path_early(&mut self) -> Result<(), ValidationError> {
        // If the base URL has a query, the path has already ended.
        if self.is_in_path() {
            const_try!(self.check_complete_segment());
        }
        self.end_path(&[])
    }

    /// Validates the last segment, which must be complete.
    #[inline]
    pub(super) const fn check_complete_segment(&mut self) -> Result<(), ValidationError> {
        const_try!(self.check_segment_not_empty());
        self.check_trailing_dot_segment()
    }

    /// Records the current placeholder if its empty value is at the start of a segment. An error
    /// results if the segment ends, or a literal `.` or `:` follows, before any other output.
    pub(super) const fn record_empty_value(&mut self) {
        let starts_segment = match self.written_path() {
            // In `https://example.com{rest:path}`, an empty value is an empty path, not an empty
            // segment.
            [] => !self.requires_absolute_path(),
            [.., last] => *last == b'/',
        };
        if starts_segment && self.state.empty_placeholder_index.is_none() && !self.is_path_content()
        {
            self.state.empty_placeholder_index = Some(self.state.placeholder_index);
        }
    }

    #[inline]
    const fn check_segment_not_empty(&mut self) -> Result<(), ValidationError> {
        if let Some(index) = self.state.empty_placeholder_index {
            return self.reject_placeholder(index, ErrorKind::EmptySegment);
        }
        Ok(())
    }

    /// Rejects the current segment if it contains only empty values. Call before a literal `.` or
    /// `:`. With an empty `id`, `/users/{id}.json` and `/users/{id}:delete` address the entire
    /// collection.
    const fn check_stem_not_empty(&mut self) -> Result<(), ValidationError> {
        if let Some((index, end)) = self.state.trailing_slash
            && end == self.state.len
        {
            self.state.empty_placeholder_index = Some(index);
        }
        self.check_segment_not_empty()
    }

    /// Validates the boundary between the text written at offset `start` and the preceding output.
    /// Clears `empty_placeholder_index` if that text makes the segment non-empty.
    #[inline]
    pub(super) const fn check_boundary(&mut self, start: usize) -> Result<(), ValidationError> {
        if self.state.len == start {
            return Ok(());
        }
        const_try!(self.check_path_start());
        if peek_byte(self.out, start) == b'/' {
            return self.check_segment_not_empty();
        }
        self.state.empty_placeholder_index = None;
        Ok(())
    }

    /// Rejects a path whose start would be parsed as part of the host or as a new host, or would
    /// cause `data:` content to be parsed as segments.
    #[inline]
    const fn check_path_start(&self) -> Result<(), ValidationError> {
        let (scheme, start, len) = (self.state.scheme, self.state.path_start, self.state.len);
        let first = peek_byte(self.out, start);
        const_try!(self.check_first_path_byte(first));
        if first != b'/' {
            if self.requires_absolute_path() {
                // `https://example.com` and `.other.example` must not be concatenated.
                bail!(ExtendsHost);
            }
        } else if len > start + 1
            && peek_byte(self.out, start + 1) == b'/'
            && let Err(error) = check_start(self.output(), start, scheme, self.has_authority())
        {
            return Err(ValidationError::from_kind(error.kind));
        }
        Ok(())
    }

    /// Rejects the pre-encoded `text` if it would add a `:` to the first segment of a relative URL.
    #[inline]
    pub(super) const fn check_no_colon(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        if matches!(self.state.scheme, Scheme::Relative)
            && !self.state.is_past_first_segment
            && let Err(error) = check_first_segment(text)
        {
            if find_byte(self.output(), b'/').is_none() {
                return Err(error);
            }
            self.state.is_past_first_segment = true;
        }
        Ok(())
    }

    /// Returns the path written so far. Valid only while the current section is the path.
    #[inline]
    pub(super) const fn written_path(&self) -> &[u8] {
        self.slice_output_from(self.state.path_start)
    }

    /// Returns whether the path must start with `/`. After the base URL `db:`, the text `80` would
    /// look like a port.
    #[inline]
    const fn requires_absolute_path(&self) -> bool {
        matches!(
            self.state.authority_kind,
            AuthorityKind::Present | AuthorityKind::SchemeOnly
        ) || self.is_in_file_path()
    }

    #[inline]
    pub(super) const fn has_authority(&self) -> bool {
        matches!(self.state.authority_kind, AuthorityKind::Present)
    }
}
