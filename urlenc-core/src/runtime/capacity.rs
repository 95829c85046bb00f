//! Exact capacity calculation for large inputs. A small input reserves the worst-case capacity,
//! which avoids an extra pass. A large input is measured, so that memory use stays close to the
//! size of the result.

use crate::percent::encode::compute_capacity;
use crate::syntax::reference::Reference;
use crate::syntax::scheme::Scheme;
use crate::writer::op::OperandKind;
use crate::writer::scheme::value_syntax::compute_max_encoded_len;
use crate::{EncodeSet, ValidationError, base64};

/// A function that returns the capacity required for an input, given the encode set and the scheme
/// of its step.
pub(super) type MeasureFn = fn(&[u8], &EncodeSet, Scheme) -> Result<usize, ValidationError>;

/// Returns the [`MeasureFn`] for the operand kind `operand_kind`. The functions are separate so
/// that a binary links only those that it uses.
pub(super) const fn select_measure_fn<const SCHEME_RULES: bool>(
    operand_kind: OperandKind,
) -> MeasureFn {
    match operand_kind {
        // Validating first rejects an overlong `https:` base URL before any allocation.
        OperandKind::Base => |url, _, _| {
            Ok(Reference::Absolute
                .trim_and_check_url(url)?
                .compute_capacity())
        },
        OperandKind::Binary => |bytes, _, _| Ok(base64::compute_encoded_len(bytes.len())),
        OperandKind::Verbatim | OperandKind::PreEncoded | OperandKind::Data(_) => {
            measure_encoded_capacity::<SCHEME_RULES>
        }
    }
}

fn measure_encoded_capacity<const SCHEME_RULES: bool>(
    text: &[u8],
    set: &EncodeSet,
    scheme: Scheme,
) -> Result<usize, ValidationError> {
    // `compute_capacity(1)` includes one byte for a separator, as in `compute_step_capacity`.
    if !SCHEME_RULES {
        return Ok(set.measure_encoded_len(text) + compute_capacity(1));
    }
    let measure_width =
        |byte: u8| compute_max_encoded_len(byte, set, scheme).max(set.measure_encoded_len(&[byte]));
    let widths: [u8; 256] = core::array::from_fn(|byte| measure_width(byte as u8) as u8);
    let len: usize = text
        .iter()
        .map(|byte| usize::from(widths[usize::from(*byte)]))
        .sum();
    Ok(len + compute_capacity(1))
}
