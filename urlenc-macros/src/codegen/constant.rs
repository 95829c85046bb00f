//! Code generation for the compile-time macros: a string literal or a constant expression.

use proc_macro2::{Ident, Literal as Token, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use urlenc_core::__private::compiler::Scheme;

use super::create_variant_ident;
use crate::args::Expr;

/// Emits an expression that converts `expr`, of any supported type, to a `Constant`.
pub(crate) fn emit_constant(private: &TokenStream, expr: &Expr) -> TokenStream {
    let span = Span::call_site().located_at(expr.span());
    // The reference must be `'static`. A reference to a named constant is already `'static`, so it
    // needs no `const` block, which rustc would compile as a separate body.
    let value = match expr.to_ident_name() {
        Some(_) => quote_spanned!(span=> &#expr),
        None => quote_spanned!(span=> const { &(#expr) }),
    };
    let method = Ident::new("urlenc_to_constant", span);
    quote!(#private::wrap_constant(#value).#method())
}

/// Emits `text` as a single string literal with the call-site span.
///
/// Clippy builds a fix from the source text at a span. With the span of the input literal, it would
/// rewrite `&url!("https://h/a b")` to `"https://h/a b"`. `located_at` does not prevent this.
pub(crate) fn emit_literal(text: &str) -> TokenStream {
    Token::string(text).into_token_stream()
}

/// Emits a constant expression that evaluates `steps`. `constants` are the caller's tokens within
/// `steps`.
///
/// The capacity and the output length are both generic arguments, and rustc reuses an evaluated
/// value only if it is a `const` item. An item cannot refer to `Self`, so if `constants` may name
/// `Self`, the expression is repeated at each use instead.
pub(crate) fn emit_const_evaluation(
    private: &TokenStream,
    scheme: Scheme,
    steps: &TokenStream,
    constants: TokenStream,
) -> TokenStream {
    let (mut items, has_items) = (TokenStream::new(), !may_reference_self(constants));
    let mut define_const = |name: TokenStream, item_type: TokenStream, value: TokenStream| {
        if !has_items {
            return quote!((#value as &#item_type));
        }
        items.extend(quote!(const #name: &#item_type = #value;));
        name
    };
    let scheme = create_variant_ident(scheme);
    let steps = define_const(
        quote!(__URLENC_STEPS),
        quote!([#private::ConstStep<'_>]),
        quote!(&[#steps]),
    );
    let output = quote!(&#private::evaluate_steps::<{ #private::check_capacity(#steps) }>(#private::Scheme::#scheme, #steps));
    let output = define_const(quote!(__URLENC_OUTPUT), quote!(#private::Output), output);
    let text = quote!(#private::Output::to_array::<{ #output.len }>(#output));
    // Clippy would suggest moving a block without statements out of `unwrap_or_else(|| …)`. That
    // fix would contain this macro's body and fail to compile.
    if !has_items {
        items = quote!(
            const _: () = ();
        );
    }
    quote!({ #items const { #private::as_str(&const { #text }) } })
}

/// Returns whether `tokens` contain `Self`, or a macro invocation that could expand to `Self`.
fn may_reference_self(tokens: TokenStream) -> bool {
    // These macros expand to `Self` only if their input contains it.
    const KNOWN_MACROS: &str =
        "concat env include_bytes include_str option_env encode form relative_url url";
    let mut last_name = String::new();
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => may_reference_self(group.stream()),
        TokenTree::Punct(punct) => {
            punct.as_char() == '!' && KNOWN_MACROS.split(' ').all(|name| name != last_name)
        }
        TokenTree::Ident(name) => {
            last_name = name.to_string();
            last_name == "Self"
        }
        TokenTree::Literal(_) => false,
    })
}
