//! The procedural macros of `urlenc`. Depend on `urlenc` instead: it adds support for constants and
//! run-time values, and contains the documentation.
//!
//! Without `urlenc`, the four macros in this crate accept only literals, and each expands to a
//! single string literal.

mod args;
mod codegen;
mod diagnostic;
mod expand;
mod interpret;
mod template;

use proc_macro::TokenStream;

use crate::expand::{expand_facade_call, expand_standalone_call};

/// Percent-encodes a string or byte string literal.
///
/// ```
/// # use urlenc_macros::encode;
/// assert_eq!(encode!("50% a/b"), "50%25%20a%2Fb");
/// assert_eq!(encode!("50% a/b", path), "50%25%20a/b");
/// ```
#[proc_macro]
pub fn encode(input: TokenStream) -> TokenStream {
    expand_standalone_call("encode", input.into()).into()
}

/// Encodes pairs of literals as `application/x-www-form-urlencoded`.
///
/// ```
/// # use urlenc_macros::form;
/// assert_eq!(form!(scope = "read write", "max age" = 60), "scope=read+write&max+age=60");
/// ```
#[proc_macro]
pub fn form(input: TokenStream) -> TokenStream {
    expand_standalone_call("form", input.into()).into()
}

/// Validates and percent-encodes an absolute URL.
///
/// ```
/// # use urlenc_macros::url;
/// assert_eq!(url!("https://example.com/a b?q={}", "c++"), "https://example.com/a%20b?q=c%2B%2B");
/// ```
#[proc_macro]
pub fn url(input: TokenStream) -> TokenStream {
    expand_standalone_call("url", input.into()).into()
}

/// Validates and percent-encodes a relative reference, which has no scheme and no host.
///
/// ```
/// # use urlenc_macros::relative_url;
/// assert_eq!(relative_url!("../img/a b.png"), "../img/a%20b.png");
/// ```
#[proc_macro]
pub fn relative_url(input: TokenStream) -> TokenStream {
    expand_standalone_call("relative_url", input.into()).into()
}

/// Expands a macro of `urlenc`. `input` is the macro name, `$crate`, and the caller's arguments.
#[doc(hidden)]
#[proc_macro]
pub fn __expand_macro(input: TokenStream) -> TokenStream {
    expand_facade_call(input.into()).into()
}
