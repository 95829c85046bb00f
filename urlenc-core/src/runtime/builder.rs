//! Runs [`Writer`] operations on a growable buffer.

use alloc::string::String;
use core::mem;

use super::capacity::{MeasureFn, select_measure_fn};
use crate::ascii::buffer::{Buffer, LARGE_INPUT_LEN};
use crate::ascii::copy_bytes;
use crate::percent::tables;
use crate::syntax::reference::check_len;
use crate::syntax::scheme::Scheme;
use crate::writer::op::{Effect, OperandKind, Operation, operations};
use crate::writer::state::State;
use crate::writer::{NextDelimiter, Writer, compute_step_capacity};
use crate::{EncodeSet, Error, ErrorKind, ValidationError, base64};

/// A URL under construction. `SCHEME_RULES` is whether scheme-specific rules may apply.
///
/// The builder stores the first error and skips all later steps, so that call sites need no branch.
/// To keep call sites small, the methods that run the steps are never inlined.
pub struct Builder<const SCHEME_RULES: bool> {
    /// The output of the direct path. After a switch to the general writer, `finish` reuses this
    /// allocation for the result.
    pub(super) output: String,
    /// The output of the general writer, or `None` on the direct path.
    pub(super) buffer: Option<Buffer>,
    pub(super) state: State,
    pub(super) error: Option<ValidationError>,
}

/// The index of a placeholder, and the delimiter that follows it in the template.
#[derive(Clone, Copy)]
pub struct PlaceholderInfo(pub u32, pub NextDelimiter);

impl<const SCHEME_RULES: bool> Builder<SCHEME_RULES> {
    /// Creates an empty builder that uses only the general writer, for a template whose scheme is
    /// `scheme`.
    #[inline]
    pub fn new(scheme: Scheme) -> Self {
        // If the template starts with literal text, inlining lets the compiler constant-fold the
        // first steps. After a base URL it cannot, and inlining would only enlarge each call site.
        if SCHEME_RULES {
            Self::new_out_of_line(scheme)
        } else {
            Self::new_inline(scheme)
        }
    }

    #[inline(never)]
    fn new_out_of_line(scheme: Scheme) -> Self {
        Self::new_inline(scheme)
    }

    #[inline]
    fn new_inline(scheme: Scheme) -> Self {
        Self {
            output: String::new(),
            buffer: Some(Buffer::new()),
            state: State::new(scheme),
            error: None,
        }
    }

