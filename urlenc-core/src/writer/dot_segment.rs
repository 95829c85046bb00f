//! Rejects a value that produces a dot-segment (RFC 3986, section 3.3), before or after decoding.
//!
//! A parser resolves `/users/../admin` to `/admin`. A consumer that decodes the path first, such as
//! nginx or a SQLite driver, does the same with `/users/..%2Fadmin`, and Windows also splits at
//! `\`. The written path is therefore split into *parts* at `/`, `%2F` and `%5C`, and each part
//! that a value overlaps or is adjacent to is checked. Other parts contain only literal text, and
//! are not checked.
//!
//! The functions use slice patterns, because each `split_at` call costs dozens of const-eval steps.

use super::Writer;
use crate::ValidationError;
use crate::error::bail;

/// A bit mask of the dot-segment kinds below.
pub(super) type DotSegmentMask = u8;

pub(super) const NO_DOT_SEGMENTS: DotSegmentMask = 0;
/// A `.` or `..` that is a complete segment of the encoded path. `%2E` counts as a dot.
pub(super) const SEGMENT: DotSegmentMask = 1;
/// A part that is `..`.
pub(super) const PARENT_PART: DotSegmentMask = 2;
/// A part that is `.`.
pub(super) const CURRENT_PART: DotSegmentMask = 4;

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Rejects a dot-segment of a `forbidden` kind among the parts that end at or after output
    /// offset `start`. Records `forbidden` for the last part, which no separator has terminated
    /// yet.
    pub(super) const fn check_dot_segments(
        &mut self,
        start: usize,
        forbidden: DotSegmentMask,
    ) -> Result<(), ValidationError> {
        let inherited = self.state.forbidden_dot_segments;
        self.state.forbidden_dot_segments =
            match classify_dot_segments(self.written_path(), self.state.len - start) {
                None => inherited | forbidden,
                Some((first_kinds, all_kinds))
                    if first_kinds & inherited == NO_DOT_SEGMENTS
                        && all_kinds & forbidden == NO_DOT_SEGMENTS =>
                {
                    forbidden
                }
                Some(_) => bail!(DotSegment),
            };
        Ok(())
    }

    /// Rejects the last part of the path if its kind is in `state.forbidden_dot_segments`. Call at
    /// the end of a segment.
    #[inline]
    pub(super) const fn check_trailing_dot_segment(&mut self) -> Result<(), ValidationError> {
        if classify_trailing_dot_segment(self.written_path(), true)
            & self.state.forbidden_dot_segments
            != NO_DOT_SEGMENTS
        {
            bail!(DotSegment);
        }
        self.state.forbidden_dot_segments = NO_DOT_SEGMENTS;
        Ok(())
    }
}

/// Classifies the parts that end at a separator in the last `len` bytes of `path`. Returns the
/// kinds of the first of those parts and the union of all their kinds, or `None` if those bytes
/// contain no separator.
pub(super) const fn classify_dot_segments(
    mut path: &[u8],
    mut len: usize,
) -> Option<(DotSegmentMask, DotSegmentMask)> {
    let (mut kinds, mut all_kinds) = (None, NO_DOT_SEGMENTS);
    while len > 0 {
        let (before, width) = match path {
            [before @ .., b'/'] => (before, 1),
            [before @ .., b'%', b'2', b'F' | b'f'] | [before @ .., b'%', b'5', b'C' | b'c'] => {
                (before, 3)
            }
            [before @ .., b'%', _, _] => {
                (path, len) = (before, len - 3);
                continue;
            }
            [before @ .., _] | before @ [] => {
                (path, len) = (before, len - 1);
                continue;
            }
        };
        // This match avoids a call for most separators, to stay under the const-eval step limit.
        let kind = match before {
            [.., b'.'] | [.., b'%', _, _] => classify_trailing_dot_segment(before, width == 1),
            _ => NO_DOT_SEGMENTS,
        };
        all_kinds |= kind;
        (path, len, kinds) = (before, len - width, Some((kind, all_kinds)));
    }
    kinds
}

/// Returns the dot-segment kinds that match the last part of `path`. `ends_segment` is whether the
/// encoded segment also ends at the end of `path`.
#[inline(never)]
pub(super) const fn classify_trailing_dot_segment(
    path: &[u8],
    ends_segment: bool,
) -> DotSegmentMask {
    let ([rest @ .., b'.'] | [rest @ .., b'%', b'2', b'E' | b'e']) = path else {
        return NO_DOT_SEGMENTS;
    };
    let (rest, kind) = match rest {
        [rest @ .., b'.'] | [rest @ .., b'%', b'2', b'E' | b'e'] => (rest, PARENT_PART),
        _ => (rest, CURRENT_PART),
    };
    match rest {
        [] | [.., b'/'] if ends_segment => kind | SEGMENT,
        [] | [.., b'/'] | [.., b'%', b'2', b'F' | b'f'] | [.., b'%', b'5', b'C' | b'c'] => kind,
        _ => NO_DOT_SEGMENTS,
    }
}
