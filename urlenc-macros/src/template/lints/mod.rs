//! Lints for web and relative URLs that are valid but probably unintended. The lints run only on
//! literals, where the author can escape the character.

mod plus_sign;

use std::cell::Cell;
use std::ops::Range;

use urlenc_core::__private::compiler::{ConstError, Reference, Scheme, ValidatedUrl};
use urlenc_core::{EncodeSet, ErrorKind};

use self::plus_sign::{CachedPair, is_intended_as_plus};
use super::ClassifiedTemplate;
use super::ir::{Component, Modifier, QueryPosition};
use super::parse::is_identifier;
use crate::diagnostic::Diagnostic;
use crate::interpret;

struct Lint {
    /// The characters that can trigger the lint.
    characters: &'static str,
    /// Returns whether the character at the specified byte offset triggers the lint.
    matches_at: fn(&LintContext, usize) -> bool,
    /// The diagnostic message. `_` is replaced with the matched character.
    message: &'static str,
    /// The help for an unintended character. `to_diagnostic` appends the percent-escape to use if
    /// the character is intended.
    help: &'static str,
}

const LINTS: &[Lint] = &[
    Lint {
        characters: "&",
        matches_at: starts_pair_in_path,
        message: "`_` starts a query pair in the path, before any `?`",
        help: "write `?` to start the query",
    },
    Lint {
        characters: "?",
        matches_at: starts_second_query,
        message: "second `_` starts a query pair, which would be parsed as part of the preceding value",
        help: "write `&` between pairs",
    },
    Lint {
        characters: ")]>\"”`",
        matches_at: is_unmatched_final_delimiter,
        message: "unmatched `_` at the end of the URL, probably copied from surrounding text",
        help: "remove it",
    },
    Lint {
        characters: ",",
        matches_at: |context, index| index + 1 == context.masked.len(),
        message: "trailing `_`, probably copied from surrounding text",
        help: "remove it",
    },
    Lint {
        characters: "\"<>`",
        matches_at: |context, index| context.path.contains(&index),
        message: "path contains `_`, probably from markup or from another template syntax",
        help: "remove it, or write a placeholder for a value",
    },
    Lint {
        characters: "$",
        matches_at: starts_foreign_placeholder,
        message: "`_` before a placeholder looks like JavaScript or shell interpolation",
        help: "remove it, since a placeholder is only its braces",
    },
    Lint {
        characters: "+",
        matches_at: is_intended_as_plus,
        message: "`_` in a query value is decoded as a space, but appears to be intended as a plus sign",
        help: "pass the value to a placeholder, as in `?q={}`, or write `%20` for a space",
    },
    Lint {
        characters: "{",
        matches_at: starts_escaped_placeholder,
        message: "escaped braces around a name would be encoded, so a later `replace` would not find them",
        help: "write a placeholder with single braces, and pass the value to the macro",
    },
    Lint {
        characters: " ",
        matches_at: precedes_second_url,
        message: "space in the path is followed by a second URL",
        help: "use a separate macro call for each URL",
    },
    Lint {
        characters: " ",
        matches_at: is_unintended_space,
        message: "space in the path is adjacent to a `/` or another space",
        help: "remove it, including before a `\\` that wraps the literal",
    },
];

/// Maps each byte to a bitmask of the [`LINTS`] entries that have a character whose UTF-8 encoding
/// starts with that byte.
static LINTS_BY_BYTE: [u16; 256] = {
    let (mut lint_mask, mut row) = ([0; 256], 0);
    while row < LINTS.len() {
        let mut bytes = LINTS[row].characters.as_bytes();
        while let [byte, rest @ ..] = bytes {
            if !matches!(byte, 0x80..0xC0) {
                lint_mask[*byte as usize] |= 1 << row;
            }
            bytes = rest;
        }
        row += 1;
    }
    lint_mask
};

/// A validated URL or template to lint.
struct LintContext<'a> {
    source: &'a str,
    /// The bytes of `source`, with each placeholder masked.
    masked: &'a [u8],
    scheme: Scheme,
    path: Range<usize>,
    query: Range<usize>,
    /// The classified template, or `None` on the fast path for a literal without placeholders.
    template: Option<&'a ClassifiedTemplate<'a>>,
    cached_pair: Cell<CachedPair>,
}

