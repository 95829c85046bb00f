//! Diagnostics for a range within a literal. Stable Rust cannot create a span for part of a
//! literal, so the message includes an underlined snippet.

mod error;
mod snippet;
mod url_error;

use std::ops::Range;

use proc_macro2::Span;

pub(crate) use self::error::{Error, Result};

/// An error in a string, with a message, a byte range and help text.
pub(crate) struct Diagnostic {
    message: String,
    pub(crate) range: Range<usize>,
    pub(crate) help: String,
    /// Replacements for the placeholder at `range`. Valid replacements are prepended to `help`.
    pub(crate) suggestions: &'static [Suggestion],
    recommends_runtime: bool,
    /// Whether to recommend the absolute macro instead of the relative one, or the reverse, if that
    /// macro accepts the template.
    pub(crate) suggests_counterpart: bool,
}

/// A replacement pattern for a placeholder, and a description of its purpose. In the pattern, `{_`
/// represents the opening brace and the argument name or position.
pub(crate) type Suggestion = (&'static str, &'static str);

impl Diagnostic {
    pub(crate) fn new(
        message: impl Into<String>,
        range: Range<usize>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            message: message.into(),
            range,
            help: help.into(),
            suggestions: &[],
            recommends_runtime: false,
            suggests_counterpart: false,
        }
    }

    pub(crate) fn with_suggestions(self, suggestions: &'static [Suggestion]) -> Self {
        Self {
            suggestions,
            ..self
        }
    }

    /// Returns this diagnostic with `suggests_counterpart` set, so that its help may name the
    /// absolute or relative counterpart of the macro.
    pub(crate) fn with_counterpart_suggestion(self) -> Self {
        Self {
            suggests_counterpart: true,
            ..self
        }
    }

    /// Records that `help` recommends a run-time macro or function.
    pub(crate) fn with_runtime_recommendation(self) -> Self {
        Self {
            recommends_runtime: true,
            ..self
        }
    }

    /// Converts this diagnostic to a compile error at `span`, with a snippet of `text`.
    pub(crate) fn into_error(self, text: &str, span: Span) -> Error {
        let Self {
            message,
            range,
            help,
            recommends_runtime,
            ..
        } = self;
        let snippet = if text.is_empty() {
            String::new()
        } else {
            snippet::render_snippet(text, range)
        };
        Error::with_help(span, message + &snippet, help)
            .with_runtime_recommendation(recommends_runtime)
    }
}
