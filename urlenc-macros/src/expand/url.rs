//! Expands `url!` and `relative_url!`.

use proc_macro2::TokenStream;
use urlenc_core::__private::compiler::{
    Reference, Scheme, check_literal_base64, trim_bom_and_whitespace,
};

use super::compile_time::ConstInvocation;
use super::{Facade, format_non_literal_help, take_first_argument};
use crate::args::{Argument, Expr, Literal};
use crate::codegen::constant;
use crate::diagnostic::{Error, Result};
use crate::interpret;
use crate::template::lints::run_lints_without_placeholders;
use crate::template::{Phase, Template, has_placeholder};

pub(super) fn expand_url(
    facade: &Facade,
    arguments: Vec<Argument>,
    reference: Reference,
) -> Result<TokenStream> {
    if let [Argument { name: None, value }] = arguments.as_slice()
        && let Some(Literal::Str(text)) = value.parse_literal()?
        && let Some(url) = try_encode_literal_url(&text.value, reference)
    {
        return Ok(constant::emit_literal(&url));
    }
    parse_invocation(arguments, reference)?.expand_template(facade)
}

/// Validates and encodes `text` without compiling it as a template. This fast path reduces build
/// time for the common case: a valid literal without placeholders. Returns `None` for any other
/// `text`, so that the template compiler reports every error.
fn try_encode_literal_url(text: &str, reference: Reference) -> Option<String> {
    let bytes = text.as_bytes();
    let has_braces = bytes.contains(&b'{') || bytes.contains(&b'}');
    if has_braces || trim_bom_and_whitespace(bytes).0.len() < bytes.len() {
        return None;
    }
    let url = reference.check_url(bytes).ok()?;
    run_lints_without_placeholders(text, &url).ok()?;
    if url.layout().0 == Scheme::Data {
        check_literal_base64(bytes).ok()?;
    }
    Some(interpret::encode_validated_url(&url))
}

pub(super) fn parse_invocation(
    mut arguments: Vec<Argument>,
    reference: Reference,
) -> Result<ConstInvocation> {
    let first = take_first_argument(&mut arguments, "a URL or a template, as a string")?;
    ConstInvocation::new(match first.parse_literal()? {
        Some(Literal::Str(text)) => {
            Template::compile(text, first.span(), arguments, reference, Phase::CompileTime)?
        }
        Some(_) => return Err(Error::new(first.span(), "expected a string")),
        None => {
            check_no_placeholders(&first, &arguments)?;
            Template::from_complete_url(first, reference)
        }
    })
}

/// Rejects an invocation that uses the constant expression `first` as a template, because its
/// braces would be percent-encoded. Any further `arguments` are rejected as unused.
fn check_no_placeholders(first: &Expr, arguments: &[Argument]) -> Result<()> {
    let pieces = first.collect_literal_pieces()?;
    let (span, message) = match (
        pieces.iter().find(|piece| has_placeholder(&piece.value)),
        arguments,
    ) {
        (Some(piece), _) => (
            piece.find_span_at(0),
            "`concat!` contains a non-literal, so its result is a complete URL and has no placeholders",
        ),
        (None, [unused, ..]) => (
            unused.value.span(),
            "argument never used: only a literal template has placeholders",
        ),
        (None, []) => return Ok(()),
    };
    let help = format_non_literal_help(first, "url").unwrap_or_else(|| {
        "to extend a constant, use it as the base URL, as in `url!(\"{BASE}/users/{}\", 1)`"
            .to_owned()
    });
    Err(Error::with_help(span, message, help))
}
