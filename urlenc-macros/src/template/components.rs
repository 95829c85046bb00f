//! Locates the URL components of a template. `urlenc-core` validates their contents.

use std::ops::Range;

use urlenc_core::__private::compiler::{Authority, Reference, Scheme, is_number};

use super::Invocation;
use super::ir::{Modifier, Phase};
use super::parse::ParsedTemplate;
use crate::diagnostic::Diagnostic;

pub(super) struct Components {
    pub(super) template_start: TemplateStart,
    pub(super) scheme: Scheme,
    pub(super) authority: Option<Authority>,
    pub(super) path: Range<usize>,
    /// The query range, including the leading `?`, or the equivalent `&` after a base URL.
    pub(super) query: Range<usize>,
    /// The fragment range, including the leading `#` and excluding `fragment_query`.
    pub(super) fragment: Range<usize>,
    /// The range of a query within the fragment, such as `?tab=1` in `#/route?tab=1`.
    pub(super) fragment_query: Range<usize>,
}

/// The kind of the first component of a template.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TemplateStart {
    Scheme,
    SchemePlaceholder,
    Base,
    Relative,
}

impl Components {
    pub(super) fn parse(
        parsed: &ParsedTemplate,
        invocation: Invocation,
    ) -> Result<Self, Diagnostic> {
        let (masked, end) = (parsed.masked.as_slice(), parsed.masked.len());
        let template_start = match parsed.placeholders.first() {
            _ if invocation.reference == Reference::Relative => TemplateStart::Relative,
            Some(placeholder) if placeholder.range.start > 0 => TemplateStart::Scheme,
            Some(placeholder) if masked[placeholder.range.end..].starts_with(b"://") => {
                TemplateStart::SchemePlaceholder
            }
            Some(_) => TemplateStart::Base,
            None => TemplateStart::Scheme,
        };
        let (scheme, authority, path) = match template_start {
            TemplateStart::Relative => (Scheme::Relative, None, 0),
            TemplateStart::Base => (Scheme::Dynamic, None, parsed.placeholders[0].range.end),
            TemplateStart::Scheme | TemplateStart::SchemePlaceholder => {
                parse_scheme_and_authority(parsed, template_start, invocation)?
            }
        };
        let query = match masked.get(path) {
            Some(b'&') if template_start == TemplateStart::Base => path,
            // The content of a `data:` URL has no query.
            _ if scheme == Scheme::Data => parsed.find_delimiter_or_end(path..end, b"#"),
            _ => parsed.find_delimiter_or_end(path..end, b"?#"),
        };
        let fragment = parsed.find_delimiter_or_end(query..end, b"#");
        let fragment_query = parsed.find_delimiter_or_end(fragment..end, b"?");
        Ok(Self {
            template_start,
            scheme,
            authority,
            path: path..query,
            query: query..fragment,
            fragment: fragment..fragment_query,
            fragment_query: fragment_query..end,
        })
    }

    pub(super) fn host(&self) -> Range<usize> {
        self.authority
            .map_or(0..0, |authority| authority.host_start..authority.host_end)
    }

    /// Returns the range of the port, excluding the `:`.
    pub(super) fn port(&self) -> Range<usize> {
        match self.authority {
            Some(Authority { host_end, end, .. }) if host_end < end => host_end + 1..end,
            _ => self.host().end..self.host().end,
        }
    }

    /// Returns whether the host in `parsed` has at least one literal label and only numeric literal
    /// text, as in `192.168.1.{n}`.
    pub(super) fn has_numeric_host(&self, parsed: &ParsedTemplate) -> bool {
        let iter_labels = || {
            parsed.text[self.host()]
                .split('.')
                .filter(|label| !label.is_empty())
        };
        // Splitting at braces alternates between literal text and placeholders.
        let is_numeric = |label: &str| {
            label
                .split(['{', '}'])
                .step_by(2)
                .all(|text| is_number(text.as_bytes()))
        };
        iter_labels().any(|label| !label.contains('{')) && iter_labels().all(is_numeric)
    }

    /// Returns whether the path must start with `/`.
    pub(super) fn requires_absolute_path(&self) -> bool {
        self.authority.is_some() || self.scheme == Scheme::File
    }
}

