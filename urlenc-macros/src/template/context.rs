//! Determines the URL component of a placeholder and inspects the adjacent text.

use std::ops::Range;

use urlenc_core::__private::compiler::Scheme;

use super::components::{Components, TemplateStart, can_end_host};
use super::ir::{Component, Modifier, QueryPosition};
use super::parse::{ParsedPlaceholder, ParsedTemplate};

/// A placeholder and the template that contains it.
pub(super) struct PlaceholderContext<'a> {
    pub(super) parsed: &'a ParsedTemplate<'a>,
    pub(super) components: &'a Components,
    pub(super) placeholder: &'a ParsedPlaceholder<'a>,
    pub(super) index: usize,
}

impl PlaceholderContext<'_> {
    pub(super) fn classify_component(&self) -> Component {
        let Components {
            template_start,
            scheme,
            path,
            fragment,
            ..
        } = self.components;
        let start = self.placeholder.range.start;
        match template_start {
            TemplateStart::Base if start == 0 => Component::Base,
            TemplateStart::SchemePlaceholder if start == 0 => Component::Scheme,
            _ if start < self.components.host().start => Component::Userinfo,
            _ if start < self.components.host().end => Component::Host,
            _ if start < path.start => Component::Port,
            _ if start < path.end && *scheme != Scheme::Data => Component::Path,
            _ if start < path.end && self.slice_text_before(path).contains(&b',') => {
                Component::Content
            }
            _ if start < path.end => Component::MediaType,
            _ if fragment.contains(&start) => Component::Fragment,
            _ => Component::Query(self.classify_query_position()),
        }
    }

    fn classify_query_position(&self) -> QueryPosition {
        let pair = self.find_pair_range();
        let equals = self.parsed.find_delimiter_or_end(pair.clone(), b"=");
        // A `:raw` name may contain other pairs, which must not be omitted or repeated with this
        // pair.
        let name_placeholders = self.parsed.find_placeholders_in(&(pair.start..equals));
        let has_raw_name = name_placeholders
            .iter()
            .any(|placeholder| placeholder.modifier == Modifier::Raw);
        match &self.placeholder.range {
            range if *range == pair => QueryPosition::WholePair,
            range if range.start < equals => QueryPosition::InName,
            range if *range == (equals + 1..pair.end) && !has_raw_name => QueryPosition::WholeValue,
            _ => QueryPosition::InValue,
        }
    }

    /// Returns the masked text of `component` before the placeholder.
    pub(super) fn slice_text_before(&self, component: &Range<usize>) -> &[u8] {
        &self.parsed.masked[component.start..self.placeholder.range.start]
    }

    /// Returns the masked text of `component` after the placeholder.
    pub(super) fn slice_text_after(&self, component: &Range<usize>) -> &[u8] {
        &self.parsed.masked[self.placeholder.range.end..component.end]
    }

    /// Returns the range of the query pair that contains the placeholder, excluding the separator.
    pub(super) fn find_pair_range(&self) -> Range<usize> {
        let Components {
            query,
            fragment_query,
            ..
        } = self.components;
        let query = if query.contains(&self.placeholder.range.start) {
            query
        } else {
            fragment_query
        };
        let separator = self
            .slice_text_before(query)
            .iter()
            .rposition(|byte| *byte == b'&');
        query.start + separator.unwrap_or(0) + 1
            ..self
                .parsed
                .find_delimiter_or_end(self.placeholder.range.end..query.end, b"&")
    }

    /// Returns whether the placeholder ends a host or port that is already complete, as in
    /// `example.com{x}`.
    pub(super) fn extends_host_or_port(&self) -> bool {
        let before = self.slice_text_before(&self.components.host());
        (self.ends_host() || self.placeholder.range.end == self.components.path.start)
            && before.last().is_some_and(|byte| can_end_host(*byte))
    }

    /// Returns whether the placeholder ends the host after a `-` or `_`, as in `worker-{id}`.
    pub(super) fn completes_last_label(&self) -> bool {
        self.ends_host()
            && matches!(
                self.slice_text_before(&self.components.host()),
                [.., b'-' | b'_']
            )
    }

    /// Returns whether the placeholder, which is in the host, follows a literal letter or digit in
    /// a label after the first, as in `example.com{path}.json`.
    pub(super) fn extends_later_label(&self) -> bool {
        let before = self.slice_text_before(&self.components.host());
        before.contains(&b'.')
            && before.last().is_some_and(|byte| can_end_host(*byte))
            && !self.follows_placeholder()
    }

    /// Returns whether the placeholder ends the host, ignoring a trailing `.`.
    fn ends_host(&self) -> bool {
        let rest = self
            .parsed
            .masked
            .get(self.placeholder.range.end..self.components.host().end);
        matches!(rest, Some([] | [b'.']))
    }

    /// Returns whether the placeholder immediately follows another placeholder.
    pub(super) fn follows_placeholder(&self) -> bool {
        let previous = self.parsed.placeholders[..self.index].last();
        previous.is_some_and(|previous| previous.range.end == self.placeholder.range.start)
    }

    pub(super) fn is_complete_segment(&self) -> bool {
        self.starts_segment() && self.ends_segment()
    }

    pub(super) fn starts_segment(&self) -> bool {
        match self.slice_text_before(&self.components.path) {
            [] => {
                self.components.template_start != TemplateStart::Base
                    && !self.components.requires_absolute_path()
            }
            [.., last] => *last == b'/',
        }
    }

    /// Returns whether the placeholder ends a path segment. A `;` also terminates a segment,
    /// because Java servers parse `/users/..;v=1` as `/users/..`.
    pub(super) fn ends_segment(&self) -> bool {
        matches!(
            self.slice_text_after(&self.components.path),
            [] | [b'/' | b';', ..]
        )
    }
}
