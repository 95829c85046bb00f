//! Compiles a template to steps for the `urlenc-core` writer. The stages are:
//!
//! 1. `parse` finds the placeholders, and `bind` resolves their arguments.
//! 2. `components` locates the URL components, and `context` maps each placeholder to a component.
//! 3. `classify` selects each placeholder's operation, unless `ambiguity` or `argument_lints`
//!    rejects the placeholder.
//! 4. `validate` checks the literal text against the URL rules, and `lints` rejects literal text
//!    that is probably unintended.
//! 5. `lower` generates the steps.

mod ambiguity;
mod argument_lints;
mod bind;
mod classify;
mod components;
mod context;
#[cfg(feature = "idna")]
pub(crate) mod idna;
mod ir;
pub(crate) mod lints;
mod lower;
mod nested_url;
mod parse;
mod suggestions;
#[cfg(test)]
mod tests;
mod validate;

use proc_macro2::Span;
use urlenc_core::__private::compiler::{
    ConstError, FORM_DELIMITERS, NextDelimiter, Op, Reference, Scheme,
};
use urlenc_core::{EncodeSet, ErrorKind};

pub(crate) use self::argument_lints::check_form_value;
use self::bind::Bindings;
use self::components::Components;
pub(crate) use self::ir::{
    Component, Modifier, Phase, Placeholder, QueryPosition, RfcSet, Step, Template,
};
use self::lints::run_lints;
use self::parse::ParsedTemplate;
pub(crate) use self::parse::has_placeholder;
use self::suggestions::add_suggestions_to_help;
use self::validate::{validate_content, validate_template};
use crate::args::{Argument, Expr, StringLiteral};
use crate::diagnostic::{Diagnostic, Result};
use crate::interpret;

/// The URI reference kind, phase and argument bindings of a macro invocation.
#[derive(Clone, Copy)]
struct Invocation<'a> {
    reference: Reference,
    phase: Phase,
    bindings: &'a Bindings,
}

/// A parsed template with its component ranges and classified placeholders.
struct ClassifiedTemplate<'a> {
    parsed: ParsedTemplate<'a>,
    components: Components,
    placeholders: Vec<Placeholder>,
}

impl Template {
    pub(crate) fn compile(
        mut literal: StringLiteral,
        span: Span,
        arguments: Vec<Argument>,
        reference: Reference,
        phase: Phase,
    ) -> Result<Self> {
        literal.trim_bom_and_newlines();
        let source = literal.value.as_str();
        let report_error = |diagnostic: Diagnostic, text: &str| {
            let span = literal.find_span_at(diagnostic.range.start);
            diagnostic.into_error(text, span)
        };
        let parsed =
            ParsedTemplate::parse(source).map_err(|diagnostic| report_error(diagnostic, source))?;
        let bindings = Bindings::new(&parsed, &literal, arguments, reference, phase)?;
        let invocation = Invocation {
            reference,
            phase,
            bindings: &bindings,
        };
        let report_with_suggestions = |diagnostic, text| {
            report_error(add_suggestions_to_help(diagnostic, text, invocation), text)
        };

        let template = invocation
            .classify_template(parsed)
            .map_err(|diagnostic| report_with_suggestions(diagnostic, source))?;
        #[cfg(feature = "idna")]
        let converted = idna::convert_template(&template)
            .map_err(|diagnostic| report_error(diagnostic, source))?;
        #[cfg(feature = "idna")]
        let template = match &converted {
            Some(text) => invocation
                .parse_template(text)
                .map_err(|diagnostic| report_with_suggestions(diagnostic, text))?,
            None => template,
        };
        let text = template.parsed.text;
        let dummy_url = validate_template(&template)
            .and_then(|dummy_url| validate_content(&template).map(|()| dummy_url))
            .map_err(|error| {
                let mut diagnostic =
                    Diagnostic::from_const_error(ConstError::from_error(error), text);
                diagnostic.suggests_counterpart = matches!(
                    error.kind,
                    ErrorKind::MissingScheme | ErrorKind::RelativeScheme
                );
                report_with_suggestions(diagnostic, text)
            })?;
        run_lints(&template, &dummy_url).map_err(|diagnostic| report_error(diagnostic, text))?;
        Ok(Self {
            span,
            scheme: template.components.scheme,
            steps: lower::lower_template(&template, &dummy_url),
            #[cfg(feature = "url")]
            domain: template.extract_domain(),
            placeholders: template.placeholders,
            arguments: bindings.arguments,
        })
    }

