//! Values in the path of a `tel:`, `sms:` or `fax:` URL (RFC 3966 and RFC 5724).

use super::value_syntax::ValueSyntax;
use crate::ValidationError;
use crate::ascii::find_byte;
use crate::error::{bail, const_try};
use crate::syntax::path::check_phone_number;
use crate::writer::Writer;

/// A section of a `tel:` path, which determines how a value is encoded.
#[derive(Clone, Copy)]
pub(super) enum TelPart {
    Number,
    /// The text after a `;`, up to any `&`.
    Parameters,
    /// The text after a `&`, as in the `&body=` that iOS uses.
    Pairs,
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value` in the current part of the path. A value in the number is trimmed first.
    pub(super) const fn write_tel_value(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        match self.state.specific.tel {
            TelPart::Number => {
                let text = value.trim_ascii_start();
                const_try!(self.write_with_syntax(text.trim_ascii_end(), ValueSyntax::Number), after value.len() - text.len());
                Ok(())
            }
            TelPart::Parameters => self.write_with_syntax(value, ValueSyntax::TelParameter),
            TelPart::Pairs => self.write_with_syntax(value, ValueSyntax::TelPair),
        }
    }

    /// Checks the pre-encoded text `path`, if it continues the number.
    pub(super) const fn check_raw_number(&self, path: &[u8]) -> Result<(), ValidationError> {
        if self.is_in_number() {
            return check_phone_number(path, 0);
        }
        Ok(())
    }

    /// Rejects a fragment immediately after the number, because a dialer would not receive the `#`
    /// of `*123#`.
    pub(super) const fn check_number_has_ended(&self) -> Result<(), ValidationError> {
        if self.is_in_number() {
            bail!(PhoneFragment);
        }
        Ok(())
    }

    /// Advances `state.specific.tel` to the next [`TelPart`] if the output from offset `start` on
    /// contains a `;` or a `&`. Only literal text, a base URL and a `:raw` value can contain them
    /// unencoded.
    pub(super) const fn update_tel_part(&mut self, start: usize) {
        let text = self.slice_output_from(start);
        if find_byte(text, b'&').is_some() {
            self.state.specific.tel = TelPart::Pairs;
        } else if self.is_in_number() && find_byte(text, b';').is_some() {
            self.state.specific.tel = TelPart::Parameters;
        }
    }

    const fn is_in_number(&self) -> bool {
        self.is_in_path() && matches!(self.state.specific.tel, TelPart::Number)
    }
}
