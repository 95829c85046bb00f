//! `:raw` values: pre-encoded text whose percent-escapes are preserved. A `:raw` value is validated
//! like literal text, but may contain `&amp;`. At the end of the template, it may extend into the
//! query and the fragment.

use super::{NextDelimiter, Writer};
use crate::ValidationError;
use crate::ascii::{find_byte, slice_bytes};
use crate::error::{bail, const_try};
use crate::syntax::Strictness;
use crate::syntax::character::{self, trim_bom_and_newlines};
use crate::syntax::path::check_no_ip_literal;
use crate::syntax::path_query_fragment::{self, Section, SectionOffsets};

/// Validated pre-encoded text, split at the end of its placeholder's section.
struct SplitValue<'v> {
    /// The text in the placeholder's section.
    current: &'v [u8],
    /// The query, without its `?`.
    query: Option<&'v [u8]>,
    /// The fragment, without its `#`.
    fragment: Option<&'v [u8]>,
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value`, from a `:raw` placeholder in the path.
    pub(super) const fn write_raw_path(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        if self.is_path_content() {
            return self.write_raw_value(value);
        }
        self.state.forbidden_dot_segments |= self.select_forbidden_raw_dot_segments();
        let (text, trimmed_len) = trim_bom_and_newlines(value);
        let SplitValue {
            current: path,
            query,
            fragment,
        } = const_try!(self.split_raw_value(text, Section::Path), after trimmed_len);
        if let [first, ..] = path {
            // A `:raw` value can start a path or a query, so the base URL can be validated only
            // once `path` is known to be non-empty.
            if self.is_after_base() {
                const_try!(self.check_base_accepts_path(*first == b'/'));
            }
            const_try!(self.append_raw_path(path), after trimmed_len);
        }
        if query.is_some() || fragment.is_some() {
            const_try!(self.check_base_has_no_fragment());
            const_try!(self.end_path_early());
        }
        if let Some(pairs) = query {
            self.start_pair();
            self.encode_bytes(pairs);
        }
        self.append_raw_fragment(fragment)
    }

    /// Writes `value`, from a `:raw` placeholder, as the prefix of a relative URL. Its trailing `/`
    /// merges with a following `/`, as for a base URL.
    pub(super) const fn write_prefix(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.write_raw_path(value));
        self.state.base_end = Some(self.state.len);
        Ok(())
    }

    /// Writes `value`, from a `:raw` placeholder, in the query, the fragment, or the content of a
    /// `data:` URL.
    pub(super) const fn write_raw_value(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let (text, trimmed_len) =
            self.trim_raw_value(value, self.state.len == self.state.pair_start);
        if !text.is_empty() {
            self.record_raw_value();
        }
        const_try!(self.append_raw_after_path(text), after trimmed_len);
        Ok(())
    }

    /// Writes `value` as complete pairs, as in `?{query:raw}`. Writes nothing if `value` is empty
    /// after trimming.
    pub(super) const fn write_raw_pairs(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let (text, trimmed_len) = self.trim_raw_value(value, true);
        if !text.is_empty() {
            self.start_pair();
            const_try!(self.append_raw_after_path(text), after trimmed_len);
        }
        Ok(())
    }

    /// Trims a byte order mark and trailing newlines from `value`. If `starts_pair` is true, also
    /// trims a leading `?` or `&`, because an Azure signature has the form `?sv=1&sig=…`. Returns
    /// the remaining text and the number of bytes trimmed from the start.
    const fn trim_raw_value<'v>(&self, value: &'v [u8], starts_pair: bool) -> (&'v [u8], usize) {
        match trim_bom_and_newlines(value) {
            ([b'?' | b'&', rest @ ..], trimmed_len) if starts_pair && !self.is_path_content() => {
                (rest, trimmed_len + 1)
            }
            trimmed => trimmed,
        }
    }

    /// Validates and splits `text`, whose placeholder is in `section`.
    const fn split_raw_value<'v>(
        &self,
        text: &'v [u8],
        section: Section,
    ) -> Result<SplitValue<'v>, ValidationError> {
        // After a base URL, `&page=2` starts the query, like `?page=2`.
        let starts_query =
            matches!((section, text), (Section::Path, [b'&', ..])) && self.is_after_base();
        let sections = const_try!(self.check_raw_value(
            text,
            if starts_query {
                Section::Query
            } else {
                section
            }
        ));
        // `sections.query` is the offset of the `?` that ends the path, or else of the `#` or the
        // end of `text`.
        let section_end = if starts_query { 0 } else { sections.query };
        // In `/{rest:raw}/edit`, a value of `a?b` would move `/edit` into the query.
        if section_end < text.len() && !matches!(self.next, NextDelimiter::End) {
            bail!(RawLeavesPart, section_end);
        }
        Ok(SplitValue {
            current: slice_bytes(text, 0, section_end),
            query: strip_delimiter(slice_bytes(text, section_end, sections.fragment)),
            fragment: strip_delimiter(slice_bytes(text, sections.fragment, text.len())),
        })
    }

    const fn check_raw_value(
        &self,
        text: &[u8],
        section: Section,
    ) -> Result<SectionOffsets, ValidationError> {
        if !text.is_empty() && self.state.len == 0 {
            const_try!(character::check_start(text));
        }
        if !text.is_empty() && matches!(self.next, NextDelimiter::End) {
            const_try!(character::check_end(text));
        }
        path_query_fragment::check_sections(
            text,
            0,
            section,
            self.state.scheme,
            Strictness::Lenient,
        )
    }

    const fn append_raw_path(&mut self, path: &[u8]) -> Result<(), ValidationError> {
        if self.state.scheme.has_opaque_path() && !self.has_authority() {
            const_try!(check_no_ip_literal(path));
        }
        const_try!(self.check_raw_path(path));
        const_try!(self.check_no_colon(path));
        if path[0] == b'/' {
            self.merge_base_slash();
        }
        let start = self.state.len;
        self.encode_bytes(path);
        self.record_path_text(start);
        const_try!(self.check_boundary(start));
        self.check_dot_segments(start, self.select_forbidden_raw_dot_segments())
    }

    const fn append_raw_after_path(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        let is_in_fragment = matches!(self.state.section, Section::Fragment);
        let section = if is_in_fragment {
            Section::Fragment
        } else {
            Section::Query
        };
        let SplitValue {
            current, fragment, ..
        } = const_try!(self.split_raw_value(text, section));
        self.encode_bytes(current);
        // In `#{route:raw}?tab=1`, the value may have started the fragment's query already.
        if is_in_fragment && find_byte(current, b'?').is_some() {
            self.state.separator = Some(b'&');
        }
        self.append_raw_fragment(fragment)
    }

    const fn append_raw_fragment(
        &mut self,
        fragment: Option<&[u8]>,
    ) -> Result<(), ValidationError> {
        if let Some(fragment) = fragment {
            const_try!(self.start_fragment());
            self.encode_bytes(fragment);
        }
        Ok(())
    }
}

/// Returns the query or fragment `section` without its delimiter, or `None` if `section` is empty.
const fn strip_delimiter(section: &[u8]) -> Option<&[u8]> {
    match section {
        [_, rest @ ..] => Some(rest),
        [] => None,
    }
}
