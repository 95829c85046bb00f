//! Rejects a placeholder that is ambiguous in its context, and suggests a replacement for each
//! interpretation.

use urlenc_core::__private::compiler::{ConstError, Scheme};
use urlenc_core::ErrorKind;

use super::Invocation;
use super::components::{Components, TemplateStart};
use super::context::PlaceholderContext;
use super::ir::{Component, Modifier, Phase, QueryPosition};
use super::nested_url::NestedUrl;
use super::parse::ParsedTemplate;
use crate::diagnostic::{Diagnostic, Suggestion};

pub(super) const PRE_ENCODED: Suggestion = ("{_:raw}", "for pre-encoded text");
pub(super) const PRE_ENCODED_ABSOLUTE_PATH: Suggestion =
    ("{_:raw}", "for a pre-encoded path that starts with `/`");
const STARTS_PATH: &[Suggestion] = &[
    ("/{_}", "for one segment"),
    ("/{_:text}", "for one segment"),
    ("/{_:path}", "for several segments"),
    ("{_:path}", "for a path that starts with `/`"),
    PRE_ENCODED_ABSOLUTE_PATH,
    ("{_:text}", "to extend the preceding text"),
];
pub(super) const KEEP_SLASHES: Suggestion = ("{_:path}", "to keep slashes");
pub(super) const ENCODE_ALL: Suggestion = ("{_:text}", "to encode the entire value");
pub(super) const IN_PATH: &[Suggestion] = &[KEEP_SLASHES, PRE_ENCODED, ENCODE_ALL];

const BASE_PORT_HELP: &str =
    "put the port in the base URL, or write the scheme and host in the template";

/// Rejects a literal port after a base URL, as in `{base}:8080`. [`check_ambiguity`] rejects
/// `{base}:{port}`.
pub(super) fn check_literal_port(
    parsed: &ParsedTemplate,
    components: &Components,
) -> Result<(), Diagnostic> {
    let start = components.path.start;
    if components.template_start == TemplateStart::Base
        && matches!(parsed.masked[start..], [b':', b'0'..=b'9', ..])
    {
        let message = "invalid template: a number after the base URL and `:` looks like a port, but would extend the path";
        let help = format!(
            "{BASE_PORT_HELP}; if the number is part of the path, pass it to a `:text` placeholder"
        );
        let range = start..parsed.find_delimiter_or_end(start..components.path.end, b"/");
        return Err(Diagnostic::new(message, range, help));
    }
    Ok(())
}

pub(super) fn check_ambiguity(
    context: &PlaceholderContext,
    component: Component,
    invocation: Invocation,
) -> Result<(), Diagnostic> {
    if component == Component::Path && is_in_nested_brackets(context) {
        let error = ConstError::from_kind(ErrorKind::Ipv6InPath)
            .with_offset(context.placeholder.range.start);
        return Err(Diagnostic::from_const_error(error, context.parsed.text));
    }
    if (component, context.placeholder.modifier) == (Component::Host, Modifier::None)
        && context.completes_last_label()
    {
        return Err(create_last_label_error(context, invocation));
    }
    if (component, context.placeholder.modifier, invocation.phase)
        == (
            Component::Query(QueryPosition::InValue),
            Modifier::None,
            Phase::Runtime,
        )
        && let Some(url) = NestedUrl::from_context(context).filter(|url| !url.is_in_port)
    {
        return Err(url.create_ambiguity_error(context, invocation));
    }
    let ambiguity = match component {
        Component::Host | Component::Port => check_authority(context, component),
        _ if context.placeholder.modifier != Modifier::None => None,
        Component::Path => check_path(context),
        Component::Query(query_position) => check_query(context, query_position),
        _ => None,
    };
    ambiguity.map_or(Ok(()), Err)
}

fn check_authority(context: &PlaceholderContext, component: Component) -> Option<Diagnostic> {
    let host = context.components.host();
    let before = context.slice_text_before(&host);
    if before.starts_with(b"[") && !before.contains(&b']') {
        let help = "remove the brackets: they are added to an IPv6 address automatically";
        return Some(context.placeholder.create_ambiguity_error(
            "it is in brackets, which only an IPv6 address requires",
            &[],
            help,
        ));
    }
    // `node{n:text}` is allowed, but `example.com{x:text}` could produce `example.community`.
    let is_single_label = !before.contains(&b'.')
        && !context
            .parsed
            .has_placeholder_in(&(host.start..context.placeholder.range.start));
    let is_explicit = context.placeholder.modifier == Modifier::Text
        && (component == Component::Port || is_single_label);
    let extends_label = (component, context.placeholder.modifier)
        == (Component::Host, Modifier::None)
        && context.extends_later_label();
    (context.extends_host_or_port() && !is_explicit || extends_label).then(|| {
        context.placeholder.create_ambiguity_error(
            "the value could extend the host or port, or start the path",
            STARTS_PATH,
            "",
        )
    })
}

