//! Values that are confined to one path segment. Some servers decode a path before routing, and
//! treat `/users/7%2Fkeys` as `/users/7/keys`. A placeholder without a modifier therefore rejects
//! slashes. `data:`, `mailto:`, `tel:` and `urn:` are exempt, because their paths have no segments.

use super::Writer;
use super::dot_segment::{DotSegmentMask, NO_DOT_SEGMENTS};
use crate::ValidationError;
use crate::error::{bail, const_try};

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value` as a complete segment, as in `/users/{id}/keys`, and rejects slashes.
    #[inline]
    pub(super) const fn write_strict_segment(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        let start = self.state.len;
        match value {
            // Scheme-specific rules may rewrite `value`, or treat it as several segments.
            _ if self.has_specific_rules() => const_try!(self.write_complete_segment(value)),
            [] => bail!(EmptySegment),
            [b'.'] | [b'.', b'.'] => bail!(DotSegment),
            _ => self.encode_bytes(value),
        }
        self.check_no_slash(value, start)
    }

    /// Writes `value` as part of a segment, as in `/{name}.{format}` or for a `:comma` item, and
    /// rejects slashes.
    #[inline]
    pub(super) const fn write_partial_strict_segment(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        let start = self.state.len;
        const_try!(self.write_partial_value(value));
        self.state.forbidden_dot_segments |= self.select_forbidden_dot_segments();
        self.check_no_slash(value, start)
    }

    /// Writes `value`, from a `:text` placeholder, as a complete segment. A `/` is encoded as
    /// `%2F`.
    #[inline]
    pub(super) const fn write_segment(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.write_partial_segment(value));
        self.check_complete_segment()
    }

    /// Writes `value`, from a `:text` placeholder, as part of a segment.
    #[inline]
    pub(super) const fn write_partial_segment(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        // The value in `unix:{socket:text}` selects the directory, so `../app.sock` is accepted.
        let starts_opaque_path = self.state.placeholder_index == 0
            && self.state.len == self.state.path_start
            && self.state.scheme.has_opaque_path()
            && self.state.scheme.has_segments();
        let forbidden = if starts_opaque_path {
            NO_DOT_SEGMENTS
        } else {
            self.select_forbidden_dot_segments()
        };
        self.write_with_encoded_slashes(value, forbidden)
    }

    /// Writes `value` as a `:segments` item. The last item may share its segment with the text that
    /// follows.
    #[inline]
    pub(super) const fn write_list_segment(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.write_complete_segment(value));
        self.state.forbidden_dot_segments = self.select_forbidden_dot_segments();
        Ok(())
    }

    /// Records an empty `:comma` list as an empty value, except for the address list of a `mailto:`
    /// URL, which may be empty.
    pub(super) const fn write_empty_list(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        if !self.allows_empty_list() {
            self.record_empty_value();
        }
        self.state.forbidden_dot_segments |= self.select_forbidden_dot_segments();
        Ok(())
    }

    /// Writes `value` as one segment, and validates that segment.
    const fn write_complete_segment(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.write_with_encoded_slashes(value, self.select_forbidden_dot_segments()));
        self.check_complete_segment()
    }

    /// Writes `value`, whose slashes are encoded, and rejects the `forbidden` kinds of dot-segment.
    #[inline]
    const fn write_with_encoded_slashes(
        &mut self,
        value: &[u8],
        forbidden: DotSegmentMask,
    ) -> Result<(), ValidationError> {
        let start = self.state.len;
        const_try!(self.write_partial_value(value));
        if self.may_contain_slash(value, start) {
            return self.check_dot_segments(start, forbidden);
        }
        self.state.forbidden_dot_segments |= forbidden;
        Ok(())
    }

    /// Writes `value` without ending its last segment, which a later step validates.
    #[inline]
    pub(super) const fn write_partial_value(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        let start = self.state.len;
        const_try!(self.write_value(value));
        if self.state.len == start {
            self.record_empty_value();
        }
        self.check_boundary(start)
    }

    /// Returns whether `value`, written at offset `start`, may contain a `/` or a `\`. Within a
    /// segment, both are always encoded as three bytes, so a value whose length is unchanged (as
    /// for most IDs) contains neither.
    #[inline]
    const fn may_contain_slash(&self, value: &[u8], start: usize) -> bool {
        self.state.len - start != value.len()
    }

    /// Rejects a `/` or a `\` in `value`, which was written at offset `start`.
    #[inline]
    const fn check_no_slash(&self, value: &[u8], start: usize) -> Result<(), ValidationError> {
        if self.may_contain_slash(value, start)
            && !self.allows_slash_in_segment()
            && let Some(index) = find_slash(value)
        {
            bail!(SlashInSegment, index);
        }
        Ok(())
    }
}

/// Returns the index of the first `/` or `\` in `value`.
#[inline(always)]
pub(crate) const fn find_slash(value: &[u8]) -> Option<usize> {
    let (mut index, end) = (0, value.len());
    while index < end {
        if let b'/' | b'\\' = value[index] {
            return Some(index);
        }
        index += 1;
    }
    None
}