    /// Runs the operation `O` on the literal `text`, with the general writer.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write_literal<O: Operation>(&mut self, text: &str) {
        // After inlining, `text.len()` is a constant, so the copy is a few move instructions.
        if const { matches!(O::OP.effect(), Effect::Copies) }
            && let Some(buffer) = &mut self.buffer
            && let Some(out) = buffer.as_stack_array(self.state.len, text.len() + 1)
        {
            let url = &mut Writer::new(out, &mut self.state, &tables::UNRESERVED);
            _ = O::run::<SCHEME_RULES>(url, text.as_bytes());
        } else if const { !matches!(O::OP.effect(), Effect::ChecksScheme) }
            || self.state.scheme.has_specific_rules()
        {
            self.write_literal_slow::<O>(text);
        }
    }

    #[inline(never)]
    pub(super) fn write_literal_slow<O: Operation>(&mut self, text: &str) {
        self.run_step::<O>(None, text.as_bytes(), &tables::UNRESERVED);
    }

    /// Calls `write` for each of `items` until an error occurs. Returns whether `items` was
    /// non-empty.
    #[inline]
    pub fn write_items<I: Iterator>(
        &mut self,
        items: I,
        mut write: impl FnMut(&mut Self, I::Item),
    ) -> bool {
        let mut has_items = false;
        for item in items {
            has_items = true;
            write(self, item);
            // Stop at the first error, because `items` may be infinite.
            if self.error.is_some() {
                break;
            }
        }
        has_items
    }

    /// Calls `write` for each of `items` like [`write_items`](Self::write_items), and runs the
    /// operation `O` on `separator` between items.
    #[inline]
    pub fn write_joined_items<O: Operation, I: Iterator>(
        &mut self,
        items: I,
        separator: &str,
        mut write: impl FnMut(&mut Self, I::Item),
    ) -> bool {
        self.write_items(items.enumerate(), |url, (index, item)| {
            if index > 0 {
                url.write_literal::<O>(separator);
            }
            write(url, item);
        })
    }

    /// Records an [`ErrorKind::EmptyList`] error for `placeholder`.
    pub fn reject_empty_list(&mut self, placeholder: PlaceholderInfo) {
        self.record_error(
            placeholder,
            ValidationError::from_kind(ErrorKind::EmptyList),
        );
    }

    /// Returns the URL, or the first error. `names` contains the name of each placeholder, by
    /// index.
    #[inline(never)]
    pub fn finish(&mut self, names: &'static [&'static str]) -> Result<String, Error> {
        if SCHEME_RULES && self.state.is_in_base64() {
            self.write_literal_slow::<operations::EndContent>("");
        }
        let (Some(buffer), state) = (&mut self.buffer, &self.state) else {
            return Ok(mem::take(&mut self.output));
        };
        if let Some(error) = self.error.or(check_len(state.scheme, state.len).err()) {
            return Err(error.into_error(names.get(state.placeholder_index)));
        }
        Ok(buffer.take_string(state.len, mem::take(&mut self.output)))
    }

    /// Runs the operation `O` on `value` with `set`, with the general writer.
    #[inline(never)]
    pub(super) fn write_bytes<O: Operation>(
        &mut self,
        placeholder: PlaceholderInfo,
        value: &[u8],
        set: &EncodeSet,
    ) {
        self.run_step::<O>(Some(placeholder), value, set);
    }

    pub(super) fn try_get_scheme(&self) -> Option<Scheme> {
        self.error.is_none().then_some(self.state.scheme)
    }

    #[cold]
    pub(super) fn record_error(
        &mut self,
        PlaceholderInfo(index, _): PlaceholderInfo,
        error: ValidationError,
    ) {
        if self.error.is_none() {
            (self.state.placeholder_index, self.error) = (index as usize, Some(error));
            // Switch to the general writer, because the direct path does not check `self.error`.
            self.buffer.get_or_insert_with(Buffer::new);
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_step<O: Operation>(
        &mut self,
        placeholder: Option<PlaceholderInfo>,
        input: &[u8],
        set: &EncodeSet,
    ) {
        let capacity = match const { O::OP.operand_kind() } {
            OperandKind::Binary => base64::compute_encoded_len(input.len()),
            _ => compute_step_capacity(
                input.len(),
                SCHEME_RULES && self.state.scheme.expands_newlines(),
            ),
        };
        let measure = const { select_measure_fn::<SCHEME_RULES>(O::OP.operand_kind()) };
        // Literal text reaches this function only if its inline copy was not possible, and scheme
        // checks are rare.
        let is_hot = const { !matches!(O::OP.effect(), Effect::Copies | Effect::ChecksScheme) };
        let (out, state): (&mut [u8], _) = if is_hot
            && let (Some(buffer), None) = (&mut self.buffer, self.error)
            && let Some(out) = buffer.as_stack_array(self.state.len, capacity)
        {
            (out, &mut self.state)
        } else {
            self.reserve_capacity(placeholder, input, set, (capacity, measure));
            let (Some(buffer), None) = (&mut self.buffer, self.error) else {
                return;
            };
            (buffer.as_mut_bytes(), &mut self.state)
        };
        let url = &mut Writer::<SCHEME_RULES>::new(out, state, set);
        if let Some(PlaceholderInfo(index, next)) = placeholder {
            url.start_placeholder(O::OP, index as usize, next);
        }
        // `Writer` methods are `const`, so they cannot use SIMD.
        #[cfg(feature = "simd")]
        if const { matches!(O::OP.operand_kind(), OperandKind::Binary) } {
            return base64::encode_bytes_simd(input, url.reserve_slice(capacity));
        }
        if const { matches!(O::OP.effect(), Effect::Encodes) } && !url.has_specific_rules() {
            url.state.len = set.write_bytes_fast(input, url.out, url.state.len);
        } else if let Err(error) = O::run(url, input) {
            self.error = Some(error);
        }
    }

    /// Reserves `capacity` more bytes in `buffer`, or the count that `measure` returns if `input`
    /// is large. If `buffer` is `None`, first creates it from the output of the direct path.
    ///
    /// Also checks the length limit, since only a URL that overflows the stack buffer can exceed
    /// it.
    #[inline(never)]
    fn reserve_capacity(
        &mut self,
        placeholder: Option<PlaceholderInfo>,
        input: &[u8],
        set: &EncodeSet,
        (capacity, measure): (usize, MeasureFn),
    ) {
        if self.error.is_some() {
            return;
        }
        let state = &mut self.state;
        let buffer = match &mut self.buffer {
            Some(buffer) => buffer,
            unused => {
                let (buffer, output) = (unused.insert(Buffer::new()), self.output.as_bytes());
                state.len = copy_bytes(output, buffer.reserve_bytes(0, output.len()), 0);
                buffer
            }
        };
        let mut try_reserve_input = || {
            check_len(state.scheme, state.len)?;
            // Reject a value that exceeds the length limit before reading any of its bytes.
            if let Some(PlaceholderInfo(index, _)) = placeholder {
                state.placeholder_index = index as usize;
                check_len(state.scheme, input.len())?;
            }
            let capacity = match input.len() {
                LARGE_INPUT_LEN.. => measure(input, set, state.scheme)?,
                _ => capacity,
            };
            buffer.reserve_bytes(state.len, capacity);
            Ok(())
        };
        self.error = try_reserve_input().err();
    }
}

/// Returns the error of `format_parsed_url!` for a host that the `url` crate rejects. That crate
/// does not report which label is invalid, so the error names a placeholder only if
/// `host_placeholders` has exactly one element.
pub fn create_punycode_error(host_placeholders: &'static [&'static str]) -> Error {
    let placeholder = host_placeholders
        .first()
        .filter(|_| host_placeholders.len() == 1);
    ValidationError::from_kind(ErrorKind::InvalidIdna).into_error(placeholder)
}
