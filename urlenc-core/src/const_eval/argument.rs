//! Lints for placeholder values that are probably unintended. Rejecting a value for its content is
//! safe only at compile time, where the author sees the error and can add a modifier to the
//! placeholder.

use super::constant::Constant;
use super::error::ConstError;
use crate::ErrorKind;
use crate::ascii::class::HEXDIG;
use crate::writer::Writer;
use crate::writer::op::{Op, OperandKind};

/// The compile-time argument of a placeholder.
#[derive(Clone, Copy)]
pub struct ConstArgument<'a> {
    /// The placeholder's name in the source code.
    pub name: &'a str,
    /// The argument's value.
    pub value: Constant<'a>,
    /// The origin of `value`, which selects the lints that apply.
    pub origin: ValueOrigin,
}

/// How explicitly the macro call specifies a value.
#[derive(Clone, Copy, Debug)]
pub enum ValueOrigin {
    /// A constant, whose text is defined outside the macro call.
    Constant,
    /// A literal in the macro call. The byte order mark and trailing newline lints do not apply,
    /// because the source code shows those characters.
    Literal,
    /// A value in which every byte is data: its placeholder has `:text`, or it is in a form.
    Explicit,
}

const ALREADY_ENCODED: ConstError = ConstError::new(
    "value contains a `%XX` escape, so it may already be encoded",
    "add `:raw` to the placeholder if the value is encoded, or `:text` if the `%` is literal",
);
const ENCODED_USERINFO: ConstError = ConstError::new(
    "user name or password contains a `%XX` escape, so it may already be encoded",
    "pass the unencoded value, or add `:text` to the placeholder if the `%` is literal",
);
const AMBIGUOUS_BYTES: ConstError = ConstError::new(
    "value after `;base64,` is a byte string, which may or may not already be base64",
    "add `:base64` to the placeholder to encode the bytes, or `:text` if they are already base64",
);
const TRAILING_NEWLINE: ConstError = ConstError::new(
    "constant has a trailing newline, as the contents of a file do",
    "remove it with `.trim_ascii()`; in a component that is encoded, `:text` keeps every byte",
);
const BYTE_ORDER_MARK: ConstError = ConstError::new(
    "constant starts with a byte order mark, as the contents of a file may",
    "save the file without a byte order mark, since trimming keeps it; in a component that is encoded, `:text` keeps every byte",
);

impl ConstArgument<'_> {
    /// Returns the error, if any, that prevents `op` from writing this argument to `writer`.
    /// `bytes` is the content of `self.value`.
    #[inline]
    pub(super) const fn find_error(
        &self,
        op: Op,
        bytes: &[u8],
        writer: &Writer<true>,
    ) -> Option<ConstError> {
        let (operand_kind, is_bytes) =
            (op.operand_kind(), matches!(self.value, Constant::Bytes(_)));
        if is_bytes
            && let OperandKind::Verbatim | OperandKind::Base | OperandKind::PreEncoded =
                operand_kind
            && let Err(error) = core::str::from_utf8(bytes)
        {
            return Some(
                ConstError::from_kind(ErrorKind::InvalidUtf8).with_offset(error.valid_up_to()),
            );
        }
        // The placeholder specifies how to interpret the value, so no lint applies.
        if let (ValueOrigin::Explicit, _)
        | (_, OperandKind::Base | OperandKind::PreEncoded | OperandKind::Binary) =
            (self.origin, operand_kind)
        {
            return None;
        }
        if is_bytes && writer.state.is_in_base64() {
            return Some(AMBIGUOUS_BYTES);
        }
        // The content of a `data:` URL is often an entire file.
        let is_content = matches!(operand_kind, OperandKind::Data(_)) && writer.is_path_content();
        let is_constant = matches!(self.origin, ValueOrigin::Constant) && !is_content;
        match (bytes, operand_kind) {
            ([0xEF, 0xBB, 0xBF, ..], _) if is_constant => Some(BYTE_ORDER_MARK.with_offset(0)),
            ([text @ .., b'\r' | b'\n'], _) if is_constant => {
                Some(TRAILING_NEWLINE.with_offset(text.len()))
            }
            (_, OperandKind::Verbatim) => None,
            _ => find_escape(op, bytes),
        }
    }
}

const fn find_escape(op: Op, bytes: &[u8]) -> Option<ConstError> {
    let (mut index, end) = (0, bytes.len());
    while index < end {
        match bytes[index] {
            // Manually inlined: on 256 KiB of `%/%/…`, calls to `is_escape` exceed the const-eval
            // step limit.
            b'%' if index + 2 < end
                && HEXDIG.0[bytes[index + 1] as usize]
                && HEXDIG.0[bytes[index + 2] as usize] =>
            {
                return Some(match op {
                    Op::Userinfo => ENCODED_USERINFO.with_offset(index),
                    _ => ALREADY_ENCODED.with_offset(index),
                });
            }
            _ => index += 1,
        }
    }
    None
}
