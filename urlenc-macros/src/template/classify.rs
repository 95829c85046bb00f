//! Selects the operation for each placeholder from its modifier and its component.

use std::ops::Range;

use urlenc_core::__private::compiler::{NextDelimiter, Op, find_base64_start};

use super::ambiguity::check_ambiguity;
use super::components::{Components, TemplateStart};
use super::context::PlaceholderContext;
use super::ir::{Component, Modifier, Phase, Placeholder, QueryPosition};
use super::nested_url::NestedUrl;
use super::parse::ParsedTemplate;
use super::suggestions::select_macro_name;
use super::{Invocation, argument_lints};
use crate::diagnostic::Diagnostic;

pub(super) fn classify_placeholders(
    parsed: &ParsedTemplate,
    components: &Components,
    invocation: Invocation,
) -> Result<Vec<Placeholder>, Diagnostic> {
    let mut placeholders = Vec::new();
    for (index, placeholder) in parsed.placeholders.iter().enumerate() {
        let context = PlaceholderContext {
            parsed,
            components,
            placeholder,
            index,
        };
        let (component, binding) = (
            context.classify_component(),
            &invocation.bindings.placeholders[index],
        );
        context.check_modifier(component, invocation)?;
        // For `{base}{query}`, the argument lint has more specific help than the ambiguity check.
        if invocation.phase == Phase::Runtime
            && argument_lints::ends_with_word(&invocation.bindings.collect_names(index), &["query"])
        {
            argument_lints::check_argument(&context, component, invocation)?;
        }
        check_ambiguity(&context, component, invocation)?;
        argument_lints::check_argument(&context, component, invocation)?;
        placeholders.push(Placeholder {
            name: binding.name.clone(),
            argument: binding.argument,
            modifier: placeholder.modifier,
            component,
            op: context.select_op(component),
            next: context.find_next_delimiter(),
            delimiters: context.select_delimiters(component),
            uses_rfc_set: placeholder.uses_rfc_set(),
        });
    }
    Ok(placeholders)
}

