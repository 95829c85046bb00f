//! A compile-time macro call, represented as a list of steps. The procedural macro runs the steps
//! if all inputs are literals, and const evaluation runs them otherwise.

use super::argument::ConstArgument;
use super::constant::Constant;
use super::error::ConstError;
use crate::EncodeSet;
use crate::percent::tables;
use crate::syntax::host::LABEL;
use crate::syntax::punycode::{count_punycode_labels, extract_domain};
use crate::syntax::reference::check_len;
use crate::syntax::scheme::Scheme;
use crate::writer::op::{Effect, Op};
use crate::writer::state::State;
use crate::writer::{NextDelimiter, Writer};

/// One step of a compile-time macro call.
#[derive(Clone, Copy)]
pub enum ConstStep<'a> {
    /// Runs an operation on literal text, which is already encoded and may be empty.
    Literal(Op, &'a str),
    /// Runs an operation on the argument of a placeholder.
    Placeholder(Op, NextDelimiter, ConstArgument<'a>),
    /// Replaces the default encode set of the next placeholder, for a modifier such as `:rfc_path`.
    SelectSet(&'a EncodeSet),
    /// Encodes a value with an encode set. This is the only step of `encode!`.
    Encode(&'a EncodeSet, Constant<'a>),
    /// Rejects unvalidated Punycode, as the last step of `parsed_url!`. The field is the number of
    /// `xn--` labels that the macro validated, so any additional label is from a constant.
    CheckPunycode(usize),
}

/// Runs `steps`, writes the result to the start of `out`, and returns its length. `out` must have
/// the capacity that [`compute_capacity`](super::limits::compute_capacity) returns for `steps`. An
/// error includes the index of the placeholder whose value is invalid.
#[inline]
pub const fn run_steps(
    scheme: Scheme,
    mut steps: &[ConstStep],
    out: &mut [u8],
) -> Result<usize, (ConstError, usize)> {
    let state = &mut State::new(scheme);
    let (writer, mut index) = (&mut Writer::new(out, state, &tables::UNRESERVED), 0);
    let mut selected_set = None;
    while let [step, rest @ ..] = steps {
        let result = match step {
            ConstStep::Literal(op, text) => op.run(writer, text.as_bytes()),
            ConstStep::Placeholder(op, next, argument) => {
                let value = argument.value.as_bytes();
                writer.start_placeholder(*op, index, *next);
                let set = selected_set;
                (index, selected_set) = (index + 1, None);
                if is_copy_only(*op, value, writer) {
                    Op::Copy.run(writer, value)
                } else {
                    writer.set = match set {
                        Some(set) => set,
                        None => op.operand_kind().encode_set(),
                    };
                    match argument.find_error(*op, value, writer) {
                        Some(error) => return Err((error, writer.state.placeholder_index)),
                        None => op.run(writer, value),
                    }
                }
            }
            ConstStep::SelectSet(set) => {
                selected_set = Some(*set);
                Ok(())
            }
            ConstStep::Encode(set, value) => {
                return Ok(set.write_bytes(value.as_bytes(), writer.out, 0));
            }
            ConstStep::CheckPunycode(validated_count)
                if count_punycode_labels(extract_domain(writer.output())) > *validated_count =>
            {
                return Err((UNCHECKED_PUNYCODE, usize::MAX));
            }
            ConstStep::CheckPunycode(_) => Ok(()),
        };
        if let (Err(error), _) | (_, Err(error)) =
            (result, check_len(writer.state.scheme, writer.state.len))
        {
            return Err((
                ConstError::from_error(error),
                writer.state.placeholder_index,
            ));
        }
        steps = rest;
    }
    if writer.state.is_in_base64()
        && let Err(error) = Op::EndContent.run(writer, &[])
    {
        return Err((
            ConstError::from_error(error),
            writer.state.placeholder_index,
        ));
    }
    Ok(writer.state.len)
}

/// Returns whether `op` would write `value` to `writer` unchanged. Most constants are numbers or
/// simple names, which const evaluation copies in half the time needed to validate and encode them.
#[inline]
const fn is_copy_only(op: Op, value: &[u8], writer: &Writer<true>) -> bool {
    matches!(op.effect(), Effect::Encodes | Effect::WritesSegment)
        && matches!(value, [_, ..])
        && LABEL.skip_members(value, 0) == value.len()
        && !writer.has_specific_rules()
}

const UNCHECKED_PUNYCODE: ConstError = ConstError::new(
    "Punycode (`xn--`) in a host from a constant cannot be validated",
    "write that label in the literal and enable the feature `idna`, or call `Url::parse` on the result of `url!`",
);

/// Returns the name of the placeholder at `index` in `steps`. Returns `""` for a complete URL.
pub(super) const fn find_placeholder_name<'a>(
    mut steps: &[ConstStep<'a>],
    mut index: usize,
) -> &'a str {
    while let [step, rest @ ..] = steps {
        match step {
            ConstStep::Placeholder(.., argument) if index == 0 => return argument.name,
            ConstStep::Placeholder(..) => index -= 1,
            _ => {}
        }
        steps = rest;
    }
    ""
}
