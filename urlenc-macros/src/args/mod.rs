//! Parses macro input into arguments, and identifies the arguments that are literals.
//!
//! Expressions are delimited but not parsed. Parsing would require syn's `full` feature, which adds
//! more build time than the rest of this crate and its dependencies combined.

mod literal;
mod name;
mod split;

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, TokenStreamExt};

pub(crate) use self::literal::{Literal, StringLiteral};
pub(crate) use self::split::{needs_rustc_parser, split_arguments};

/// A macro argument: `value` or `name = value`.
pub(crate) struct Argument {
    pub(crate) name: Option<Expr>,
    pub(crate) value: Expr,
}

/// The non-empty token sequence of an expression.
#[derive(Clone)]
pub(crate) struct Expr {
    tokens: Vec<TokenTree>,
    /// The outermost group that enclosed `tokens`, if any.
    group: Option<Group>,
}

impl Expr {
    /// Creates an expression from `tokens`, unwrapping the groups that `macro_rules!` and
    /// rust-analyzer add around an expression.
    fn new(tokens: Vec<TokenTree>) -> Self {
        if let [TokenTree::Group(group)] = tokens.as_slice() {
            let inner: Vec<_> = group.stream().into_iter().collect();
            let is_transparent = match group.delimiter() {
                Delimiter::None => true,
                Delimiter::Parenthesis => !inner.iter().any(|token| is_punct(token, ',')),
                Delimiter::Brace | Delimiter::Bracket => false,
            };
            if is_transparent && !inner.is_empty() {
                let group = Some(group.clone());
                return Self {
                    group,
                    ..Self::new(inner)
                };
            }
        }
        Self {
            tokens,
            group: None,
        }
    }

    pub(crate) fn span(&self) -> Span {
        self.tokens[0].span()
    }

    /// Returns whether this expression ends with a macro invocation.
    pub(crate) fn is_macro_call(&self) -> bool {
        matches!(self.tokens.as_slice(), [.., _, bang, TokenTree::Group(_)] if is_punct(bang, '!'))
    }

    /// Returns the name, without any `r#` prefix, if this expression is a single identifier.
    pub(crate) fn to_ident_name(&self) -> Option<String> {
        let [TokenTree::Ident(ident)] = self.tokens.as_slice() else {
            return None;
        };
        Some(strip_raw_prefix(ident))
    }

    /// Returns the macro input if this expression invokes the standard library macro `name`.
    pub(crate) fn extract_std_macro_input(&self, name: &str) -> Option<TokenStream> {
        let [
            path @ ..,
            TokenTree::Ident(macro_name),
            bang,
            TokenTree::Group(input),
        ] = self.tokens.as_slice()
        else {
            return None;
        };
        let is_standard = path.iter().all(|token| match token {
            TokenTree::Ident(module) => module == "core" || module == "std",
            _ => is_punct(token, ':'),
        });
        (is_standard && macro_name == name && is_punct(bang, '!')).then(|| input.stream())
    }
}

impl From<Ident> for Expr {
    fn from(ident: Ident) -> Self {
        Self::new(vec![ident.into()])
    }
}

impl ToTokens for Expr {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        match &self.group {
            // Rebuilding the tokens would lose their grouping: if `$page` is `n - 1`, `$page * 50`
            // would be parsed as `n - 1 * 50`.
            Some(group) => group.stream().to_tokens(tokens),
            None => tokens.append_all(&self.tokens),
        }
    }
}

/// Returns whether `name` starts with a lowercase letter, ignoring leading underscores, and so
/// names a variable by convention.
pub(crate) fn is_lowercase_name(name: &str) -> bool {
    name.trim_start_matches('_').starts_with(char::is_lowercase)
}

/// Returns `ident` without the `r#` prefix of a raw identifier: `r#type` becomes `type`.
fn strip_raw_prefix(ident: &Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_owned()
}

pub(crate) fn is_punct(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character)
}
