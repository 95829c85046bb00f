//! Parses the placeholders of a template.

use std::ops::Range;

use super::ir::Modifier;
use crate::diagnostic::{Diagnostic, Suggestion};

pub(super) const LITERAL_BRACE_HELP: &str = "for a brace in the URL, write `%7B` or `%7D`";

/// Each modifier with its name. The first entry is for a placeholder without a modifier.
const MODIFIERS: &[(&str, Modifier)] = &[
    ("", Modifier::None),
    ("text", Modifier::Text),
    ("path", Modifier::Path),
    ("raw", Modifier::Raw),
    // `rfc_segment` and `rfc_path` also select an encode set: see
    // `ParsedPlaceholder::uses_rfc_set`.
    ("rfc_segment", Modifier::None),
    ("rfc_path", Modifier::Path),
    ("base64", Modifier::Base64),
    ("comma", Modifier::Comma),
    ("segments", Modifier::Segments),
    ("each", Modifier::Each),
    ("any", Modifier::Any),
    ("pairs", Modifier::Pairs),
];

/// The source text of a template and its placeholders.
pub(super) struct ParsedTemplate<'a> {
    pub(super) text: &'a str,
    pub(super) placeholders: Vec<ParsedPlaceholder<'a>>,
    /// A copy of `text` with each placeholder masked, so that a search matches only literal
    /// delimiters: `/{id:path}?q=1` becomes `/xxxxxxxxx?q=1`. Byte offsets are preserved.
    pub(super) masked: Vec<u8>,
}

pub(super) struct ParsedPlaceholder<'a> {
    /// The byte range in the template, including the braces.
    pub(super) range: Range<usize>,
    /// An argument name or position. Empty for the next positional argument.
    pub(super) argument: &'a str,
    pub(super) modifier: Modifier,
    /// The name of `modifier`, without its colon.
    pub(super) modifier_name: &'static str,
    /// The text of `range`.
    pub(super) source: &'a str,
}

impl<'a> ParsedTemplate<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Diagnostic> {
        let bytes = text.as_bytes();
        let mut masked = bytes.to_vec();
        let mut placeholders = Vec::new();
        let mut index = 0;
        while index < bytes.len() {
            let brace @ (b'{' | b'}') = bytes[index] else {
                index += 1;
                continue;
            };
            if bytes.get(index + 1) == Some(&brace) {
                index += 2;
            } else {
                let placeholder = ParsedPlaceholder::parse(text, index)?;
                masked[placeholder.range.clone()].fill(b'x');
                index = placeholder.range.end;
                placeholders.push(placeholder);
            }
        }
        Ok(Self {
            text,
            placeholders,
            masked,
        })
    }

    /// Returns the indexes of the placeholders that start in `range`.
    pub(super) fn find_placeholder_indexes_in(&self, range: &Range<usize>) -> Range<usize> {
        let count_placeholders_before = |index| {
            self.placeholders
                .partition_point(|placeholder| placeholder.range.start < index)
        };
        count_placeholders_before(range.start)..count_placeholders_before(range.end)
    }

    /// Returns the placeholders that start in `range`.
    pub(super) fn find_placeholders_in(&self, range: &Range<usize>) -> &[ParsedPlaceholder<'a>] {
        &self.placeholders[self.find_placeholder_indexes_in(range)]
    }

    /// Splits `range` into pairs of a literal text range and the index of the following
    /// placeholder. The last pair contains the trailing literal text and `None`.
    pub(super) fn split_pieces(&self, range: Range<usize>) -> Vec<(Range<usize>, Option<usize>)> {
        let (mut pieces, mut start) = (Vec::new(), range.start);
        for index in self.find_placeholder_indexes_in(&range) {
            let placeholder = &self.placeholders[index].range;
            pieces.push((start..placeholder.start, Some(index)));
            start = placeholder.end;
        }
        pieces.push((start..range.end, None));
        pieces
    }

    pub(super) fn has_placeholder_in(&self, range: &Range<usize>) -> bool {
        !self.find_placeholders_in(range).is_empty()
    }

    /// Returns the offset of the first of `delimiters` in the literal text of `range`, or
    /// `range.end` if there is none. `delimiters` must be a subset of `:/?#&=;`.
    pub(super) fn find_delimiter_or_end(&self, range: Range<usize>, delimiters: &[u8]) -> usize {
        let (masked, mut index) = (self.masked.as_slice(), range.start);
        // No iterator adapters: proc macros are built unoptimized, and this runs on every literal.
        while index < range.end
            && !(matches!(
                masked[index],
                b':' | b'/' | b'?' | b'#' | b'&' | b'=' | b';'
            ) && delimiters.contains(&masked[index]))
        {
            index += 1;
        }
        index
    }
}

