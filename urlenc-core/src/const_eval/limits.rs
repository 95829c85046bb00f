//! Size limits that keep a macro call under the const-eval step limit of two million function calls
//! and loop iterations. [`MAX_INPUT_LEN`] bounds running the steps, and [`MAX_RESULT_LEN`] bounds
//! the UTF-8 validation of the result.

use super::constant::Constant;
use super::step::ConstStep;
use crate::writer::compute_step_capacity;
use crate::writer::op::OperandKind;

const KIB: usize = 1024;

pub(super) const MAX_INPUT_LEN: usize = 384 * KIB;
/// The weight of each byte of pre-encoded text, which is validated against more rules than other
/// values.
const PRE_ENCODED_WEIGHT: usize = 5;
/// The weight of a placeholder, excluding its value. Also covers an integer or `char` value.
const PLACEHOLDER_WEIGHT: usize = 160;
const INPUT_TOO_LONG: &str = "input is too long: the limit for a call with constants is 384 KiB, in \
    which pre-encoded text counts five times and each placeholder as 160 bytes\n  \
    help: use a literal, or the run-time functions and `format_url!`";

/// The maximum length of a result. Only newline expansion in a `mailto:` body can exceed it.
pub(super) const MAX_RESULT_LEN: usize = 1200 * KIB;
pub(super) const RESULT_TOO_LONG: &str =
    "result is too long: the limit with constants is 1,200 KiB";

/// Returns the buffer capacity required to run `steps`.
pub const fn compute_capacity(steps: &[ConstStep]) -> usize {
    // Each step may add a separator that is not in its input.
    compute_step_capacity(measure_weighted_len(steps) + steps.len(), true)
}

/// Returns the capacity required to run `steps`, like [`compute_capacity`]. Panics if their
/// weighted length exceeds `MAX_INPUT_LEN`.
#[inline]
#[track_caller]
pub const fn check_capacity(steps: &[ConstStep]) -> usize {
    match measure_weighted_len(steps) {
        weight @ ..=MAX_INPUT_LEN => compute_step_capacity(weight + steps.len(), true),
        _ => panic!("{}", INPUT_TOO_LONG),
    }
}

/// Returns the weighted length of the literal text and values in `steps`, to which
/// [`MAX_INPUT_LEN`] applies.
#[inline]
const fn measure_weighted_len(mut steps: &[ConstStep]) -> usize {
    let mut weight = 0;
    while let [step, rest @ ..] = steps {
        weight += match step {
            ConstStep::Literal(_, text) => text.len(),
            ConstStep::Placeholder(op, _, argument) => {
                let value = match (&argument.value, op.operand_kind()) {
                    (Constant::Inline(_), _) => 0,
                    (text, OperandKind::Base | OperandKind::PreEncoded) => {
                        PRE_ENCODED_WEIGHT * text.as_bytes().len()
                    }
                    (value, _) => value.as_bytes().len(),
                };
                PLACEHOLDER_WEIGHT + value
            }
            ConstStep::Encode(_, value) => value.as_bytes().len(),
            ConstStep::SelectSet(_) | ConstStep::CheckPunycode(_) => 0,
        };
        steps = rest;
    }
    weight
}