/// Returns the scheme of `parsed`, its authority if present, and the start offset of its path.
fn parse_scheme_and_authority(
    parsed: &ParsedTemplate,
    template_start: TemplateStart,
    invocation: Invocation,
) -> Result<(Scheme, Option<Authority>, usize), Diagnostic> {
    let masked = parsed.masked.as_slice();
    let colon = parsed.find_delimiter_or_end(0..masked.len(), b":/?#");
    let has_colon = masked.get(colon) == Some(&b':');
    if template_start == TemplateStart::Scheme && parsed.has_placeholder_in(&(0..colon)) {
        let placeholder = &parsed.placeholders[0];
        let prefix = &parsed.text[..placeholder.range.start];
        if prefix.ends_with('+') && !masked[colon..].starts_with(b"://") {
            return Err(placeholder.create_template_error(
                "literal text before a base URL or scheme placeholder would change the scheme",
                &format!("build the URL without `{prefix}`, then prepend it with `format!(\"{prefix}{{url}}\")`"),
            ));
        } else if has_colon {
            return Err(placeholder.create_template_error(
                &format!(
                    "placeholder `{}` before the first `:` must be the entire scheme",
                    placeholder.source
                ),
                &format_partial_scheme_help(parsed, colon, invocation),
            ));
        }
    }
    if !has_colon {
        return Ok((Scheme::Other, None, 0));
    }
    let scheme = match template_start {
        TemplateStart::SchemePlaceholder => Scheme::Dynamic,
        _ => Scheme::from_name(&masked[..colon]),
    };
    if !masked[colon..].starts_with(b"://") {
        return Ok((scheme, None, colon + 1));
    }
    let authority = parse_authority(parsed, colon + "://".len(), scheme)?;
    Ok((scheme, Some(authority), authority.end))
}

/// Returns the help for a template whose scheme, which ends at offset `colon`, is only partly a
/// placeholder.
fn format_partial_scheme_help(
    parsed: &ParsedTemplate,
    colon: usize,
    invocation: Invocation,
) -> String {
    // Without a `//`, the scheme and its colon can be a base URL.
    let (start, end) = match &parsed.masked[colon..] {
        [b':', b'/', b'/', ..] => ("`{}://`", colon),
        _ => ("the base URL placeholder `{}`", colon + 1),
    };
    match invocation.phase {
        Phase::Runtime => format!(
            "start with {start}, and pass `format_args!({})`",
            invocation.format_arguments(parsed, 0..end, false)
        ),
        Phase::CompileTime => {
            format!("start with {start}, and pass the entire scheme as one constant")
        }
    }
}

/// Returns whether `prefix`, which is the name of `scheme` and `://`, is conventionally followed by
/// an absolute path, as in `unix:///run/app.sock`. In `myapp://item/7`, the first segment is a
/// host.
fn has_empty_authority(prefix: &str, scheme: Scheme) -> bool {
    let transport = prefix
        .trim_end_matches("://")
        .rsplit('+')
        .next()
        .unwrap_or_default();
    let is_transport = |name: &&str| transport.eq_ignore_ascii_case(name);
    scheme == Scheme::Dynamic || ["file", "ipc", "sqlite", "unix"].iter().any(is_transport)
}

/// Parses the authority at offset `start` of `parsed`. A `:path` or `:raw` placeholder terminates
/// the authority, as in `https://example.com{rest:raw}`.
fn parse_authority(
    parsed: &ParsedTemplate,
    start: usize,
    scheme: Scheme,
) -> Result<Authority, Diagnostic> {
    let authority = Authority::from_text(&parsed.masked, start);
    let placeholders = parsed.find_placeholders_in(&(start..authority.end));
    let Some(placeholder) = placeholders
        .iter()
        .find(|placeholder| matches!(placeholder.modifier, Modifier::Path | Modifier::Raw))
    else {
        return Ok(authority);
    };
    let end = placeholder.range.start;
    // The placeholder may follow a host, or an empty authority as in `file://{p:path}`.
    let is_complete = if end == start {
        placeholder.modifier == Modifier::Path && has_empty_authority(&parsed.text[..start], scheme)
    } else {
        can_end_host(parsed.masked[end - 1])
    };
    if is_complete && end >= authority.host_start {
        return Ok(Authority::from_text(&parsed.masked[..end], start));
    }
    let help = if end == start {
        let prefix = if scheme == Scheme::Dynamic {
            "{scheme}://"
        } else {
            &parsed.text[..start]
        };
        &format!(
            "for a host and a path in one value, write `encode_url(&format!(\"{prefix}{{rest}}\"))`, or use `concat!` at compile time"
        )
    } else {
        "to start from pre-encoded text, use it as the base URL, as in `{base}/users`"
    };
    let mut diagnostic = placeholder.create_template_error(
        &format!(
            "modifier `:{}` is not allowed in the authority (userinfo, host and port)",
            placeholder.modifier_name
        ),
        help,
    );
    if end == start {
        diagnostic = diagnostic.with_runtime_recommendation();
    }
    Err(diagnostic.with_suggestions(match scheme {
        _ if placeholder.range != (authority.host_start..authority.host_end) => {
            &[("{_}", VALUE_PURPOSE), ("{_:text}", VALUE_PURPOSE)]
        }
        Scheme::File => &[("{_:path}", "for a path that starts with `/`")],
        Scheme::Http | Scheme::Ftp => &[("{_}", HOST_PURPOSE), ("{_:text}", HOST_PURPOSE)],
        _ => &[(
            "{_:text}",
            "for an unencoded host, socket directory or file",
        )],
    }))
}

const VALUE_PURPOSE: &str = "for an unencoded value";
const HOST_PURPOSE: &str = "for a host";

/// Returns whether a host or port can end with `byte`. `byte` is from the masked text, in which a
/// placeholder consists of letters.
pub(super) fn can_end_host(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b']' || !byte.is_ascii()
}
