//! The encoding of `mailto:` and `tel:` values, whose output may be longer than that of the encode
//! set alone.

use crate::ascii::copy_byte;
use crate::error::{bail, const_try};
use crate::percent::tables;
#[cfg(feature = "alloc")]
use crate::syntax::scheme::Scheme;
use crate::writer::Writer;
use crate::{EncodeSet, ValidationError};

/// The syntax that a scheme requires of a value.
#[derive(Clone, Copy)]
pub(super) enum ValueSyntax {
    /// A complete `mailto:` address (RFC 6068). Mail clients split it at an unencoded `@`.
    Address,
    /// Part of an address, such as the local part before a literal `@`.
    PartialAddress,
    /// The `body` of a message, in which each line must end in CRLF.
    Body,
    /// A telephone number (RFC 3966), which may not contain a space or a `/`, even if encoded.
    Number,
    /// A parameter after the number. Consumers do not decode the `+` of `;phone-context=+1`.
    TelParameter,
    /// A pair in the path, as in the `&body={}` that iOS uses.
    TelPair,
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Appends `value`, encoded according to `syntax`.
    pub(super) const fn write_with_syntax(
        &mut self,
        value: &[u8],
        syntax: ValueSyntax,
    ) -> Result<(), ValidationError> {
        self.state.len = const_try!(syntax.write_value(value, self.set, self.out, self.state.len));
        Ok(())
    }
}

impl ValueSyntax {
    /// Encodes `value` with `set` into `out[index..]`, and returns the end offset.
    const fn write_value(
        self,
        value: &[u8],
        set: &EncodeSet,
        out: &mut [u8],
        mut index: usize,
    ) -> Result<usize, ValidationError> {
        let default_set = &tables::UNRESERVED;
        let (mut rest, mut has_at_sign) = (value, false);
        while let [byte, after @ ..] = rest {
            let (set, byte) = match (self, *byte, after) {
                (Self::Address, b'@', _) if has_at_sign => {
                    bail!(SeveralAddresses, value.len() - rest.len())
                }
                (Self::Address, b'@', _)
                | (Self::Number, b'+' | b'(' | b')' | b'*', _)
                | (Self::TelParameter, b'+', _) => {
                    (index, rest) = (copy_byte(*byte, out, index), after);
                    has_at_sign = *byte == b'@';
                    continue;
                }
                (Self::Number, 0x80.., _) => bail!(PhoneCharacter, value.len() - rest.len()),
                (Self::Number, b' ' | b'/', _) => (default_set, b'-'),
                // `,` separates addresses and `&` separates pairs, so `default_set` encodes them
                // even if `set` would not.
                (Self::Address | Self::PartialAddress, b',', _)
                | (Self::Number | Self::TelParameter | Self::TelPair, b'&', _) => {
                    (default_set, *byte)
                }
                // Skips the CR of a CRLF, because the next arm writes CRLF for the LF.
                (Self::Body, b'\r', [b'\n', ..]) => {
                    rest = after;
                    continue;
                }
                (Self::Body, b'\r' | b'\n', _) => {
                    index = default_set.write_byte(b'\r', out, index);
                    (default_set, b'\n')
                }
                _ => (set, *byte),
            };
            (index, rest) = (set.write_byte(byte, out, index), after);
        }
        Ok(index)
    }
}

/// Returns the maximum encoded length of `byte` with `set` over all value syntaxes of `scheme`, or
/// 0 if `scheme` has none.
///
/// Runs the encoder itself, so that a capacity computed from the result is always sufficient.
#[cfg(feature = "alloc")]
pub(crate) fn compute_max_encoded_len(byte: u8, set: &EncodeSet, scheme: Scheme) -> usize {
    let syntaxes: &[ValueSyntax] = match scheme {
        Scheme::Mailto => &[
            ValueSyntax::Address,
            ValueSyntax::PartialAddress,
            ValueSyntax::Body,
        ],
        Scheme::Tel => &[
            ValueSyntax::Number,
            ValueSyntax::TelParameter,
            ValueSyntax::TelPair,
        ],
        _ => &[],
    };
    let measure_width = |syntax: &ValueSyntax| {
        syntax
            .write_value(&[byte], set, &mut [0; 8], 0)
            .unwrap_or(0)
    };
    syntaxes.iter().map(measure_width).fold(0, usize::max)
}

#[cfg(all(test, feature = "alloc"))]
#[test]
fn step_capacity_covers_longest_encoding() {
    for (scheme, expands_newlines) in [(Scheme::Mailto, true), (Scheme::Tel, false)] {
        let capacity = crate::writer::compute_step_capacity(1, expands_newlines)
            - crate::writer::compute_step_capacity(0, expands_newlines);
        let widths = (0..=255).map(|byte| compute_max_encoded_len(byte, &EncodeSet::ALL, scheme));
        assert_eq!(widths.max(), Some(capacity));
    }
}
