//! The state that is shared between steps. All offsets are byte offsets into the output.

use super::dot_segment::{DotSegmentMask, NO_DOT_SEGMENTS};
use super::scheme::SchemeState;
use crate::syntax::path_query_fragment::Section;
use crate::syntax::scheme::Scheme;

pub(crate) struct State {
    /// The length of the output, in bytes. It is 0 while a builder is on the direct path.
    pub(crate) len: usize,
    /// The template's scheme, until a base URL or a scheme placeholder replaces it.
    pub(crate) scheme: Scheme,
    /// The index of the placeholder that an error reports. Set for each placeholder, and
    /// overwritten by checks that report an earlier placeholder.
    pub(crate) placeholder_index: usize,
    /// The current section, which is `Path` until a query or a fragment starts.
    pub(super) section: Section,

    /// The start offset of a host or a port that is written in several steps.
    pub(super) component_start: usize,

    /// Whether an authority precedes the path.
    pub(super) authority_kind: AuthorityKind,
    /// The start offset of the path.
    pub(crate) path_start: usize,
    /// The kinds of dot-segment that the values in the last part of the path forbid for that part.
    pub(super) forbidden_dot_segments: DotSegmentMask,
    /// The end offset of the base URL or prefix. `None` if there is neither, or after its trailing
    /// `/` is removed.
    pub(super) base_end: Option<usize>,
    /// In a relative URL, whether a `/` is known to have ended the first segment.
    pub(super) is_past_first_segment: bool,
    /// The index of a placeholder with an empty value, while the current segment is still empty.
    pub(super) empty_placeholder_index: Option<usize>,
    /// The placeholder index and the end offset of the latest `:path` value that ends in `/`.
    pub(super) trailing_slash: Option<(usize, usize)>,

    /// The separator before the next query pair. `None` at the start of a form, or after a base URL
    /// that ends in `?` or `&`.
    pub(super) separator: Option<u8>,
    /// The start offset of the latest query pair, after its separator.
    pub(super) pair_start: usize,

    /// The state of the scheme-specific rules.
    pub(super) specific: SchemeState,
}

/// The kind of text that precedes the path.
#[derive(Clone, Copy)]
pub(super) enum AuthorityKind {
    /// A scheme with no `//`, or nothing in a relative URL.
    Absent,
    /// A base URL that is only a scheme, such as `db:`.
    SchemeOnly,
    /// A `//` and an authority, which may be empty.
    Present,
}

impl State {
    #[inline]
    pub(crate) const fn new(scheme: Scheme) -> Self {
        Self {
            len: 0,
            scheme,
            placeholder_index: 0,
            section: Section::Path,
            component_start: 0,
            authority_kind: AuthorityKind::Absent,
            path_start: 0,
            forbidden_dot_segments: NO_DOT_SEGMENTS,
            base_end: None,
            is_past_first_segment: false,
            empty_placeholder_index: None,
            trailing_slash: None,
            separator: Some(b'?'),
            pair_start: 0,
            specific: SchemeState::NEW,
        }
    }
}
