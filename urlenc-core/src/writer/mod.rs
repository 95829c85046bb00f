//! Writes a URL from a template, one step at a time.
//!
//! The macro has validated and encoded the template's literal text, and has selected an
//! [`Op`] for each literal and each placeholder. The functions in this module therefore
//! check only what depends on values. They are `const`, and are shared by literals, constants and
//! run-time values.
//!
//! An operation depends on the placeholder's component and modifier, and never on the scheme.
//! Scheme-specific rules are looked up when the value is written, so they apply whether the scheme
//! comes from literal text, a base URL or a placeholder.
//!
//! `op.rs` maps each operation to its method, and `state.rs` defines the state between steps.

mod authority;
pub(crate) mod base;
mod dot_segment;
pub(crate) mod op;
mod path;
mod path_value;
mod query;
mod raw;
pub(crate) mod scheme;
pub(crate) mod segment;
pub(crate) mod state;

use self::op::Op;
use self::state::State;
use crate::ascii::{copy_bytes, slice_bytes};
use crate::percent::encode::compute_capacity;
use crate::syntax::path_query_fragment::Section;
use crate::{EncodeSet, ErrorKind, ValidationError};

/// The delimiter that immediately follows a placeholder in the template.
#[derive(Clone, Copy, Debug)]
pub enum NextDelimiter {
    /// The end of the template.
    End,
    /// A `?` or a `#`.
    QueryOrFragment,
    /// A `/`.
    Slash,
    /// A `:`.
    Colon,
    /// A `,`.
    Comma,
    /// Any other literal text, or another placeholder.
    Other,
}

impl NextDelimiter {
    /// Returns whether this delimiter terminates the path, given that it follows a placeholder in
    /// the path.
    #[inline]
    pub(crate) const fn ends_path(self) -> bool {
        matches!(self, Self::End | Self::QueryOrFragment)
    }
}

/// The characters that a form always encodes, even if a value's custom encode set does not.
pub const FORM_DELIMITERS: &str = "&=+";

/// Returns an upper bound on the buffer capacity, in bytes, that one step needs for `len` input
/// bytes.
///
/// One extra input byte covers a separator or the brackets of an IPv6 address. If
/// `expands_newlines` is true, as for a `mailto:` body, each LF may become CRLF before encoding.
#[inline]
pub(crate) const fn compute_step_capacity(len: usize, expands_newlines: bool) -> usize {
    compute_capacity(if expands_newlines { 2 * len } else { len } + 1)
}

/// The context of one step. `out` is separate from `state`, so that the buffer can grow between
/// steps.
///
/// `SCHEME_RULES` is whether the URL may have scheme-specific rules. It is false for a template
/// that starts with `https:`, so the binary does not link the `mailto:` or `file:` rules.
pub struct Writer<'a, const SCHEME_RULES: bool> {
    pub(crate) out: &'a mut [u8],
    pub(crate) state: &'a mut State,
    /// The encode set for the step's input.
    pub(crate) set: &'a EncodeSet,
    /// The delimiter that follows the current placeholder.
    next: NextDelimiter,
}

impl<'a, const SCHEME_RULES: bool> Writer<'a, SCHEME_RULES> {
    #[inline(always)]
    pub(crate) const fn new(out: &'a mut [u8], state: &'a mut State, set: &'a EncodeSet) -> Self {
        Self {
            out,
            state,
            set,
            next: NextDelimiter::End,
        }
    }

    /// Sets the current placeholder to `index`, and its following delimiter to `next`. Call before
    /// running `op` on its value.
    #[inline]
    pub(crate) const fn start_placeholder(&mut self, op: Op, index: usize, next: NextDelimiter) {
        (self.state.placeholder_index, self.next) = (index, next);
        self.record_placeholder(op);
    }

    /// Returns an error of `kind` that reports the placeholder at `index`, which need not be the
    /// current placeholder.
    #[inline]
    const fn reject_placeholder(
        &mut self,
        index: usize,
        kind: ErrorKind,
    ) -> Result<(), ValidationError> {
        self.state.placeholder_index = index;
        Err(ValidationError::from_kind(kind))
    }

    #[inline]
    const fn is_in_path(&self) -> bool {
        matches!(self.state.section, Section::Path)
    }

    #[inline(always)]
    pub(crate) const fn output(&self) -> &[u8] {
        slice_bytes(self.out, 0, self.state.len)
    }

    /// Returns the output from offset `start` on.
    #[inline]
    const fn slice_output_from(&self, start: usize) -> &[u8] {
        slice_bytes(self.out, start, self.state.len)
    }

    #[inline]
    const fn push_byte(&mut self, byte: u8) {
        let index = self.state.len;
        (self.out[index], self.state.len) = (byte, index + 1);
    }

    #[inline]
    const fn append_bytes(&mut self, text: &[u8]) {
        self.state.len = copy_bytes(text, self.out, self.state.len);
    }

    /// Extends the output by `len` bytes, and returns them for the caller to fill.
    #[inline]
    pub(crate) const fn reserve_slice(&mut self, len: usize) -> &mut [u8] {
        let start = self.state.len;
        self.state.len += len;
        self.out.split_at_mut(start).1.split_at_mut(len).0
    }

    #[inline]
    pub(crate) const fn encode_bytes(&mut self, text: &[u8]) {
        self.state.len = self.set.write_bytes(text, self.out, self.state.len);
    }

    /// Appends the literal `text` unchanged.
    #[inline]
    const fn write_literal(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.append_bytes(text);
        Ok(())
    }

    /// Encodes `value` in the path, the query or the fragment, applying any scheme-specific rules.
    #[inline(always)]
    const fn write_value(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        if self.has_specific_rules() {
            return self.write_scheme_value(value);
        }
        self.encode_bytes(value);
        Ok(())
    }
}