/// Runs the lints on `template`, whose dummy URL is `dummy_url`.
pub(super) fn run_lints(template: &ClassifiedTemplate, dummy_url: &[u8]) -> Result<(), Diagnostic> {
    let (parsed, components) = (&template.parsed, &template.components);
    LintContext {
        source: parsed.text,
        masked: &parsed.masked,
        scheme: components.scheme,
        path: components.path.clone(),
        query: components.query.clone(),
        template: Some(template),
        cached_pair: Cell::new(CachedPair::NONE),
    }
    .find_first_match(dummy_url)
}

/// Runs the lints on `source`, a literal without placeholders that is not compiled as a template.
/// `url` is the result of validating `source`.
pub(crate) fn run_lints_without_placeholders(
    source: &str,
    url: &ValidatedUrl,
) -> Result<(), Diagnostic> {
    let ((scheme, path, query), masked) = (url.layout(), source.as_bytes());
    LintContext {
        source,
        masked,
        scheme,
        path,
        query,
        template: None,
        cached_pair: Cell::new(CachedPair::NONE),
    }
    .find_first_match(masked)
}

impl LintContext<'_> {
    /// Returns the diagnostic of the first lint that matches. `url` is the literal or its dummy
    /// URL.
    fn find_first_match(&self, url: &[u8]) -> Result<(), Diagnostic> {
        if !matches!(
            self.scheme,
            Scheme::Http | Scheme::Ftp | Scheme::Relative | Scheme::Dynamic
        ) {
            return self.check_web_transport(url);
        }
        // Uses a lookup table and no iterator adapters: proc macros are built unoptimized, and this
        // runs on every literal.
        let end = self.masked.len();
        // Before the path, only a lint that involves a placeholder can match.
        let mut index = if self.template.is_some() {
            0
        } else {
            self.path.start
        };
        while index < end {
            let mut lint_mask = LINTS_BY_BYTE[self.masked[index] as usize];
            let mut lints = LINTS;
            while lint_mask != 0
                && let [lint, remaining @ ..] = lints
            {
                if lint_mask & 1 == 1
                    && (lint.matches_at)(self, index)
                    && lint.characters.contains(self.get_char_at(index))
                {
                    return Err(lint.to_diagnostic(self.get_char_at(index), index));
                }
                (lint_mask, lints) = (lint_mask >> 1, remaining);
            }
            index += 1;
        }
        Ok(())
    }

    /// Validates the `//` and the host of `url` as for a web scheme, if its scheme ends in `+http`
    /// or `+https`.
    fn check_web_transport(&self, url: &[u8]) -> Result<(), Diagnostic> {
        let scheme = &self.source[..self.source.find(':').unwrap_or(0)];
        let Some((prefix, transport)) = scheme.rsplit_once('+') else {
            return Ok(());
        };
        if !transport.eq_ignore_ascii_case("http") && !transport.eq_ignore_ascii_case("https") {
            return Ok(());
        }
        let start = prefix.len() + 1;
        match Reference::Absolute.check_url(&url[start..]) {
            Err(error) if !matches!(error.kind, ErrorKind::SecondColon | ErrorKind::TooLong) => {
                let error = ConstError::from_error(error.with_offset_added(start));
                Err(Diagnostic::from_const_error(error, self.source))
            }
            _ => Ok(()),
        }
    }

    fn get_char_at(&self, index: usize) -> char {
        self.source[index..].chars().next().unwrap_or_default()
    }

    /// Returns the modifier and the component of each placeholder that starts in `range`.
    fn find_placeholders_in(
        &self,
        range: Range<usize>,
    ) -> impl Iterator<Item = (Modifier, Component)> {
        let placeholders = self.template.map_or(&[][..], |template| {
            &template.placeholders[template.parsed.find_placeholder_indexes_in(&range)]
        });
        placeholders
            .iter()
            .map(|placeholder| (placeholder.modifier, placeholder.component))
    }
}

impl Lint {
    fn to_diagnostic(&self, character: char, index: usize) -> Diagnostic {
        let text = character.to_string();
        let message = match character {
            '`' => self.message.replace("`_`", "backtick"),
            _ => self.message.replace('_', &text),
        };
        let escape = interpret::encode_bytes(&EncodeSet::ALL, text.as_bytes());
        let help = format!("{}; to keep the character, write `{escape}`", self.help);
        Diagnostic::new(
            format!("invalid URL: {message}"),
            index..index + text.len(),
            help,
        )
    }
}