impl PlaceholderContext<'_> {
    /// Rejects a modifier that is not allowed in `component` or in `phase`.
    fn check_modifier(
        &self,
        component: Component,
        invocation: Invocation,
    ) -> Result<(), Diagnostic> {
        let ParsedTemplate { text, masked, .. } = self.parsed;
        let base64 = (component == Component::Content)
            .then(|| Some(find_base64_start(masked)?..text.len()))
            .flatten();
        let (placeholder, modifier) = (self.placeholder.source, self.placeholder.modifier_name);
        let create_error =
            |message: &str, help: &str| self.placeholder.create_template_error(message, help);
        Err(match (self.placeholder.modifier, component) {
            (list, _) if list.is_list_modifier() && invocation.phase == Phase::CompileTime => create_error(
                &format!("list placeholder `{placeholder}` requires a run-time macro"),
                &format!("use `{}!`", select_macro_name(invocation.reference, Phase::Runtime)),
            )
            .with_runtime_recommendation(),
            _ if self.placeholder.uses_rfc_set() && component != Component::Path => create_error(
                &format!("modifier `:{modifier}` is allowed only in the path"),
                &format!(
                    "remove `:{modifier}`; to keep other characters, pass the result of `EncodeSet::display` at run time"
                ),
            ),
            (Modifier::None, _) | (Modifier::Raw, Component::Base) => return Ok(()),
            (Modifier::Base64, _) if base64.as_ref() == Some(&self.placeholder.range) => {
                return Ok(());
            }
            (Modifier::Base64, _) => create_error(
                "`:base64` must be the entire content of a `data:` URL, immediately after `;base64,`",
                "write it as in `data:image/png;base64,{image:base64}`",
            ),
            (Modifier::Comma, _) if base64.is_some() => create_error(
                "`:comma` is not allowed after `;base64,`, since a comma is not valid base64",
                "pass one value",
            ),
            (_, Component::Base) => create_error(
                &format!(
                    "modifier `:{modifier}` is not allowed on the base URL placeholder `{placeholder}`"
                ),
                &format!("remove `:{modifier}`"),
            ).with_counterpart_suggestion(),
            (Modifier::Text, _) => return Ok(()),
            (_, Component::Scheme) => create_error(
                &format!(
                    "modifier `:{modifier}` is not allowed on the scheme placeholder `{placeholder}`"
                ),
                &format!("remove `:{modifier}`"),
            ),
            (_, Component::MediaType) => create_error(
                &format!(
                    "modifier `:{modifier}` is not allowed in the media type, before the comma of a `data:` URL"
                ),
                &format!("remove `:{modifier}`"),
            ),
            (Modifier::Path | Modifier::Raw, _)
            | (Modifier::Comma, Component::Path | Component::Content | Component::Query(_))
            | (Modifier::Each | Modifier::Any, Component::Query(QueryPosition::WholeValue))
            | (Modifier::Pairs, Component::Query(QueryPosition::WholePair)) => return Ok(()),
            (Modifier::Segments, Component::Path) if self.starts_segment() => return Ok(()),
            (Modifier::Comma, Component::Host | Component::Port) => create_error(
                "`:comma` is not allowed in the host or port, since a URL has one host",
                "build the connection string with `format!`, and pass its values through `percent_encode`",
            ),
            (Modifier::Comma, _) => create_error(
                "`:comma` must be in the path or the query",
                "join the items into a string, and remove `:comma`",
            ),
            (Modifier::Segments, _) => create_error(
                "`:segments` must start a segment of the path, before any `?` or `#`",
                "write a list of segments as in `/{parts:segments}`",
            )
            .with_suggestions(&[("/{_:segments}", "to start a segment")]),
            (Modifier::Each | Modifier::Any, _) => create_error(
                "`:each` and `:any` repeat a query pair, so they must be its entire value",
                "write a repeated pair as in `?id={ids:each}`",
            )
            .with_suggestions(&[
                ("{_:segments}", "for one segment per item"),
                ("{_:comma}", "to join the items with commas"),
            ]),
            (Modifier::Pairs, _) => create_error(
                "`:pairs` must be an entire query pair",
                "write it as in `?{params:pairs}` or `?a=1&{params:pairs}`",
            ),
        })
    }

    fn find_next_delimiter(&self) -> NextDelimiter {
        match self.parsed.masked.get(self.placeholder.range.end) {
            None => NextDelimiter::End,
            Some(b'?' | b'#') => NextDelimiter::QueryOrFragment,
            Some(b'/') => NextDelimiter::Slash,
            Some(b':') => NextDelimiter::Colon,
            Some(b',') => NextDelimiter::Comma,
            Some(_) => NextDelimiter::Other,
        }
    }

    fn select_op(&self, component: Component) -> Op {
        let is_first = self.placeholder.range.start == 0;
        match (component, self.placeholder.modifier) {
            (Component::Base, _) => self.select_base_op(),
            (Component::Scheme, _) => Op::Scheme,
            (Component::Userinfo, _) => Op::Userinfo,
            (Component::Host, _) => self.select_host_op(),
            (Component::Port, _) => Op::Port,
            (Component::MediaType, _) => Op::MediaType,

            (Component::Path, Modifier::Raw) if is_first => Op::Prefix,
            (Component::Path, Modifier::Raw) => Op::RawPath,
            (Component::Path, Modifier::Path) => Op::Path,
            (Component::Path, Modifier::Segments) => Op::ListSegment,
            (Component::Path, Modifier::Text) if self.is_complete_segment() => Op::Segment,
            (Component::Path, Modifier::Text) => Op::PartialSegment,
            (Component::Path, Modifier::None) if self.is_complete_segment() => Op::StrictSegment,
            (Component::Path, _) => Op::PartialStrictSegment,

            (Component::Query(QueryPosition::WholePair), Modifier::Raw) => Op::RawPairs,
            (Component::Query(QueryPosition::WholePair), Modifier::Text) => Op::Flag,
            (Component::Query(QueryPosition::WholePair), Modifier::Path) => Op::PathFlag,
            (Component::Query(QueryPosition::InValue), Modifier::None)
                if NestedUrl::from_context(self).is_some_and(|url| url.is_in_port) =>
            {
                Op::Port
            }
            (_, Modifier::Base64) => Op::Base64,
            (_, Modifier::Raw) => Op::Raw,
            (_, Modifier::Path) => Op::NestedPath,
            _ => Op::Encode,
        }
    }

    fn select_base_op(&self) -> Op {
        let path = &self.components.path;
        // A `:raw` placeholder that spans the entire path may be empty or contain only a query.
        let has_path = match self.parsed.find_placeholders_in(path) {
            [placeholder] if placeholder.range == *path => placeholder.modifier != Modifier::Raw,
            _ => !path.is_empty(),
        };
        match self.parsed.masked.get(path.start) {
            Some(b'/') => Op::BaseBeforeSlash,
            _ if has_path => Op::BaseBeforePath,
            _ if path.end < self.parsed.text.len() => Op::BaseBeforeQuery,
            _ => Op::BaseBeforeAny,
        }
    }

    fn select_host_op(&self) -> Op {
        match self.placeholder.range == self.components.host() {
            true if self.placeholder.modifier == Modifier::Text => Op::HostOrRegName,
            true => Op::Host,
            false
                if self.extends_host_or_port()
                    || self.completes_last_label()
                    || self.extends_later_label() =>
            {
                Op::LabelSuffix
            }
            false if self.components.has_numeric_host(self.parsed) => Op::PartialIpv4,
            false => Op::PartialHost,
        }
    }

    fn select_delimiters(&self, component: Component) -> String {
        let components = self.components;
        // A colon in the first segment of a relative URL would be parsed as the scheme delimiter.
        let could_end_scheme = || {
            components.template_start == TemplateStart::Relative
                && !self.slice_text_before(&components.path).contains(&b'/')
        };
        let mut delimiters = match component {
            Component::Userinfo | Component::Host => ":@/?#",
            Component::Path if could_end_scheme() => "/?#;:",
            Component::Path => "/?#;",
            Component::Query(QueryPosition::WholeValue | QueryPosition::InValue) => "&+#;",
            Component::Query(_) => "&+#;=",
            Component::Fragment if !components.fragment_query.is_empty() => "#?",
            _ => "#",
        }
        .to_owned();
        // The template may contain pairs outside the query, as in `#token={}&state={}`.
        let has_pairs = |range: &Range<usize>| {
            range.contains(&self.placeholder.range.start)
                && self.parsed.masked[range.clone()].contains(&b'&')
        };
        if has_pairs(&components.path) || has_pairs(&components.fragment) {
            delimiters.push('&');
        }
        match self.placeholder.modifier {
            Modifier::Comma => delimiters + ",",
            Modifier::Path => delimiters + "/",
            _ => delimiters,
        }
    }
}
