//! Expands `format_url!` and `format_relative_url!`.

use proc_macro2::TokenStream;
use urlenc_core::__private::compiler::Reference;

use super::{Facade, format_non_literal_help, take_first_argument};
use crate::args::{Argument, Literal};
use crate::codegen::runtime;
use crate::diagnostic::{Error, Result};
use crate::template::{Phase, Template};

pub(super) fn expand_format_url(
    facade: &Facade,
    arguments: Vec<Argument>,
    reference: Reference,
) -> Result<TokenStream> {
    let template = compile_template(arguments, reference)?;
    Ok(runtime::emit_builder(
        &facade.build_private_path(template.span)?,
        &template,
    ))
}

pub(super) fn compile_template(
    mut arguments: Vec<Argument>,
    reference: Reference,
) -> Result<Template> {
    let first = take_first_argument(&mut arguments, "a template, as a string literal")?;
    let Some(Literal::Str(text)) = first.parse_literal()? else {
        let help = format_non_literal_help(&first, "format_url").unwrap_or_else(|| {
            "pass this expression to a placeholder, as in `\"{base}/users\"`, or pass a complete URL to `encode_url`".to_owned()
        });
        let message =
            "template must be a string literal, so that it can be validated at compile time";
        return Err(Error::with_help(first.span(), message, help));
    };
    Template::compile(text, first.span(), arguments, reference, Phase::Runtime)
}