    /// Creates a template for the constant expression `url`, which is a complete URL.
    pub(crate) fn from_complete_url(url: Expr, reference: Reference) -> Self {
        let scheme = match reference {
            Reference::Absolute => Scheme::Dynamic,
            Reference::Relative => Scheme::Relative,
        };
        let (span, steps) = (url.span(), vec![Step::Placeholder(0)]);
        Self::from_arguments(
            span,
            scheme,
            steps,
            vec![url],
            Component::Base,
            Op::CompleteUrl,
        )
    }

    /// Creates a template for a form with the field `names` and their `values`.
    pub(crate) fn from_form(names: Vec<String>, values: Vec<Expr>) -> Self {
        let mut steps = vec![Step::Literal(Op::StartForm, String::new())];
        for (index, name) in names.iter().enumerate() {
            let name = interpret::encode_bytes(&EncodeSet::FORM, name.as_bytes());
            steps.extend([
                Step::Literal(Op::Pair, name + "="),
                Step::Placeholder(index),
            ]);
        }
        let (span, component) = (
            Span::call_site(),
            Component::Query(QueryPosition::WholeValue),
        );
        Self::from_arguments(
            span,
            Scheme::Relative,
            steps,
            values,
            component,
            Op::FormField,
        )
    }

    /// Creates a template from `steps`, without source text. Each of `arguments` is bound to a
    /// placeholder without a modifier.
    fn from_arguments(
        span: Span,
        scheme: Scheme,
        steps: Vec<Step>,
        arguments: Vec<Expr>,
        component: Component,
        op: Op,
    ) -> Self {
        let create_placeholder = |argument| Placeholder {
            name: String::new(),
            argument,
            modifier: Modifier::None,
            component,
            op,
            next: NextDelimiter::End,
            delimiters: FORM_DELIMITERS.to_owned(),
            uses_rfc_set: false,
        };
        Self {
            span,
            scheme,
            steps,
            placeholders: (0..arguments.len()).map(create_placeholder).collect(),
            arguments,
            #[cfg(feature = "url")]
            domain: String::new(),
        }
    }

    /// Returns the argument of the placeholder at `index`.
    pub(crate) fn get_argument(&self, index: usize) -> &Expr {
        &self.arguments[self.placeholders[index].argument]
    }

    /// Returns the name of the placeholder at `index` in a run-time error. The name of a positional
    /// placeholder is followed by a space and the variable that is its argument, if there is one.
    pub(crate) fn format_runtime_name(&self, index: usize) -> String {
        let name = &self.placeholders[index].name;
        let is_positional = name.starts_with(|first: char| first.is_ascii_digit());
        match self.get_argument(index).extract_variable_path() {
            Some(path) if is_positional => format!("{name} {path}"),
            _ => name.clone(),
        }
    }
}

impl ClassifiedTemplate<'_> {
    /// Returns the host if it may be a domain name, and otherwise an empty string. Each label that
    /// contains a placeholder is replaced with the worst-case value `1`: in a domain with
    /// right-to-left text, IDNA rejects a label that starts with a digit.
    #[cfg(feature = "url")]
    fn extract_domain(&self) -> String {
        if !self.components.scheme.has_domain()
            && self.components.template_start != components::TemplateStart::SchemePlaceholder
        {
            return String::new();
        }
        let labels = self.parsed.text[self.components.host()].split('.');
        let labels = labels.map(|label| if label.contains('{') { "1" } else { label });
        labels.collect::<Vec<_>>().join(".")
    }
}

impl Invocation<'_> {
    fn parse_template(self, text: &str) -> Result<ClassifiedTemplate<'_>, Diagnostic> {
        self.classify_template(ParsedTemplate::parse(text)?)
    }

    fn classify_template(
        self,
        parsed: ParsedTemplate<'_>,
    ) -> Result<ClassifiedTemplate<'_>, Diagnostic> {
        let components = Components::parse(&parsed, self)?;
        ambiguity::check_literal_port(&parsed, &components)?;
        let placeholders = classify::classify_placeholders(&parsed, &components, self)?;
        Ok(ClassifiedTemplate {
            parsed,
            components,
            placeholders,
        })
    }
}