impl<'a> ParsedPlaceholder<'a> {
    fn parse(text: &'a str, start: usize) -> Result<Self, Diagnostic> {
        let end = match text[start + 1..]
            .find(['{', '}'])
            .map(|len| start + 1 + len)
        {
            Some(end) if &text[start..=start] == "{" && &text[end..=end] == "}" => end,
            _ => {
                return Err(Diagnostic::new(
                    "invalid template: unmatched brace",
                    start..start + 1,
                    LITERAL_BRACE_HELP,
                ));
            }
        };
        let range = start..end + 1;
        let inside = &text[start + 1..end];
        let (argument, modifier) = inside.split_once(':').unwrap_or((inside, ""));
        if !argument.bytes().all(|byte| byte.is_ascii_digit()) && !is_identifier(argument) {
            return Err(Diagnostic::new(
                format!(
                    "invalid template: expected an argument name or position in placeholder, found `{argument}`"
                ),
                range,
                format!("pass an expression as an argument; {LITERAL_BRACE_HELP}"),
            ));
        }
        let Some(&(modifier_name, modifier)) = MODIFIERS.iter().find(|(name, _)| *name == modifier)
        else {
            let names: Vec<_> = MODIFIERS[1..]
                .iter()
                .map(|(name, _)| format!("`:{name}`"))
                .collect();
            return Err(Diagnostic::new(
                format!(
                    "invalid template: unknown modifier `:{modifier}`; expected one of {}",
                    names.join(", ")
                ),
                end - modifier.len()..end,
                format!(
                    "format specs are not supported, so pass `format_args!(\"{{:02}}\", value)` at run time; {LITERAL_BRACE_HELP}"
                ),
            ));
        };
        Ok(Self {
            source: &text[range.clone()],
            range,
            argument,
            modifier,
            modifier_name,
        })
    }

    /// Returns whether the modifier is `:rfc_segment` or `:rfc_path`.
    pub(super) fn uses_rfc_set(&self) -> bool {
        self.modifier_name.starts_with("rfc_")
    }

    /// Returns a diagnostic for an ambiguous placeholder. `reason` describes the ambiguity.
    pub(super) fn create_ambiguity_error(
        &self,
        reason: &str,
        suggestions: &'static [Suggestion],
        help: &str,
    ) -> Diagnostic {
        Diagnostic::new(
            format!("ambiguous placeholder `{}`: {reason}", self.source),
            self.range.clone(),
            help,
        )
        .with_suggestions(suggestions)
    }

    /// Returns an "invalid template" diagnostic with `message` and `help` for this placeholder.
    pub(super) fn create_template_error(&self, message: &str, help: &str) -> Diagnostic {
        Diagnostic::new(
            format!("invalid template: {message}"),
            self.range.clone(),
            help,
        )
    }
}

pub(super) fn is_identifier(text: &str) -> bool {
    text != "_"
        && text.starts_with(|first| first == '_' || unicode_ident::is_xid_start(first))
        && text.chars().all(unicode_ident::is_xid_continue)
}

/// Returns whether `text` contains a placeholder such as `{}` or `{name}`. `text` need not be a
/// valid template.
pub(crate) fn has_placeholder(text: &str) -> bool {
    let text = text.replace("{{", "");
    text.match_indices('{')
        .any(|(index, _)| ParsedPlaceholder::parse(&text, index).is_ok())
}
