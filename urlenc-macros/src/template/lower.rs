//! Lowers a validated template to writer steps, and percent-encodes its literal text.

use std::ops::Range;

use urlenc_core::__private::compiler::{Effect, Op, PRE_ENCODED_SET, Scheme};

use super::ClassifiedTemplate;
use super::components::{Components, TemplateStart};
use super::ir::{Component, Modifier, Placeholder, QueryPosition, Step};
use super::parse::ParsedTemplate;
use crate::interpret;

/// Returns the steps for `template`. `dummy_url` is the result of `validate_template(template)`.
pub(super) fn lower_template(template: &ClassifiedTemplate, dummy_url: &[u8]) -> Vec<Step> {
    let ClassifiedTemplate {
        parsed,
        components,
        placeholders,
    } = template;
    let mut lowering = Lowering {
        parsed,
        components,
        placeholders,
        steps: Vec::new(),
    };
    match components.template_start {
        TemplateStart::Base => lowering.steps.push(Step::Placeholder(0)),
        TemplateStart::Scheme | TemplateStart::SchemePlaceholder => {
            lowering.lower_scheme_and_authority(dummy_url)
        }
        TemplateStart::Relative => {}
    }
    lowering.lower_path();
    if components.template_start == TemplateStart::Base && !components.query.is_empty() {
        lowering.push_literal(Op::StartQuery, 0..0);
    }
    lowering.lower_query(components.query.clone());
    if !components.fragment.is_empty() {
        lowering.lower_after_delimiter(Op::Fragment, components.fragment.clone());
        lowering.lower_query(components.fragment_query.clone());
    }
    lowering.steps
}

struct Lowering<'a> {
    parsed: &'a ParsedTemplate<'a>,
    components: &'a Components,
    placeholders: &'a [Placeholder],
    steps: Vec<Step>,
}

