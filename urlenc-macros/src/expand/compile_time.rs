//! Expands the template of a compile-time macro. The steps are evaluated during expansion if every
//! argument is a literal, and otherwise by rustc's const evaluation.

use proc_macro2::{Literal as Token, TokenStream};
use quote::quote;
use urlenc_core::__private::compiler::{ConstArgument, ConstStep, Constant, Op, ValueOrigin};

use super::Facade;
use crate::args::Literal;
use crate::codegen::constant::{emit_const_evaluation, emit_constant, emit_literal};
use crate::codegen::{create_variant_ident, emit_rfc_set};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::interpret::interpret_steps;
use crate::template::{Component, Modifier, RfcSet, Step, Template};

/// A template and the value of each placeholder whose argument is a literal.
pub(super) struct ConstInvocation {
    pub(super) template: Template,
    pub(super) literals: Vec<Option<Literal>>,
}

impl ConstInvocation {
    pub(super) fn new(template: Template) -> Result<Self> {
        let mut literals = Vec::new();
        for index in 0..template.placeholders.len() {
            let expr = template.get_argument(index);
            literals.push(match expr.parse_literal()? {
                Some(Literal::Float(_) | Literal::CString) => {
                    let message = "expected a string, byte string, integer, `bool` or `char`";
                    return Err(Error::with_help(
                        expr.span(),
                        message,
                        "write this value as a string",
                    ));
                }
                #[cfg(feature = "idna")]
                Some(Literal::Str(mut base))
                    if template.placeholders[index].component == Component::Base =>
                {
                    let converted = crate::template::idna::convert_base(&base.value);
                    let converted = converted
                        .map_err(|diagnostic| diagnostic.into_error(&base.value, expr.span()))?;
                    base.value = converted.unwrap_or(base.value);
                    Some(Literal::Str(base))
                }
                literal => literal,
            });
        }
        Ok(Self { template, literals })
    }

    /// Emits a single string literal if every value is a literal, and otherwise a constant
    /// expression.
    pub(super) fn expand_template(&self, facade: &Facade) -> Result<TokenStream> {
        match self.evaluate_literals()? {
            Some(text) => Ok(emit_literal(&text)),
            None => self.emit_const_expr(facade, &TokenStream::new()),
        }
    }

    /// Evaluates the template and returns the output, or `None` if any value is not a literal.
    pub(super) fn evaluate_literals(&self) -> Result<Option<String>> {
        let template = &self.template;
        let sets: Vec<_> = template
            .placeholders
            .iter()
            .map(|placeholder| {
                placeholder
                    .select_rfc_set()
                    .map(|RfcSet { set, escaped, .. }| Box::new(set.escape(&escaped)))
            })
            .collect();
        let mut steps = Vec::new();
        for step in &self.template.steps {
            if let Step::Placeholder(index) = *step
                && let Some(set) = &sets[index]
            {
                steps.push(ConstStep::SelectSet(set));
            }
            steps.push(match *step {
                Step::Literal(op, ref text) => ConstStep::Literal(op, text),
                Step::Placeholder(index) => {
                    let Some(value) = self.get_literal_value(index) else {
                        return Ok(None);
                    };
                    let (name, placeholder, origin) = (
                        "",
                        &template.placeholders[index],
                        self.classify_origin(index),
                    );
                    let argument = ConstArgument {
                        name,
                        value,
                        origin,
                    };
                    ConstStep::Placeholder(placeholder.op, placeholder.next, argument)
                }
            });
        }
        let (error, index) = match interpret_steps(self.template.scheme, &steps) {
            Ok(text) => return Ok(Some(text)),
            Err(failure) => failure,
        };
        // A literal is already in the source code, so the diagnostic cannot leak a secret.
        let (text, span) = match self.get_literal_value(index) {
            Some(value) => (
                String::from_utf8_lossy(value.as_bytes()).into_owned(),
                template.get_argument(index).span(),
            ),
            None => (String::new(), self.template.span),
        };
        Err(Diagnostic::from_const_error(error, &text).into_error(&text, span))
    }

    /// Emits a constant expression that evaluates the template's steps and then `last_step`, which
    /// may be empty.
    pub(super) fn emit_const_expr(
        &self,
        facade: &Facade,
        last_step: &TokenStream,
    ) -> Result<TokenStream> {
        let template = &self.template;
        let first_constant = self.literals.iter().position(Option::is_none).unwrap_or(0);
        let private = facade.build_private_path(template.get_argument(first_constant).span())?;
        let steps = self.template.steps.iter().map(|step| match *step {
            Step::Literal(op, ref text) => {
                let op = create_variant_ident(op);
                quote!(#private::ConstStep::Literal(#private::Op::#op, #text))
            }
            Step::Placeholder(index) => {
                let (op, next) = (create_variant_ident(template.placeholders[index].op), create_variant_ident(template.placeholders[index].next));
                let (name, origin) = (&template.placeholders[index].name, create_variant_ident(self.classify_origin(index)));
                let value = self.emit_value(&private, index);
                let argument = quote!(#private::ConstArgument { name: #name, value: #value, origin: #private::ValueOrigin::#origin });
                let select_set = template.placeholders[index].select_rfc_set().map(|set| {
                    let set = emit_rfc_set(&private, &set);
                    quote!(#private::ConstStep::SelectSet(#set),)
                });
                quote!(#select_set #private::ConstStep::Placeholder(#private::Op::#op, #private::NextDelimiter::#next, #argument))
            }
        });
        let steps = quote!(#(#steps,)* #last_step);
        let arguments = &template.arguments;
        Ok(emit_const_evaluation(
            &private,
            template.scheme,
            &steps,
            quote!(#(#arguments),*),
        ))
    }

    /// Returns the value of the placeholder at `index`, if its argument is a literal.
    pub(super) fn get_literal_value(&self, index: usize) -> Option<Constant<'_>> {
        match self.literals.get(index)?.as_ref()? {
            Literal::Str(text) => Some(Constant::Str(&text.value)),
            Literal::Scalar(text) => Some(Constant::Str(text)),
            Literal::Bytes(bytes) => Some(Constant::Bytes(bytes)),
            Literal::Float(_) | Literal::CString => None,
        }
    }

    fn classify_origin(&self, index: usize) -> ValueOrigin {
        let placeholder = &self.template.placeholders[index];
        match self.literals[index] {
            _ if placeholder.modifier == Modifier::Text || placeholder.op == Op::FormField => {
                ValueOrigin::Explicit
            }
            Some(_) => ValueOrigin::Literal,
            None => ValueOrigin::Constant,
        }
    }

    fn emit_value(&self, private: &TokenStream, index: usize) -> TokenStream {
        let expr = self.template.get_argument(index);
        // A base URL is always trimmed of surrounding whitespace, and `data:` content is never
        // trimmed.
        let is_single_line_file = expr.extract_std_macro_input("include_str").is_some()
            && matches!(self.classify_origin(index), ValueOrigin::Constant)
            && !matches!(
                self.template.placeholders[index].component,
                Component::Base | Component::Content
            );
        match self.get_literal_value(index) {
            Some(Constant::Str(text)) => quote!(#private::Constant::Str(#text)),
            Some(bytes) => {
                let bytes = Token::byte_string(bytes.as_bytes());
                quote!(#private::Constant::Bytes(#bytes))
            }
            None if is_single_line_file => {
                quote!(#private::Constant::Str(#private::trim_single_line_file(#expr)))
            }
            None => emit_constant(private, expr),
        }
    }
}
