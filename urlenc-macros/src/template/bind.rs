//! Binds placeholders to arguments, using the rules of `format!`.

use std::ops::Range;

use proc_macro2::{Ident, Span};
use urlenc_core::__private::compiler::Reference;

use super::ir::Phase;
use super::parse::{LITERAL_BRACE_HELP, ParsedPlaceholder, ParsedTemplate};
use super::suggestions::select_macro_name;
use crate::args::{Argument, Expr, StringLiteral, is_lowercase_name};
use crate::diagnostic::{Diagnostic, Error, Result};

pub(super) struct Bindings {
    /// The explicit arguments, followed by the captured identifiers.
    pub(super) arguments: Vec<Expr>,
    pub(super) placeholders: Vec<Binding>,
}

#[derive(Clone)]
pub(super) struct Binding {
    /// The name of the placeholder in error messages: the argument name or position.
    pub(super) name: String,
    /// An index into `Bindings::arguments`.
    pub(super) argument: usize,
}

impl Bindings {
    pub(super) fn new(
        parsed: &ParsedTemplate,
        literal: &StringLiteral,
        explicit_arguments: Vec<Argument>,
        reference: Reference,
        phase: Phase,
    ) -> Result<Self> {
        let names = collect_argument_names(&explicit_arguments)?;
        let explicit_count = explicit_arguments.len();
        let mut bindings = Self {
            arguments: explicit_arguments
                .into_iter()
                .map(|argument| argument.value)
                .collect(),
            placeholders: Vec::new(),
        };
        let (mut next, mut captures) = (0, Vec::new());
        for placeholder in &parsed.placeholders {
            let span = literal.find_span_at(placeholder.range.start);
            let report_error = |diagnostic: Diagnostic| diagnostic.into_error(parsed.text, span);
            let (name, argument) = if let Some(position) = resolve_position(placeholder, &mut next)
            {
                if position >= explicit_count {
                    return Err(report_error(placeholder.create_template_error(
                        &format!("missing argument for placeholder `{}`", placeholder.source),
                        &format!("pass an argument after the template; {LITERAL_BRACE_HELP}"),
                    )));
                }
                (position.to_string(), position)
            } else if let Some(index) = names
                .iter()
                .position(|name| name.as_deref() == Some(placeholder.argument))
            {
                (placeholder.argument.to_owned(), index)
            } else if phase == Phase::CompileTime && is_lowercase_name(placeholder.argument) {
                return Err(report_error(placeholder.create_template_error(
                    &format!("placeholder `{}` names a variable, but a compile-time macro accepts only constants", placeholder.source),
                    &format!("use `{}!` for run-time values, or pass `{} = CONSTANT`", select_macro_name(reference, Phase::Runtime), placeholder.argument),
                ).with_runtime_recommendation()));
            } else {
                // The same name can resolve to different variables in two literals of a `concat!`.
                let capture = (
                    placeholder.argument,
                    literal.find_piece_at(placeholder.range.start),
                );
                let index = captures.iter().position(|earlier| *earlier == capture);
                let index = index.unwrap_or_else(|| {
                    bindings
                        .arguments
                        .push(create_captured_ident(placeholder.argument, span).into());
                    captures.push(capture);
                    captures.len() - 1
                });
                (placeholder.argument.to_owned(), explicit_count + index)
            };
            bindings.placeholders.push(Binding { name, argument });
        }

        match (0..explicit_count).find(|index| {
            bindings
                .placeholders
                .iter()
                .all(|placeholder| placeholder.argument != *index)
        }) {
            Some(unused) => Err(Error::new(
                bindings.arguments[unused].span(),
                "argument never used: no placeholder refers to it",
            )),
            None => Ok(bindings),
        }
    }

    /// Returns the bindings of a template that has only the placeholders at `indexes`.
    pub(super) fn select_placeholders(&self, indexes: Range<usize>) -> Self {
        Self {
            arguments: self.arguments.clone(),
            placeholders: self.placeholders[indexes].to_vec(),
        }
    }

    pub(super) fn get_argument(&self, placeholder: usize) -> &Expr {
        &self.arguments[self.placeholders[placeholder].argument]
    }

    /// Returns the names in the argument of the placeholder at index `placeholder`, followed by the
    /// placeholder name.
    pub(super) fn collect_names(&self, placeholder: usize) -> Vec<String> {
        let mut names = self.get_argument(placeholder).collect_names();
        names.push(self.placeholders[placeholder].name.clone());
        names
    }
}

/// Returns the name of each of `arguments`, or `None` for a positional argument.
fn collect_argument_names(arguments: &[Argument]) -> Result<Vec<Option<String>>> {
    let mut names = Vec::new();
    for Argument { name, value } in arguments {
        let name = match name
            .as_ref()
            .map(|name| (name.to_ident_name(), name.span()))
        {
            None if names.last().is_some_and(Option::is_some) => {
                return Err(Error::new(
                    value.span(),
                    "positional arguments cannot follow named arguments",
                ));
            }
            None => None,
            Some((None, span)) => {
                return Err(Error::new(
                    span,
                    "expected an identifier as the argument name",
                ));
            }
            Some((Some(name), span)) if names.iter().flatten().any(|earlier| *earlier == name) => {
                return Err(Error::new(
                    span,
                    format!("argument `{name}` is specified more than once"),
                ));
            }
            Some((name, _)) => name,
        };
        names.push(name);
    }
    Ok(names)
}

/// Returns the argument position of `placeholder`, or `None` if it is named. `next` is the position
/// for the next `{}`.
fn resolve_position(placeholder: &ParsedPlaceholder, next: &mut usize) -> Option<usize> {
    match placeholder.argument.as_bytes() {
        [] => Some(std::mem::replace(next, *next + 1)),
        [b'0'..=b'9', ..] => Some(placeholder.argument.parse().unwrap_or(usize::MAX)),
        _ => None,
    }
}

/// Returns the identifier that `{name}` captures, resolved in the scope of the literal at `span`.
///
/// The identifier has an empty span. `cargo fix` renames a `const Api` at each use, and would
/// otherwise replace the entire template with the new name.
fn create_captured_ident(name: &str, mut span: Span) -> Ident {
    // `Span::start` requires the compiler's `proc_macro` API, which is unavailable in unit tests.
    if proc_macro::is_available() {
        span = span.unwrap().start().into();
    }
    match name {
        "self" | "Self" | "super" | "crate" => Ident::new(name, span),
        // Use a raw identifier, so that `{type}` resolves to `r#type`.
        _ => Ident::new_raw(name, span),
    }
}
