//! A compile error with a span.

use proc_macro2::{Span, TokenStream};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The error type of every macro.
#[derive(Debug)]
pub(crate) struct Error {
    span: Span,
    message: String,
    help: Option<String>,
    /// Whether `help` recommends a run-time macro or function, which only `urlenc` provides.
    recommends_runtime: bool,
}

impl Error {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            message: message.into(),
            help: None,
            recommends_runtime: false,
        }
    }

    /// Creates an error at `span` with `message` and a `help` line.
    pub(crate) fn with_help(
        span: Span,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            help: Some(help.into()),
            ..Self::new(span, message)
        }
    }

    pub(super) fn with_runtime_recommendation(self, recommends_runtime: bool) -> Self {
        Self {
            recommends_runtime,
            ..self
        }
    }

    /// Returns a `compile_error!` invocation. `has_facade` is whether the macro was invoked through
    /// `urlenc`.
    pub(crate) fn into_compile_error(self, has_facade: bool) -> TokenStream {
        let mut text = self.message;
        if let Some(help) = self.help {
            text += &format!("\n  help: {help}");
        }
        if self.recommends_runtime && !has_facade {
            text += "\n  note: `urlenc-macros` alone accepts only literals; depend on `urlenc` for run-time macros and functions";
        }
        syn::Error::new(self.span, text).into_compile_error()
    }
}
