//! Expands `form!` and `format_form!`.

use proc_macro2::TokenStream;
use quote::quote;

use super::Facade;
use super::compile_time::ConstInvocation;
use crate::args::{Argument, Expr, Literal};
use crate::codegen::runtime;
use crate::diagnostic::{Error, Result};
use crate::template::{Template, check_form_value};

pub(super) fn expand_form(facade: &Facade, arguments: Vec<Argument>) -> Result<TokenStream> {
    ConstInvocation::new(compile_form(arguments)?)?.expand_template(facade)
}

pub(super) fn expand_format_form(facade: &Facade, arguments: Vec<Argument>) -> Result<TokenStream> {
    let template = compile_form(arguments)?;
    template.arguments.iter().try_for_each(check_form_value)?;
    let private = facade.build_private_path(template.span)?;
    let form = runtime::emit_builder(&private, &template);
    Ok(quote!(#private::unwrap_form(#form)))
}

fn compile_form(arguments: Vec<Argument>) -> Result<Template> {
    let (names, values) = arguments
        .into_iter()
        .map(parse_pair)
        .collect::<Result<_>>()?;
    Ok(Template::from_form(names, values))
}

fn parse_pair(Argument { name, value }: Argument) -> Result<(String, Expr)> {
    let Some(name) = name else {
        let message = "expected `name = value`; quote a name such as `\"user-id\"`";
        return Err(Error::new(value.span(), message));
    };
    match (name.to_ident_name(), name.parse_literal()?) {
        (Some(name), _) => Ok((name, value)),
        (None, Some(Literal::Str(name))) => Ok((name.value, value)),
        _ => Err(Error::new(
            name.span(),
            "expected an identifier or a string literal as the name",
        )),
    }
}
