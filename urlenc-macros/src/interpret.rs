//! Evaluates steps during macro expansion, for input that consists only of literals.

use urlenc_core::__private::compiler::{
    self, ConstError, ConstStep, Constant, Scheme, ValidatedUrl, as_str,
};
use urlenc_core::EncodeSet;

/// Evaluates `steps` and returns the output, or an error and the index of the invalid placeholder.
pub(crate) fn interpret_steps(
    scheme: Scheme,
    steps: &[ConstStep],
) -> Result<String, (ConstError, usize)> {
    let mut out = vec![0; compiler::compute_capacity(steps)];
    let len = compiler::run_steps(scheme, steps, &mut out)?;
    Ok(as_str(&out[..len]).to_owned())
}

pub(crate) fn encode_bytes(set: &EncodeSet, bytes: &[u8]) -> String {
    interpret_steps(
        Scheme::Relative,
        &[ConstStep::Encode(set, Constant::Bytes(bytes))],
    )
    .unwrap_or_else(|_| unreachable!("encoding cannot fail"))
}

pub(crate) fn encode_validated_url(url: &ValidatedUrl) -> String {
    let mut out = vec![0; url.compute_capacity()];
    let len = url.write_url(&mut out);
    as_str(&out[..len]).to_owned()
}
