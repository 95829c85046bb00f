//! Macro expansion, with one module per kind of macro. `compile_time` and `rust_analyzer` are
//! shared by several macros.

mod compile_time;
mod encode;
mod form;
mod format_url;
#[cfg(feature = "url")]
mod parsed_url;
mod rust_analyzer;
#[cfg(test)]
mod tests;
mod url;

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::quote;
use urlenc_core::__private::compiler::Reference::{Absolute, Relative};

use self::encode::expand_encode;
use self::form::{expand_form, expand_format_form};
use self::format_url::expand_format_url;
#[cfg(feature = "url")]
use self::parsed_url::{expand_format_parsed_url, expand_parsed_url};
use self::url::expand_url;
use crate::args::{Argument, Expr, needs_rustc_parser, split_arguments};
use crate::diagnostic::{Error, Result};

/// The `$crate` token of `urlenc`, or `None` if the macro was invoked directly.
struct Facade(Option<TokenTree>);

impl Facade {
    /// Returns the path of `urlenc::__private`, or an error at `needed_by` if there is no facade.
    fn build_private_path(&self, needed_by: Span) -> Result<TokenStream> {
        match &self.0 {
            Some(root) => Ok(quote!(#root::__private)),
            None => Err(Error::with_help(
                needed_by,
                "expected a literal: `urlenc-macros` alone does not accept constants",
                "depend on `urlenc`, and use its macro of the same name",
            )),
        }
    }
}

/// Expands the macro `name` with `input`, for an invocation that bypasses the `urlenc` facade.
pub(crate) fn expand_standalone_call(name: &str, input: TokenStream) -> TokenStream {
    expand_macro(name, &Facade(None), input)
}

/// Expands `call`, which is `name $crate (input)`, or `name $crate [input]` after rustc has split
/// the arguments.
pub(crate) fn expand_facade_call(call: TokenStream) -> TokenStream {
    let mut call = call.into_iter();
    let (Some(name), Some(root), Some(TokenTree::Group(input))) =
        (call.next(), call.next(), call.next())
    else {
        return Error::new(Span::call_site(), "only `urlenc` may call this macro")
            .into_compile_error(false);
    };
    let tokens: Vec<_> = input.stream().into_iter().collect();
    if input.delimiter() == Delimiter::Parenthesis && needs_rustc_parser(&tokens) {
        let input = input.stream();
        return quote!(#root::__split_arguments!(#name [] #input));
    }
    let name = name.to_string();
    let output = expand_macro(&name, &Facade(Some(root)), tokens);
    if rust_analyzer::is_current_process() {
        return rust_analyzer::wrap_expansion(&name, input.stream(), output);
    }
    output
}

fn expand_macro(
    name: &str,
    facade: &Facade,
    input: impl IntoIterator<Item = TokenTree>,
) -> TokenStream {
    let output = split_arguments(input).and_then(|arguments| match (name, arguments.as_slice()) {
        ("url" | "relative_url" | "parsed_url", [Argument { name: None, value }])
            if value.extract_std_macro_input("option_env").is_some() =>
        {
            expand_option_env(name, facade, value)
        }
        _ => expand_call(name, facade, arguments),
    });
    output.unwrap_or_else(|error| error.into_compile_error(facade.0.is_some()))
}

fn expand_call(name: &str, facade: &Facade, arguments: Vec<Argument>) -> Result<TokenStream> {
    match name {
        "encode" => expand_encode(facade, arguments),
        "form" => expand_form(facade, arguments),
        "format_form" => expand_format_form(facade, arguments),
        "url" => expand_url(facade, arguments, Absolute),
        "relative_url" => expand_url(facade, arguments, Relative),
        "format_url" => expand_format_url(facade, arguments, Absolute),
        "format_relative_url" => expand_format_url(facade, arguments, Relative),
        #[cfg(feature = "url")]
        "parsed_url" => expand_parsed_url(facade, arguments),
        #[cfg(feature = "url")]
        "format_parsed_url" => expand_format_parsed_url(facade, arguments),
        _ => Err(Error::new(Span::call_site(), "`urlenc` has no such macro")),
    }
}

/// Expands the macro `name` to an `Option` expression. `variable` is the `option_env!` argument.
fn expand_option_env(name: &str, facade: &Facade, variable: &Expr) -> Result<TokenStream> {
    let private = facade.build_private_path(variable.span())?;
    // rustc evaluates constants even in unreachable branches, so the fallback must be a valid URL.
    let fallback_url = if name == "relative_url" { "/" } else { "x1:" };
    let text = quote!(match #variable { #private::Some(__urlenc_text) => __urlenc_text, _ => #fallback_url });
    let url = expand_macro(name, facade, quote!((#text)));
    Ok(quote!((match #variable { #private::Some(_) => #private::Some(#url), _ => #private::None })))
}

/// Removes and returns the first of `arguments`, which must be positional. `expected` describes the
/// argument in the error message.
fn take_first_argument(arguments: &mut Vec<Argument>, expected: &str) -> Result<Expr> {
    let span = match arguments.first() {
        Some(Argument { name: None, .. }) => return Ok(arguments.remove(0).value),
        Some(Argument {
            name: Some(name), ..
        }) => name.span(),
        None => Span::call_site(),
    };
    Err(Error::new(span, format!("expected {expected}")))
}

/// Returns help if `first` is a macro invocation where `macro_name` requires a template. A
/// procedural macro cannot expand its input, so only a `concat!` of literals is supported.
fn format_non_literal_help(first: &Expr, macro_name: &str) -> Option<String> {
    if ["concat", "env", "include_str"]
        .iter()
        .any(|name| first.extract_std_macro_input(name).is_some())
    {
        return Some(format!(
            "pass the `env!` or other constant to a placeholder, as in `{macro_name}!(\"{{}}/users\", env!(\"API_URL\"))`"
        ));
    }
    first.is_macro_call().then(|| {
        format!(
            "reverse the nesting, so that your macro calls `{macro_name}!` with `concat!`: `{macro_name}!(concat!(\"https://example.com\", $path) $(, $value)*)`"
        )
    })
}