impl Lowering<'_> {
    fn lower_scheme_and_authority(&mut self, dummy_url: &[u8]) {
        let (host, port) = (self.components.host(), self.components.port());
        let Some(authority) = self.components.authority else {
            return self.push_literal(Op::StartPath, 0..self.components.path.start);
        };
        let mut start = 0;
        if self.components.template_start == TemplateStart::SchemePlaceholder {
            let dummy_authority =
                String::from_utf8_lossy(&dummy_url[authority.start..authority.end]);
            self.steps.extend([
                Step::Placeholder(0),
                Step::Literal(Op::CheckAuthority, dummy_authority.into_owned()),
            ]);
            start = authority.start;
        }
        let is_ipv4 = self.components.has_numeric_host(self.parsed);
        let end_host = if is_ipv4 { Op::EndIpv4 } else { Op::EndHost };
        // If a placeholder is only part of the host or port, validate that component after it is
        // completely written.
        for (range, literal_op, end_op) in [
            (host, Op::HostLiteral, end_host),
            (port, Op::Copy, Op::EndPort),
        ] {
            let placeholders = self.parsed.find_placeholders_in(&range);
            if placeholders
                .first()
                .is_some_and(|placeholder| placeholder.range != range)
            {
                self.lower_with_final_op(Op::StartComponent, start..range.start);
                self.lower_pieces(literal_op, range.clone());
                self.push_literal(end_op, 0..0);
                start = range.end;
            }
        }
        self.lower_with_final_op(Op::EndAuthority, start..authority.end);
    }

    fn lower_path(&mut self) {
        let Components {
            template_start,
            scheme,
            path,
            ..
        } = self.components;
        // Whether the current segment contains a value and has not been validated yet.
        let mut is_segment_open = false;
        let mut is_in_content = false;
        for (text, placeholder) in self.parsed.split_pieces(path.clone()) {
            let end = self.parsed.find_delimiter_or_end(text.clone(), b"/;");
            if is_segment_open {
                self.push_nonempty_literal(Op::PathLiteral, text.start..end);
                self.push_nonempty_literal(Op::EndSegment, end..text.end);
                is_segment_open = end == text.end;
            } else {
                self.push_nonempty_literal(self.select_path_literal_op(&text), text);
            }
            if let Some(index) = placeholder {
                let Placeholder {
                    op,
                    modifier,
                    component,
                    ..
                } = self.placeholders[index];
                // A `:base64` placeholder is always in base64 content, so it needs no
                // `StartContent`.
                if component == Component::Content
                    && !std::mem::replace(&mut is_in_content, true)
                    && modifier != Modifier::Base64
                {
                    self.push_literal(Op::StartContent, 0..0);
                }
                self.steps.push(Step::Placeholder(index));
                is_segment_open = op.effect() == Effect::OpensSegment;
            }
        }
        if is_segment_open {
            self.push_literal(Op::EndSegment, 0..0);
        }
        // A value may have ended the media type with `;base64`.
        if *scheme == Scheme::Data && !is_in_content && !self.placeholders.is_empty() {
            self.push_literal(Op::StartContent, 0..0);
        }
        // With a base URL, the start of the path belongs to the base URL and is already validated.
        if *template_start != TemplateStart::Base && scheme.needs_end_path() {
            self.push_literal(Op::EndPath, 0..0);
        }
    }

    /// Returns the operation for the literal text in `range`, which is not in a segment opened by a
    /// value: `Op::PathLiteral` if the writer must inspect the text, and otherwise `Op::Copy`.
    fn select_path_literal_op(&self, range: &Range<usize>) -> Op {
        let Components {
            template_start,
            scheme,
            path,
            ..
        } = self.components;
        let text = &self.parsed.masked[range.clone()];
        // Whether this text could be parsed as part of a host depends on the preceding values.
        let could_join_host = range.start == path.start
            && (text.starts_with(b"//")
                || *template_start == TemplateStart::Base && !text.starts_with(b"/"));
        if could_join_host
            || self
                .parsed
                .find_delimiter_or_end(range.clone(), scheme.tracked_delimiters())
                < range.end
        {
            Op::PathLiteral
        } else {
            Op::Copy
        }
    }

    /// Lowers the pairs in `query`. Pairs without placeholders are never omitted, so consecutive
    /// literal pairs are merged into one step.
    fn lower_query(&mut self, query: Range<usize>) {
        let mut start = query.start;
        while start < query.end {
            let end = match self
                .parsed
                .find_placeholders_in(&(start..query.end))
                .first()
            {
                None => query.end,
                Some(placeholder) => {
                    let before = &self.parsed.masked[start + 1..placeholder.range.start];
                    match before.iter().rposition(|byte| *byte == b'&') {
                        Some(separator) => start + 1 + separator,
                        None => self
                            .parsed
                            .find_delimiter_or_end(placeholder.range.end..query.end, b"&"),
                    }
                }
            };
            let indexes = self.parsed.find_placeholder_indexes_in(&(start..end));
            match &self.placeholders[indexes.clone()] {
                // The operation of a `WholePair` placeholder writes the `?` or `&` separator,
                // unless the value is empty.
                [placeholder]
                    if placeholder.component == Component::Query(QueryPosition::WholePair)
                        && placeholder.modifier != Modifier::Comma =>
                {
                    self.steps.push(Step::Placeholder(indexes.start));
                }
                _ => self.lower_after_delimiter(Op::Pair, start..end),
            }
            start = end;
        }
    }

    /// Lowers the query pair or fragment in `range`. `op` writes the leading delimiter.
    fn lower_after_delimiter(&mut self, op: Op, range: Range<usize>) {
        let placeholders = self.parsed.find_placeholders_in(&range);
        let first_placeholder_start = placeholders
            .first()
            .map_or(range.end, |placeholder| placeholder.range.start);
        self.push_literal(op, range.start + 1..first_placeholder_start);
        self.lower_pieces(Op::Copy, first_placeholder_start..range.end);
    }

    /// Lowers `range`, using `op` for the literal text after the last placeholder.
    fn lower_with_final_op(&mut self, op: Op, range: Range<usize>) {
        let placeholders = self.parsed.find_placeholders_in(&range);
        let last_literal_start = placeholders
            .last()
            .map_or(range.start, |placeholder| placeholder.range.end);
        self.lower_pieces(Op::Copy, range.start..last_literal_start);
        self.push_literal(op, last_literal_start..range.end);
    }

    /// Lowers each placeholder in `range`, using `op` for the literal text around the placeholders.
    fn lower_pieces(&mut self, op: Op, range: Range<usize>) {
        for (text, placeholder) in self.parsed.split_pieces(range) {
            self.push_nonempty_literal(op, text);
            self.steps.extend(placeholder.map(Step::Placeholder));
        }
    }

    /// Calls [`push_literal`](Self::push_literal) with `op` and `range`, unless `range` is empty.
    fn push_nonempty_literal(&mut self, op: Op, range: Range<usize>) {
        if !range.is_empty() {
            self.push_literal(op, range);
        }
    }

    fn push_literal(&mut self, op: Op, range: Range<usize>) {
        // The host needs no encoding, and the brackets of an IPv6 address must be preserved.
        let host = self.components.host();
        let [start, end] = [host.start, host.end].map(|index| index.clamp(range.start, range.end));
        let encode_range = |range: Range<usize>| {
            let mut text = self.parsed.text[range].to_owned();
            if text.contains('{') || text.contains('}') {
                text = text.replace("{{", "{").replace("}}", "}");
            }
            if text.is_empty() {
                text
            } else {
                interpret::encode_bytes(&PRE_ENCODED_SET, text.as_bytes())
            }
        };
        let text = encode_range(range.start..start)
            + &self.parsed.text[start..end]
            + &encode_range(end..range.end);
        self.steps.push(Step::Literal(op, text));
    }
}
