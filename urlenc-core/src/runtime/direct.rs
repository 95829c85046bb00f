//! The direct path, which appends the most common steps to the resulting `String`.
//!
//! The general [`Writer`](crate::writer::Writer) is `const`, so it writes to a byte buffer, which
//! must be zeroed first, and validated as UTF-8 and copied afterward. The direct path avoids that
//! work. The first step that it does not support moves the output to the buffer, and the general
//! writer runs that step and all later ones.
//!
//! The direct path reports no errors. It accepts a step only if the general writer would accept it
//! and produce the same text. It never runs for a scheme with specific rules.

use alloc::string::String;

use super::builder::{Builder, PlaceholderInfo};
use crate::ascii::search::contains_dot_pair;
use crate::ascii::{as_aligned_str, as_str};
use crate::percent::encode::CHUNK_LEN;
use crate::syntax::scheme::Scheme;
use crate::writer::base::find_simple_base_path_start;
use crate::writer::op::operations::{Copy, Pair};
use crate::writer::op::{Effect, Op, OperandKind, Operation};
use crate::writer::segment::find_slash;
use crate::writer::state::State;
use crate::{EncodeSet, TextOrBytes};

/// The output length, in bytes, at which the direct path ends. It is far below `MAX_HTTP_LEN`,
/// which only the general writer checks.
const MAX_OUTPUT_LEN: usize = 4096;

impl<const SCHEME_RULES: bool> Builder<SCHEME_RULES> {
    /// Creates an empty builder that starts on the direct path, for a template whose scheme is
    /// `scheme`. `capacity` is an estimate of the URL's length. If `scheme` has specific rules, the
    /// builder uses only the general writer and ignores `capacity`.
    #[inline(never)]
    pub fn with_capacity(scheme: Scheme, capacity: usize) -> Self {
        if SCHEME_RULES && scheme.has_specific_rules() {
            return Self::new(scheme);
        }
        Self {
            output: String::with_capacity(capacity.min(MAX_OUTPUT_LEN)),
            buffer: None,
            state: State::new(scheme),
            error: None,
        }
    }

    /// Runs the operation `O` on the literal `text`, on the direct path if possible.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn append_literal<O: Operation>(&mut self, text: &str) {
        if const { matches!(O::OP.effect(), Effect::ChecksScheme) } {
            return self.write_literal::<O>(text);
        } else if const { matches!(O::OP, Op::Pair) } {
            self.append_separator();
            return self.append_literal::<Copy>(text);
        }
        let (output, state) = (&mut self.output, &mut self.state);
        // The capacity check lets the compiler omit the reallocation from each call site.
        if self.buffer.is_some() || output.capacity() - output.len() <= text.len() {
            return self.write_literal_slow::<O>(text);
        }
        match O::OP {
            Op::Copy => {}
            Op::EndAuthority => state.end_authority(output.len() + text.len()),
            // On the direct path, `EndSegment` follows only a final `:path` value, whose last
            // segment `write_input` has validated.
            Op::EndSegment if text.is_empty() => {}
            _ => return self.write_literal_slow::<O>(text),
        }
        output.push_str(text);
    }

    /// Appends the `?` or `&` that starts a query pair. Inlining this method would add 170 bytes to
    /// a call site for each pair.
    #[inline(never)]
    fn append_separator(&mut self) {
        if self.buffer.is_some() {
            self.write_literal_slow::<Pair>("");
        } else if let Some(separator) = self.state.start_pair(self.output.len()) {
            self.output.push(if separator == b'?' { '?' } else { '&' });
        }
    }

    /// Runs the operation `O` on `value` with `set`, on the direct path if possible.
    #[inline(never)]
    pub(super) fn write_input<O: Operation, V: TextOrBytes + ?Sized>(
        &mut self,
        placeholder @ PlaceholderInfo(_, next): PlaceholderInfo,
        value: &V,
        set: &EncodeSet,
    ) {
        let (bytes, text) = (value.input_bytes(), value.input_text());
        if self.buffer.is_some() {
            return self.write_bytes::<O>(placeholder, bytes, set);
        }
        let is_appended = if bytes.len() > CHUNK_LEN || self.output.len() > MAX_OUTPUT_LEN {
            false
        } else if const { matches!(O::OP.operand_kind(), OperandKind::Base) } {
            self.try_append_base(O::OP, bytes, text)
        } else if const { matches!(O::OP.effect(), Effect::Encodes) } {
            self.try_append_value(bytes, text, set, false)
        } else if const { matches!(O::OP.effect(), Effect::WritesSegment) } {
            self.starts_valid_segment(bytes) && self.try_append_value(bytes, text, set, true)
        } else if const { matches!(O::OP, Op::Path) } {
            next.ends_path()
                && self.starts_valid_segment(bytes)
                && !bytes.ends_with(b".")
                && !contains_dot_pair(bytes)
                && self.try_append_value(bytes, text, set, false)
        } else {
            false
        };
        if is_appended {
            self.state.placeholder_index = placeholder.0 as usize;
        } else {
            self.write_bytes::<O>(placeholder, bytes, set);
        }
    }

    /// Appends the base URL `bytes` for the operation `op`. Returns `false` without appending
    /// unless [`find_simple_base_path_start`] accepts `bytes`. `text` is the same value as a `str`,
    /// if it was a string.
    #[inline]
    fn try_append_base(&mut self, op: Op, bytes: &[u8], text: Option<&str>) -> bool {
        let Some(path_start) = find_simple_base_path_start(bytes) else {
            return false;
        };
        self.output.push_str(text.unwrap_or_else(|| as_str(bytes)));
        self.state.record_simple_base(path_start, bytes.len());
        if op == Op::BaseBeforeSlash && self.state.merge_base_slash(bytes) {
            self.output.pop();
        }
        true
    }

    /// Appends `bytes`, encoded with `set`. Returns `false` without appending if `is_segment` is
    /// true and `bytes` contains `/` or `\`. `text` is the same value as a `str`, if it was a
    /// string.
    #[inline]
    fn try_append_value(
        &mut self,
        bytes: &[u8],
        text: Option<&str>,
        set: &EncodeSet,
        is_segment: bool,
    ) -> bool {
        match set.as_unencoded_str(bytes, text) {
            // If `is_segment` is true, `set` encodes `/` and `\`, so `text` contains neither.
            Some(text) => self.output.push_str(text),
            None if is_segment && find_slash(bytes).is_some() => return false,
            None => append_chunk(&mut self.output, bytes, set),
        }
        true
    }

    /// Returns whether `value` follows a `/` of the path, and starts a segment that is neither
    /// empty nor a dot-segment.
    #[inline]
    fn starts_valid_segment(&self, value: &[u8]) -> bool {
        self.output.len() > self.state.path_start
            && self.output.ends_with('/')
            && !matches!(value, [] | [b'.' | b'/', ..])
    }
}

/// Appends `bytes`, at most [`CHUNK_LEN`], to `output`, encoded with `set`.
#[inline(never)]
fn append_chunk(output: &mut String, bytes: &[u8], set: &EncodeSet) {
    /// The capacity, in bytes, that `output` must retain for later steps.
    const SPARE_LEN: usize = 16;
    set.with_encoded_chunk(bytes, |encoded, len| {
        // With glibc, a new allocation is faster than `realloc`, which bypasses the thread cache.
        if output.len() + len + SPARE_LEN > output.capacity() {
            *output = String::with_capacity(output.len() + len + 4 * SPARE_LEN) + output;
        }
        output.push_str(as_aligned_str(encoded, len));
    });
}
