//! Const evaluation of a compile-time macro call that has a non-literal input.
//!
//! The expansion computes the capacity that its steps require, runs them once in a buffer of that
//! size, and copies the result to an array of the exact length. An error causes a panic, which
//! rustc reports as a compile error.

pub(crate) mod argument;
pub(crate) mod constant;
pub(crate) mod error;
pub(crate) mod included_file;
pub(crate) mod limits;
pub(crate) mod step;

use self::step::ConstStep;
use crate::syntax::scheme::Scheme;

/// An evaluation result, stored at the start of an oversized buffer.
pub struct Output<Buffer: ?Sized = [u8]> {
    /// The length of the result.
    pub len: usize,
    buffer: Buffer,
}

/// Runs `steps` for a template whose scheme is `scheme`, and panics on an error. `CAPACITY` must be
/// the result of [`check_capacity`](limits::check_capacity) for `steps`.
#[inline]
#[track_caller]
pub const fn evaluate_steps<const CAPACITY: usize>(
    scheme: Scheme,
    steps: &[ConstStep],
) -> Output<[u8; CAPACITY]> {
    let mut buffer = [0; CAPACITY];
    match step::run_steps(scheme, steps, &mut buffer) {
        Ok(len) if len > limits::MAX_RESULT_LEN => panic!("{}", limits::RESULT_TOO_LONG),
        Ok(len) => Output { len, buffer },
        Err((error, index)) => error.panic_with_message(step::find_placeholder_name(steps, index)),
    }
}

impl Output {
    /// Copies the result to an array, so that the binary omits the unused capacity. `LEN` must
    /// equal `self.len`.
    pub const fn to_array<const LEN: usize>(&self) -> [u8; LEN] {
        match self.buffer.first_chunk() {
            Some(result) => *result,
            None => unreachable!(),
        }
    }
}
