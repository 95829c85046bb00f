//! The query and the fragment. Any pair may be omitted, so the writer selects each separator.

use super::Writer;
use super::state::State;
use crate::ValidationError;
use crate::error::const_try;
use crate::syntax::path_query_fragment::Section;

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Starts a query pair, and appends the literal `text`.
    #[inline]
    pub(super) const fn write_pair(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.start_pair();
        self.write_literal(text)
    }

    /// Writes the pending separator (`?` or `&`), if any, and records the start of a query pair.
    #[inline]
    pub(super) const fn start_pair(&mut self) {
        if let Some(separator) = self.state.start_pair(self.state.len) {
            self.push_byte(separator);
        }
    }

    /// Starts a form, which is a query with no `?` before its first pair.
    #[inline]
    pub(super) const fn start_form(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        self.state.separator = None;
        Ok(())
    }

    /// Starts the fragment, and appends the literal `text`.
    pub(super) const fn write_fragment(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.start_fragment());
        self.write_literal(text)
    }

    /// Writes the `#` that starts the fragment. A fragment may contain query pairs, as in
    /// `#/route?tab=1`.
    pub(super) const fn start_fragment(&mut self) -> Result<(), ValidationError> {
        const_try!(self.check_fragment_start());
        (self.state.section, self.state.separator) = (Section::Fragment, Some(b'?'));
        self.push_byte(b'#');
        Ok(())
    }

    /// Writes `value` as a complete pair, as in `?{flag:text}`. Omits the pair if `value` is empty.
    pub(super) const fn write_flag(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        if value.is_empty() {
            return Ok(());
        }
        self.start_pair();
        self.write_value(value)
    }
}

impl State {
    /// Records a query pair that follows `len` bytes of output. Returns the separator that the
    /// caller must write first, if any.
    #[inline]
    pub(crate) const fn start_pair(&mut self, len: usize) -> Option<u8> {
        let separator = self.separator;
        if matches!(self.section, Section::Path) {
            self.section = Section::Query;
        }
        self.pair_start = len + separator.is_some() as usize;
        self.separator = Some(b'&');
        separator
    }
}
