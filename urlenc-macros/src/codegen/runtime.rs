//! Code generation for the run-time macros: `Builder` calls that run the steps in order.
//!
//! Each call uses a fully qualified path, as in `Builder::write_value(url, …)`. With method call
//! syntax, a method of the same name from any trait in the caller's scope could be selected.

use proc_macro2::{Ident, Literal as Token, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use urlenc_core::__private::compiler::Op;

use super::{create_variant_ident, direct_path, emit_rfc_set};
use crate::template::{Component, Modifier, Placeholder, QueryPosition, Step, Template};

/// Emits an expression of type `Result<String, Error>` that builds the output of `template`.
pub(crate) fn emit_builder(private: &TokenStream, template: &Template) -> TokenStream {
    let is_direct = direct_path::supports_template(template);
    let calls = emit_steps(private, template, is_direct);
    let has_specific_rules = template.scheme.may_have_specific_rules();
    let scheme = create_variant_ident(template.scheme);
    let constructor = if is_direct {
        let capacity = direct_path::estimate_len(template);
        quote!(with_capacity(#private::Scheme::#scheme, #capacity))
    } else {
        quote!(new(#private::Scheme::#scheme))
    };
    let names = (0..template.placeholders.len()).map(|index| template.format_runtime_name(index));
    let arguments = &template.arguments;
    // The `match` evaluates each argument once, before the builder is created. The `let` drops the
    // arguments' temporaries, which would otherwise make an enclosing future `!Send`.
    quote_spanned! {Span::mixed_site()=> {
        let __urlenc_result = match (#(&(#arguments),)*) {
            __urlenc_arguments => {
                let __urlenc_url = &mut #private::Builder::<#has_specific_rules>::#constructor;
                #(#calls)*
                #private::Builder::finish(__urlenc_url, &[#(#names),*])
            }
        };
        __urlenc_result
    }}
}

/// Emits the statements that execute the steps of `template`.
fn emit_steps(private: &TokenStream, template: &Template, is_direct: bool) -> Vec<TokenStream> {
    let literal_method = if is_direct {
        "append_literal"
    } else {
        "write_literal"
    };
    let (mut calls, mut pair_start) = (Vec::new(), 0);
    for step in &template.steps {
        let call = match step {
            Step::Literal(op, text) => {
                if *op == Op::Pair {
                    pair_start = calls.len();
                }
                emit_literal_step(private, literal_method, *op, text)
            }
            Step::Placeholder(index) => {
                let placeholder = &template.placeholders[*index];
                // If the placeholder can omit or repeat its query pair, move the calls that start
                // the pair into the placeholder's code.
                let start = match (placeholder.component, placeholder.modifier) {
                    (Component::Query(QueryPosition::WholeValue), _)
                    | (Component::Query(QueryPosition::WholePair), Modifier::Comma) => {
                        calls.split_off(pair_start)
                    }
                    _ => Vec::new(),
                };
                PlaceholderCodegen::new(private, template, *index)
                    .emit_statements(&quote!(#(#start)*))
            }
        };
        calls.push(call);
    }
    calls
}

fn emit_literal_step(private: &TokenStream, method: &str, op: Op, text: &str) -> TokenStream {
    let (method, op) = (
        Ident::new(method, Span::call_site()),
        create_variant_ident(op),
    );
    quote_spanned!(Span::mixed_site()=> #private::Builder::#method::<#private::operations::#op>(__urlenc_url, #text);)
}

/// The code generator for one placeholder. The sample code in its method docs omits paths,
/// identifier prefixes and some arguments.
struct PlaceholderCodegen<'a> {
    template: &'a Template,
    placeholder: &'a Placeholder,
    /// An expression that constructs the `PlaceholderInfo`.
    placeholder_info: TokenStream,
    /// A span located at the argument, so that type errors are reported there.
    span: Span,
    private: TokenStream,
}

impl<'a> PlaceholderCodegen<'a> {
    fn new(private: &TokenStream, template: &'a Template, index: usize) -> Self {
        let span = Span::mixed_site().located_at(template.get_argument(index).span());
        let relocate_token = |mut token: TokenTree| {
            token.set_span(token.span().located_at(span));
            token
        };
        let private = private.clone().into_iter().map(relocate_token).collect();
        let placeholder = &template.placeholders[index];
        let (index, next) = (
            Token::usize_unsuffixed(index),
            create_variant_ident(placeholder.next),
        );
        Self {
            template,
            placeholder,
            placeholder_info: quote!(#private::PlaceholderInfo(#index, #private::NextDelimiter::#next)),
            span,
            private,
        }
    }

    /// Emits the statements that write the placeholder. `start` contains the calls that start its
    /// query pair if the placeholder can omit or repeat the pair, and is otherwise empty.
    fn emit_statements(&self, start: &TokenStream) -> TokenStream {
        let index = Token::usize_unsuffixed(self.placeholder.argument);
        let argument = quote_spanned!(self.span=> __urlenc_arguments.#index);
        let emit_write = |value: &TokenStream| {
            if self.placeholder.modifier.is_list_modifier() {
                return self.emit_list(value, start);
            }
            let write_item = self.emit_value(value, &self.placeholder.delimiters);
            quote!(#start #write_item)
        };
        if self.accepts_option() {
            self.emit_if_some(&argument, emit_write)
        } else {
            emit_write(&argument)
        }
    }

    /// Returns whether every placeholder bound to this argument can omit its query pair. Otherwise
    /// the argument cannot be an `Option`, and generating the same code for all its placeholders
    /// produces a single error for an unsupported type.
    fn accepts_option(&self) -> bool {
        use QueryPosition::{WholePair, WholeValue};
        let mut placeholders = self.template.placeholders.iter();
        placeholders.all(|placeholder| {
            placeholder.argument != self.placeholder.argument
                || matches!(
                    placeholder.component,
                    Component::Query(WholePair | WholeValue)
                )
        })
    }

    /// Emits the statements that write `list`. For `?id={ids:each}`, the output is:
    ///
    /// ```text
    /// if !write_items(url, ids, |url, item| {
    ///     write_literal::<Pair>(url, "id=");
    ///     write_value::<Encode>(url, item);
    /// }) {
    ///     reject_empty_list(url);
    /// }
    /// ```
    fn emit_list(&self, list: &TokenStream, start: &TokenStream) -> TokenStream {
        let (private, placeholder_info, span) = (&self.private, &self.placeholder_info, self.span);
        let list = self.emit_probe(list, "urlenc_as_list");
        let items = quote_spanned!(span=> #list.urlenc_iter_items());
        let item = quote_spanned!(span=> &__urlenc_item);
        let write_item = self.emit_value(&item, &self.placeholder.delimiters);
        let fail = quote_spanned!(span=> #private::Builder::reject_empty_list(__urlenc_url, #placeholder_info););
        match (self.placeholder.modifier, self.placeholder.component) {
            (Modifier::Each, _) => {
                let pairs = self.emit_item_loop(&items, &quote!(#start #write_item));
                quote!(if !#pairs { #fail })
            }
            (Modifier::Any, _) => {
                let pairs = self.emit_item_loop(&items, &quote!(#start #write_item));
                quote!(let _ = #pairs;)
            }
            (Modifier::Pairs, _) => {
                let pairs = self.emit_item_loop(&items, &self.emit_pair(&item));
                quote!(let _ = #pairs;)
            }
            (Modifier::Segments, _) => {
                let segments = self.emit_joined_items(&items, Op::Copy, "/", &write_item);
                quote!(if !#segments { #fail })
            }
            // The remaining arms handle `:comma`. A comma may start the path, so it is written with
            // `PathLiteral`, which validates that case.
            (_, Component::Path) => {
                let joined = self.emit_joined_items(&items, Op::PathLiteral, ",", &write_item);
                let empty_list = self.emit_value_with_op(Op::EmptyList, &quote!(""), "");
                quote!(if !#joined { #empty_list })
            }
            (_, Component::Query(QueryPosition::WholePair)) => {
                let joined = self.emit_joined_items(
                    &quote_spanned!(span=> __urlenc_items),
                    Op::Copy,
                    ",",
                    &write_item,
                );
                quote_spanned! {span=>
                    if let #private::Some(__urlenc_items) = #private::into_nonempty_iter(#items) { #start let _ = #joined; }
                }
            }
            _ => {
                let joined = self.emit_joined_items(&items, Op::Copy, ",", &write_item);
                quote!(#start let _ = #joined;)
            }
        }
    }

    /// Emits `write_items(url, items, |url, item| { body })`, which returns whether `items` was
    /// non-empty.
    fn emit_item_loop(&self, items: &TokenStream, body: &TokenStream) -> TokenStream {
        let private = &self.private;
        quote_spanned! {self.span=>
            #private::Builder::write_items(__urlenc_url, #items, |__urlenc_url, __urlenc_item| { #body })
        }
    }

    /// Emits `write_joined_items::<op>(url, items, separator, |url, item| { body })`, which returns
    /// whether `items` was non-empty.
    fn emit_joined_items(
        &self,
        items: &TokenStream,
        op: Op,
        separator: &str,
        body: &TokenStream,
    ) -> TokenStream {
        let (private, op) = (&self.private, create_variant_ident(op));
        quote_spanned! {self.span=>
            #private::Builder::write_joined_items::<#private::operations::#op, _>(
                __urlenc_url, #items, #separator, |__urlenc_url, __urlenc_item| { #body }
            )
        }
    }

    /// Emits the statements that write `item`, a name-value pair of a `:pairs` list.
    fn emit_pair(&self, item: &TokenStream) -> TokenStream {
        let (span, pair) = (&self.span, self.emit_probe(item, "urlenc_as_pair"));
        let start = emit_literal_step(&self.private, "write_literal", Op::Pair, "");
        let equals = emit_literal_step(&self.private, "write_literal", Op::Copy, "=");
        let name = quote_spanned!(*span=> __urlenc_pair.0);
        let name = self.emit_value(&name, &self.placeholder.delimiters);
        let write = self.emit_if_some(&quote_spanned!(*span=> __urlenc_pair.1), |value| {
            let value = self.emit_value(value, &self.placeholder.delimiters.replace('=', ""));
            quote!(#start #name #equals #value)
        });
        quote_spanned!(*span=> let __urlenc_pair = #pair; #write)
    }

    fn emit_if_some(
        &self,
        value: &TokenStream,
        write: impl Fn(&TokenStream) -> TokenStream,
    ) -> TokenStream {
        let (private, optional) = (&self.private, self.emit_probe(value, "urlenc_as_option"));
        let body = write(&quote_spanned!(self.span=> __urlenc_value));
        quote_spanned!(self.span=> if let #private::Some(__urlenc_value) = #optional { #body })
    }

    fn emit_value(&self, value: &TokenStream, delimiters: &str) -> TokenStream {
        self.emit_value_with_op(self.placeholder.op, value, delimiters)
    }

    fn emit_value_with_op(&self, op: Op, value: &TokenStream, delimiters: &str) -> TokenStream {
        let (private, placeholder_info, span) = (&self.private, &self.placeholder_info, &self.span);
        let op = create_variant_ident(op);
        if self.placeholder.modifier == Modifier::Base64 {
            return quote_spanned!(*span=> #private::Builder::write_binary::<#private::operations::#op>(__urlenc_url, #placeholder_info, #value););
        }
        let value = self.emit_probe(value, "urlenc_as_value");
        if let Some(set) = self.placeholder.select_rfc_set() {
            let set = emit_rfc_set(private, &set);
            return quote_spanned!(*span=> #private::Builder::write_with_set::<#private::operations::#op>(__urlenc_url, #placeholder_info, #value, #set););
        }
        quote_spanned!(*span=> #private::Builder::write_value::<#private::operations::#op>(__urlenc_url, #placeholder_info, #value, #delimiters);)
    }

    /// Emits a call to `method` on a `Probe`, which dispatches on the type of the reference
    /// `value`. Deref-based specialization requires method call syntax, so `method` has a `urlenc_`
    /// prefix to avoid collisions with traits in the caller's scope.
    fn emit_probe(&self, value: &TokenStream, method: &str) -> TokenStream {
        let (private, method) = (&self.private, Ident::new(method, self.span));
        let may_be_encoded = self.placeholder.component == Component::Base
            || matches!(self.placeholder.modifier, Modifier::Raw | Modifier::Text);
        quote_spanned!(self.span=> #private::Probe::<_, #may_be_encoded>::new(#value).#method())
    }
}