/// Returns the diagnostic for `worker-{id}`, where the value `1.other.example` would change the
/// domain.
fn create_last_label_error(context: &PlaceholderContext, invocation: Invocation) -> Diagnostic {
    let mut help = "for a domain, use one placeholder for the entire host".to_owned();
    if invocation.phase == Phase::Runtime {
        let arguments =
            invocation.format_arguments(context.parsed, context.components.host(), false);
        help += &format!(" and pass `format_args!({arguments})`");
    }
    let message =
        "it ends the last label of the host, so a `.` in the value would choose the domain";
    context.placeholder.create_ambiguity_error(
        message,
        &[("{_:text}", "for the end of one label")],
        &help,
    )
}

fn check_path(context: &PlaceholderContext) -> Option<Diagnostic> {
    const AS_IS_OR_ENCODED: &[Suggestion] = &[
        ("{_:raw}", "to keep delimiters and escapes"),
        ("{_:text}", "to encode the entire value"),
    ];
    let components = context.components;
    let before = context.slice_text_before(&components.path);
    let (message, suggestions, help): (_, &[Suggestion], _) = match components.template_start {
        TemplateStart::Base if before.is_empty() => {
            ("no `/` separates it from the base URL", STARTS_PATH, "")
        }
        TemplateStart::Base if before == b":" => (
            "after the base URL and `:` it looks like a port, but would extend the path",
            &[("{_:text}", "if the value is part of the path")],
            BASE_PORT_HELP,
        ),
        TemplateStart::Relative if before.is_empty() => (
            "it starts a relative URL, so the value may be intended to include a `/`",
            IN_PATH,
            "",
        ),
        TemplateStart::Scheme
            if before.is_empty()
                && context.ends_segment()
                && components.scheme.has_opaque_path() =>
        {
            (
                "it follows a scheme with no `//`, where an `@` or `:` in the value would be encoded",
                AS_IS_OR_ENCODED,
                "or use one placeholder for each part; for a host and a port, prepend a scheme such as `http://`",
            )
        }
        TemplateStart::Scheme if starts_host_in_path(before, components.scheme) => (
            "it is a host inside the path, so the `:` before a port would be encoded",
            AS_IS_OR_ENCODED,
            "",
        ),
        _ if context.follows_placeholder() => (
            "no `/` separates it from the preceding placeholder",
            IN_PATH,
            "",
        ),
        _ => return None,
    };
    Some(
        context
            .placeholder
            .create_ambiguity_error(message, suggestions, help),
    )
}

fn check_query(context: &PlaceholderContext, query_position: QueryPosition) -> Option<Diagnostic> {
    const SUGGESTIONS: &[Suggestion] = &[
        ("{_:pairs}", "for a map"),
        ("{_:raw}", "for an encoded query"),
        ("{_:text}", "for a name with no value"),
    ];
    let has_equals = || context.parsed.masked[context.find_pair_range()].contains(&b'=');
    (query_position == QueryPosition::WholePair || !has_equals()).then(|| {
        context.placeholder.create_ambiguity_error(
            "its query pair has no `=`, so an `=` or `&` in the value would be encoded",
            SUGGESTIONS,
            "",
        )
    })
}

/// Returns whether a host is expected after the partial `path` for `scheme`, such as `alice@` after
/// `sip:`, or `postgresql://` after `jdbc:`.
fn starts_host_in_path(path: &[u8], scheme: Scheme) -> bool {
    !path.starts_with(b"/")
        && (path.ends_with(b"://") || path.ends_with(b"@") && scheme.has_opaque_path())
}

/// Returns whether the placeholder in `context` is part of a bracketed IP address in an opaque
/// path, as in `sip:me@[{ip}]` or `jdbc:x://[fd00::{n}]/db`.
fn is_in_nested_brackets(context: &PlaceholderContext) -> bool {
    let components = context.components;
    let before = context.slice_text_before(&components.path);
    // `x` matches the masked bytes of a preceding placeholder.
    let is_in_address = |byte: &u8| byte.is_ascii_hexdigit() || b":.x".contains(byte);
    let start = before
        .iter()
        .rposition(|byte| !is_in_address(byte))
        .map_or(0, |index| index + 1);
    components.template_start == TemplateStart::Scheme
        && components.authority.is_none()
        && components.scheme.has_opaque_path()
        && matches!(before[..start], [b'['] | [.., b'/' | b'@' | b',', b'['])
}
