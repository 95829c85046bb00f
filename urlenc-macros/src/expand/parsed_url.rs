//! Expands `parsed_url!` and `format_parsed_url!`. Both also validate Punycode, because invalid
//! Punycode is the only input that `urlenc-core` accepts and the `url` crate rejects.

use proc_macro2::{Span, TokenStream};
use quote::quote;
#[cfg(not(feature = "idna"))]
use urlenc_core::__private::compiler::ConstError;
use urlenc_core::__private::compiler::{
    Reference, count_punycode_labels, extract_domain, trim_bom_and_whitespace,
};

use super::{Facade, format_url, url};
use crate::args::Argument;
use crate::codegen::{constant, runtime};
use crate::diagnostic::{Diagnostic, Result};
#[cfg(feature = "idna")]
use crate::template::idna::convert_host_to_ascii;
use crate::template::{Component, Placeholder, Template};

pub(super) fn expand_parsed_url(facade: &Facade, arguments: Vec<Argument>) -> Result<TokenStream> {
    let call = url::parse_invocation(arguments, Reference::Absolute)?;
    let Template {
        span, placeholders, ..
    } = &call.template;
    let private = facade.build_private_path(*span)?;
    let url = if let Some(url) = call.evaluate_literals()? {
        check_punycode(extract_domain(url.as_bytes()), *span)?;
        constant::emit_literal(&url)
    } else {
        // The macro can validate only the Punycode labels in literals. Const evaluation rejects any
        // additional Punycode label.
        let base = call
            .get_literal_value(0)
            .filter(|_| placeholders[0].component == Component::Base);
        let literal_domain = match &base {
            Some(base) => extract_domain(trim_bom_and_whitespace(base.as_bytes()).0),
            None => call.template.domain.as_bytes(),
        };
        let label_count = check_punycode(literal_domain, *span)?;
        call.emit_const_expr(
            facade,
            &quote!(#private::ConstStep::CheckPunycode(#label_count)),
        )?
    };
    Ok(quote!(#private::use_a_static_with_lazy_lock_for_a_url(#url)))
}

pub(super) fn expand_format_parsed_url(
    facade: &Facade,
    arguments: Vec<Argument>,
) -> Result<TokenStream> {
    let template = format_url::compile_template(arguments, Reference::Absolute)?;
    let is_in_host = |placeholder: &&Placeholder| {
        matches!(placeholder.component, Component::Base | Component::Host)
    };
    let hosts = template.placeholders.iter().filter(is_in_host);
    let names: Vec<_> = hosts.map(|placeholder| &placeholder.name).collect();
    // Without the feature `idna`, Punycode is validated only at run time, by the `url` crate.
    if cfg!(feature = "idna") && names.is_empty() {
        check_punycode(template.domain.as_bytes(), template.span)?;
    }
    let private = facade.build_private_path(template.span)?;
    let text = runtime::emit_builder(&private, &template);
    Ok(quote!(#private::parse_formatted_url(#text, &[#(#names),*])))
}

/// Validates the Punycode labels of `domain` and returns their count. Reports errors at `span`.
fn check_punycode(domain: &[u8], span: Span) -> Result<usize> {
    let (count, domain) = (
        count_punycode_labels(domain),
        String::from_utf8_lossy(domain),
    );
    if count > 0 {
        convert_host_to_ascii(&domain).map_err(|error| {
            Diagnostic::from_const_error(error, &domain).into_error(&domain, span)
        })?;
    }
    Ok(count)
}

/// Rejects every host, because Punycode cannot be validated without the IDNA tables.
#[cfg(not(feature = "idna"))]
fn convert_host_to_ascii(_host: &str) -> Result<String, ConstError> {
    Err(ConstError::new(
        "Punycode (`xn--`) in a host cannot be validated without the feature `idna`",
        "enable the feature `idna` of `urlenc`, or call `Url::parse` on the result of `url!`",
    ))
}