/// Returns whether the `&` at `index` starts a query pair in the path. Matches `/content&id=3`, but
/// not `/R&D`.
fn starts_pair_in_path(context: &LintContext, index: usize) -> bool {
    context.path.contains(&index)
        && starts_with_parameter_name(&context.masked[index + 1..context.path.end])
}

/// Returns whether the `?` at `index` starts a second query. Matches `?v=1?sort=asc`, but not the
/// nested URL in `?next=/a?b=1`.
fn starts_second_query(context: &LintContext, index: usize) -> bool {
    let Range { start, end } = context.query;
    if index <= start
        || index >= end
        || !starts_with_parameter_name(&context.masked[index + 1..end])
    {
        return false;
    }
    let find_last_of = |bytes: &[u8], before| {
        (start + 1..before).rfind(|index| bytes.contains(&context.masked[*index]))
    };
    let Some(equals) = find_last_of(b"&=/", index).filter(|index| context.masked[*index] == b'=')
    else {
        return false;
    };
    let ends_name = find_last_of(b"&=", equals).is_none_or(|index| context.masked[index] == b'&');
    let may_be_url = context
        .find_placeholders_in(equals..index)
        .any(|(modifier, _)| matches!(modifier, Modifier::Path | Modifier::Raw));
    ends_name && !may_be_url
}

/// Returns whether the closing delimiter at `index` ends the URL and is unmatched. Matches
/// `/guide)`, but not `/Rust_(language)`.
fn is_unmatched_final_delimiter(context: &LintContext, index: usize) -> bool {
    let closing = context.get_char_at(index);
    if index + closing.len_utf8() < context.masked.len() {
        return false;
    }
    let openings = match closing {
        ')' => "(",
        ']' => "[",
        '>' => "<",
        // Finnish and Swedish also use `”` as an opening quotation mark.
        '”' => "“„”",
        _ => &context.source[index..],
    };
    let depth = context.source[..index]
        .chars()
        .fold(0_usize, |depth, character| match character {
            _ if character == closing && depth > 0 => depth - 1,
            _ if openings.contains(character) => depth + 1,
            _ => depth,
        });
    depth == 0
}

/// Returns whether the `$` at `index` starts a JavaScript or shell interpolation. Matches
/// `?token=${token}`, but not OData's `?${option}=5`.
fn starts_foreign_placeholder(context: &LintContext, index: usize) -> bool {
    let mut placeholder = context.find_placeholders_in(index + 1..index + 2);
    placeholder.any(|(_, component)| component != Component::Query(QueryPosition::InName))
}

/// Returns whether the space at `index` is in the path and adjacent to a `/` or another space.
/// Matches `/src/ lexer.rs`, but not `/my files`.
fn is_unintended_space(context: &LintContext, index: usize) -> bool {
    context.path.contains(&index)
        && (matches!(context.masked[..index], [.., b'/'])
            || matches!(context.masked[index + 1..], [b'/' | b' ', ..]))
}

/// Returns whether the space at `index` is in the path and precedes `http://` or `https://`.
fn precedes_second_url(context: &LintContext, index: usize) -> bool {
    let rest = &context.masked[index + 1..];
    let is_prefix = |prefix: &&str| {
        rest.get(..prefix.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
    };
    context.path.contains(&index) && ["http://", "https://"].iter().any(is_prefix)
}

/// Returns whether the `{` at `index` starts `{{name}}`. Matches `?q={{query}}`, but not
/// `{{"a":1}}` or `{{{name}}}`. The URL rules have already rejected a brace before the query.
fn starts_escaped_placeholder(context: &LintContext, index: usize) -> bool {
    let Some(rest) = context.source[index..].strip_prefix("{{") else {
        return false;
    };
    let (name, suffix) = rest.split_at(rest.find(['{', '}']).unwrap_or(0));
    is_identifier(name) && suffix.starts_with("}}") && context.masked[index + 1] == b'{'
}

/// Returns whether `text` starts with a query parameter name followed by `=`. A masked placeholder
/// counts as a name.
fn starts_with_parameter_name(text: &[u8]) -> bool {
    let is_in_name =
        |byte: &&u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"$%-.[]_".contains(byte);
    let len = text.iter().take_while(is_in_name).count();
    len > 0 && text.get(len) == Some(&b'=')
}
