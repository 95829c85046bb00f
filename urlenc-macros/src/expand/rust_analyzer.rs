//! The expansion for rust-analyzer, which supports rename, hover and completion as in `format!`.
//!
//! rust-analyzer resolves `{name}` in a string only inside `format_args!`. It also maps an argument
//! to every token with the argument's span, so a hover would list every generated call on that
//! argument.

use std::path::Path;
use std::sync::LazyLock;

use proc_macro2::{Group, Span, TokenStream, TokenTree};
use quote::quote;

use crate::args::{Argument, Expr, Literal, is_lowercase_name, is_punct, split_arguments};

/// Returns whether this macro is running in rust-analyzer. Only the executable name indicates this:
/// `cfg(rust_analyzer)` is unset in a git dependency, and would cause a warning in the downstream
/// crate.
pub(super) fn is_current_process() -> bool {
    static IS_RUST_ANALYZER: LazyLock<bool> =
        LazyLock::new(|| is_rust_analyzer(&std::env::current_exe().unwrap_or_default()));
    *IS_RUST_ANALYZER
}

/// Returns whether `executable` is rust-analyzer or its proc-macro server.
pub(super) fn is_rust_analyzer(executable: &Path) -> bool {
    let name = executable.file_name().unwrap_or_default();
    name.to_string_lossy().starts_with("rust-analyzer")
}

/// Returns `expansion` of the macro `name`, preceded by dead code that contains the only tokens
/// with the spans of `input`. Errors are wrapped too, because `input` is often invalid during
/// editing.
pub(super) fn wrap_expansion(
    name: &str,
    input: TokenStream,
    expansion: TokenStream,
) -> TokenStream {
    // A literal must remain a literal for `concat!` and patterns, and has no names to resolve.
    let is_error = match expansion.clone().into_iter().next() {
        Some(TokenTree::Literal(_)) => return expansion,
        // Only `::core::compile_error!` starts with a colon.
        first => first.is_some_and(|token| is_punct(&token, ':')),
    };
    let (argument_uses, expansion) = (
        emit_argument_uses(name, input, is_error),
        relocate_to_call_site(expansion),
    );
    quote!({ if false { #argument_uses } #expansion })
}

/// Emits statements that use each argument in `input` and each identifier that its template
/// captures. `name` is the macro name, and `is_error` is whether the macro rejects `input`.
fn emit_argument_uses(name: &str, input: TokenStream, is_error: bool) -> TokenStream {
    let is_string = |value: &Expr| matches!(value.parse_literal(), Ok(Some(Literal::Str(_))));
    // In `encode!(KEY, path)`, `path` names an encode set and not a variable.
    let is_set_name = |value: &Expr| {
        name == "encode"
            && value
                .to_ident_name()
                .is_some_and(|set| is_lowercase_name(&set))
    };
    let arguments = split_arguments(input.clone()).unwrap_or_default();
    let mut values = arguments.iter().map(|argument| &argument.value).peekable();
    if name.ends_with("url") && values.peek().is_none_or(|first| is_string(first)) {
        let Some((
            Argument {
                value: template, ..
            },
            arguments,
        )) = arguments.split_first()
        else {
            return quote!(::core::format_args!(#input););
        };
        // An `Option`, a list or bytes is not `Display`, so each argument is wrapped in a block of
        // type `&str`.
        let arguments = arguments.iter().map(|Argument { name, value }| {
            let name = name.iter();
            quote!(#(#name =)* { &(#value); "" })
        });
        // For completion, rust-analyzer inserts an identifier at the cursor and compares the two
        // expansions, so a missing last argument needs a block too.
        let has_trailing_comma = input
            .into_iter()
            .last()
            .is_some_and(|token| is_punct(&token, ','));
        let missing = (is_error && has_trailing_comma).then(|| quote!(, { &(); "" }));
        return quote!(::core::format_args!(#template #(, #arguments)* #missing););
    }
    let values = values.filter(|value| !is_set_name(value));
    quote!(#(&(#values);)*)
}

/// Sets the location of each of `tokens` to the call site, preserving its name resolution.
fn relocate_to_call_site(tokens: TokenStream) -> TokenStream {
    let relocate_token = |mut token: TokenTree| {
        let span = token.span().located_at(Span::call_site());
        if let TokenTree::Group(group) = &token {
            token = Group::new(group.delimiter(), relocate_to_call_site(group.stream())).into();
        }
        token.set_span(span);
        token
    };
    tokens.into_iter().map(relocate_token).collect()
}
