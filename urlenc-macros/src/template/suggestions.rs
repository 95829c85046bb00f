//! Suggests replacements for a rejected placeholder. Each suggestion is substituted into the
//! template, and omitted if the result is also rejected.

use std::ops::Range;

use quote::ToTokens;
use urlenc_core::__private::compiler::Reference;

use super::Invocation;
use super::ir::Phase;
use super::lints::run_lints;
use super::parse::ParsedTemplate;
use super::validate::validate_template;
use crate::diagnostic::Diagnostic;

/// Prepends to the help of `diagnostic` the suggestions that compile when substituted into `text`,
/// or all of them if none compiles and the help is empty. If `suggests_counterpart` is set, also
/// names the counterpart macro, if that accepts `text`.
pub(super) fn add_suggestions_to_help(
    mut diagnostic: Diagnostic,
    text: &str,
    invocation: Invocation,
) -> Diagnostic {
    if diagnostic.suggests_counterpart {
        let (reference, description) = match invocation.reference {
            Reference::Absolute => (Reference::Relative, "a relative"),
            Reference::Relative => (Reference::Absolute, "an absolute"),
        };
        if (Invocation {
            reference,
            ..invocation
        })
        .accepts_template(text)
        {
            diagnostic.help += &format!(
                "; for {description} URL, use `{}!`",
                select_macro_name(reference, invocation.phase)
            );
        }
    }
    let (before, after) = (
        &text[..diagnostic.range.start],
        &text[diagnostic.range.end..],
    );
    let placeholder = &text[diagnostic.range.clone()];
    let mut suggestions = Vec::new();
    for (pattern, purpose) in diagnostic.suggestions {
        // A replacement keeps the encode set of `:rfc_segment` or `:rfc_path`.
        let pattern = if placeholder.contains(":rfc_") {
            pattern
                .replace("/{_}", "/{_:rfc_segment}")
                .replace(":path}", ":rfc_path}")
        } else {
            (*pattern).to_owned()
        };
        let suggestion = pattern.replace(
            "{_",
            &placeholder[..placeholder.find([':', '}']).unwrap_or(0)],
        );
        let end = before.len() + suggestion.len();
        // An error later in the template does not invalidate the suggestion.
        let compiles = match invocation.parse_template(&format!("{before}{suggestion}{after}")) {
            Ok(template) => validate_template(&template)
                .err()
                .is_none_or(|error| error.offset > end),
            Err(other) => other.range.start >= end,
        };
        suggestions.push((suggestion, purpose, compiles));
    }
    // If no suggestion compiles, the cause is an earlier error. Retain all suggestions in that
    // case, unless there is other help.
    if !diagnostic.help.is_empty() || suggestions.iter().any(|(.., compiles)| *compiles) {
        suggestions.retain(|(.., compiles)| *compiles);
    }
    suggestions.dedup_by_key(|(_, purpose, _)| *purpose);

    let descriptions: Vec<_> = suggestions
        .iter()
        .map(|(suggestion, purpose, _)| format!("`{suggestion}` {purpose}"))
        .collect();
    let list = match descriptions.as_slice() {
        [] => return diagnostic,
        [only] => only.clone(),
        [others @ .., last] => format!("{}, or {last}", others.join(", ")),
    };
    let separator = if diagnostic.help.is_empty() { "" } else { "; " };
    diagnostic.help = format!("write {list}{separator}{}", diagnostic.help);
    diagnostic
}

/// Returns the name of the macro that builds a `reference` in `phase`.
pub(super) fn select_macro_name(reference: Reference, phase: Phase) -> &'static str {
    match (reference, phase) {
        (Reference::Absolute, Phase::CompileTime) => "url",
        (Reference::Absolute, Phase::Runtime) => "format_url",
        (Reference::Relative, Phase::CompileTime) => "relative_url",
        (Reference::Relative, Phase::Runtime) => "format_relative_url",
    }
}

impl Invocation<'_> {
    /// Returns whether the template `text` compiles in this invocation.
    pub(super) fn accepts_template(self, text: &str) -> bool {
        self.parse_template(text).is_ok_and(|template| {
            validate_template(&template)
                .is_ok_and(|dummy_url| run_lints(&template, &dummy_url).is_ok())
        })
    }

    /// Returns the arguments of a macro invocation whose template is `range` of `parsed`, such as
    /// `"api-{domain}"` or `"/{}", user.id`. `keep_modifiers` must be `false` for `format_args!`.
    pub(super) fn format_arguments(
        self,
        parsed: &ParsedTemplate,
        range: Range<usize>,
        keep_modifiers: bool,
    ) -> String {
        let (mut template, mut arguments) = (String::new(), String::new());
        for (literal, index) in parsed.split_pieces(range) {
            template += &parsed.text[literal];
            let Some(index) = index else { continue };
            let (placeholder, argument) = (
                &parsed.placeholders[index],
                self.bindings.get_argument(index),
            );
            let name = if argument.to_ident_name().as_deref() == Some(placeholder.argument) {
                placeholder.argument
            } else {
                arguments += &format!(", {}", argument.to_token_stream());
                ""
            };
            let suffix = &placeholder.source["{".len() + placeholder.argument.len()..];
            template += &format!("{{{name}{}", if keep_modifiers { suffix } else { "}" });
        }
        format!("{template:?}{arguments}")
    }
}
