//! Expands `encode!`.

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;
use urlenc_core::__private::compiler::{Scheme, find_keep_error};
use urlenc_core::EncodeSet;

use super::{Facade, take_first_argument};
use crate::args::{Argument, Expr, Literal, is_lowercase_name};
use crate::codegen::constant;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::interpret;

/// The predefined encode sets. Each name is the lowercase name of an `EncodeSet` constant.
const SETS: &[(&str, &EncodeSet)] = &[
    ("unreserved", &EncodeSet::UNRESERVED),
    ("path", &EncodeSet::PATH),
    ("form", &EncodeSet::FORM),
    ("all", &EncodeSet::ALL),
    ("rfc_userinfo", &EncodeSet::RFC_USERINFO),
    ("rfc_segment", &EncodeSet::RFC_SEGMENT),
    ("rfc_path", &EncodeSet::RFC_PATH),
    ("rfc_query", &EncodeSet::RFC_QUERY),
    ("rfc_fragment", &EncodeSet::RFC_FRAGMENT),
];

pub(super) fn expand_encode(facade: &Facade, mut arguments: Vec<Argument>) -> Result<TokenStream> {
    let text = take_first_argument(
        &mut arguments,
        "the text to encode, as in `encode!(\"a b\")`",
    )?;
    let bytes = match text.parse_literal()? {
        None => None,
        Some(Literal::Str(text)) => Some(text.value.into_bytes()),
        Some(Literal::Bytes(bytes)) => Some(bytes),
        Some(_) => {
            return Err(Error::new(
                text.span(),
                "expected a string or a byte string",
            ));
        }
    };
    let set = SetArguments::from_arguments(arguments)?;
    let private = match (bytes, set.value) {
        (Some(bytes), Ok(set)) => {
            return Ok(constant::emit_literal(&interpret::encode_bytes(
                &set, &bytes,
            )));
        }
        (None, _) => facade.build_private_path(text.span())?,
        (_, Err(span)) => facade.build_private_path(span)?,
    };
    let (set, text) = (
        set.to_tokens(&private),
        constant::emit_constant(&private, &text),
    );
    let step = quote!(#private::ConstStep::Encode(const { &#set }, #text));
    Ok(constant::emit_const_evaluation(
        &private,
        Scheme::Relative,
        &step,
        quote!(#set, #text),
    ))
}

/// The encode set specified by the arguments after the input text.
struct SetArguments {
    start: InitialSet,
    /// The method name and the character argument of each `keep` or `escape` option.
    options: Vec<(Ident, Expr)>,
    /// The evaluated set, or the span of the first constant that the set depends on.
    value: Result<EncodeSet, Span>,
}

enum InitialSet {
    Named(&'static str),
    Constant(Expr),
}

impl SetArguments {
    fn from_arguments(arguments: Vec<Argument>) -> Result<Self> {
        let mut set = Self::from_name(SETS[0]);
        for (index, Argument { name, value }) in arguments.into_iter().enumerate() {
            match name {
                Some(name) => set.apply_option(&name, &value)?,
                None if index == 0 => set = Self::from_argument(value)?,
                None => {
                    let message = "unexpected argument: one set may follow the text, then `keep = \"…\"` or `escape = \"…\"`";
                    return Err(Error::new(value.span(), message));
                }
            }
        }
        Ok(set)
    }

    fn from_name((name, set): (&'static str, &EncodeSet)) -> Self {
        Self {
            start: InitialSet::Named(name),
            options: Vec::new(),
            value: Ok(*set),
        }
    }

    fn from_argument(expr: Expr) -> Result<Self> {
        let message = match expr.to_ident_name().filter(|name| is_lowercase_name(name)) {
            Some(name) => match SETS.iter().find(|(known, _)| *known == name) {
                Some(set) => return Ok(Self::from_name(*set)),
                None => format!("unknown set `{name}`"),
            },
            None if expr.parse_literal()?.is_some() => {
                "expected the name of a set, not a literal".to_owned()
            }
            None => {
                let value = Err(expr.span());
                return Ok(Self {
                    start: InitialSet::Constant(expr),
                    options: Vec::new(),
                    value,
                });
            }
        };
        let names: Vec<_> = SETS.iter().map(|(name, _)| *name).collect();
        let help = format!("use a `const` `EncodeSet`, or one of: {}", names.join(", "));
        Err(Error::with_help(expr.span(), message, help))
    }

    fn apply_option(&mut self, name: &Expr, characters: &Expr) -> Result<()> {
        let Some(method) = name
            .to_ident_name()
            .filter(|name| name == "keep" || name == "escape")
        else {
            return Err(Error::new(
                name.span(),
                "unknown option: expected `keep` or `escape`",
            ));
        };
        self.value = match (characters.parse_literal()?, self.value) {
            (Some(Literal::Str(text)), Ok(set)) if method == "keep" => {
                Ok(try_keep_characters(set, &text.value, characters.span())?)
            }
            (Some(Literal::Str(text)), set) => set.map(|set| set.escape(&text.value)),
            (Some(_), _) => {
                return Err(Error::new(
                    characters.span(),
                    "expected a string of characters",
                ));
            }
            (None, set) => set.and(Err(characters.span())),
        };
        let method = Ident::new(&method, Span::call_site());
        self.options.push((method, characters.clone()));
        Ok(())
    }

    fn to_tokens(&self, private: &TokenStream) -> TokenStream {
        let start = match &self.start {
            InitialSet::Constant(expr) => quote!(#private::copy_set(&(#expr))),
            InitialSet::Named(name) => {
                let name = Ident::new(&name.to_ascii_uppercase(), Span::call_site());
                quote!(#private::EncodeSet::#name)
            }
        };
        self.options.iter().fold(
            start,
            |set, (method, characters)| quote!(#private::EncodeSet::#method(#set, #characters)),
        )
    }
}

fn try_keep_characters(set: EncodeSet, characters: &str, span: Span) -> Result<EncodeSet> {
    for (index, character) in characters.char_indices() {
        if let Some(reason) = find_keep_error(&set, characters.as_bytes()[index]) {
            let diagnostic = Diagnostic::new(
                reason,
                index..index + character.len_utf8(),
                "remove it from `keep`",
            );
            return Err(diagnostic.into_error(characters, span));
        }
    }
    Ok(set.keep(characters))
}
