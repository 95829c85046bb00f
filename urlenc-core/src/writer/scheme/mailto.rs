//! Values in a `mailto:` URL (RFC 6068).

use super::value_syntax::ValueSyntax;
use crate::ValidationError;
use crate::ascii::eq_ignore_case;
use crate::syntax::path_query_fragment::Section;
use crate::writer::{NextDelimiter, Writer};

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value` as a complete address, a partial address, the body, or percent-encoded text.
    pub(super) const fn write_mailto_value(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let syntax = match self.state.section {
            Section::Path if self.is_complete_address() => ValueSyntax::Address,
            Section::Path => ValueSyntax::PartialAddress,
            Section::Query if self.is_in_body() => ValueSyntax::Body,
            _ => {
                self.encode_bytes(value);
                return Ok(());
            }
        };
        self.write_with_syntax(value, syntax)
    }

    /// Returns whether the current placeholder has a comma or a boundary of the path on each side.
    pub(super) const fn is_complete_address(&self) -> bool {
        matches!(self.written_path(), [] | [.., b','])
            && (matches!(self.next, NextDelimiter::Comma) || self.next.ends_path())
    }

    /// Returns whether the current query pair is `body`. The name is read from the output, because
    /// a value may have supplied it, as in `?{headers:pairs}`.
    const fn is_in_body(&self) -> bool {
        let pair = self.slice_output_from(self.state.pair_start);
        matches!(pair.first_chunk::<5>(), Some(name) if eq_ignore_case(name, b"body="))
    }
}
