//! Splits macro input into comma-separated arguments.

use proc_macro2::{Delimiter, Spacing, TokenTree};

use super::{Argument, Expr, is_punct};
use crate::diagnostic::{Error, Result};

/// Returns whether splitting `input` correctly requires rustc's parser. The comma in
/// `pick::<A, B>()` is not an argument separator, and an invisible group is a `macro_rules!`
/// fragment such as `$page`.
pub(crate) fn needs_rustc_parser(input: &[TokenTree]) -> bool {
    input.iter().any(|token| match token {
        TokenTree::Group(group) => group.delimiter() == Delimiter::None,
        _ => is_punct(token, '<'),
    })
}

pub(crate) fn split_arguments(input: impl IntoIterator<Item = TokenTree>) -> Result<Vec<Argument>> {
    let mut arguments = Vec::new();
    let mut tokens = Vec::new();
    for token in input {
        if let Some(message) = describe_unexpected_token(tokens.last(), &token) {
            return Err(Error::new(token.span(), message));
        } else if is_punct(&token, ',') {
            arguments.push(parse_argument(std::mem::take(&mut tokens))?);
        } else {
            tokens.push(token);
        }
    }
    if !tokens.is_empty() {
        arguments.push(parse_argument(tokens)?);
    }
    Ok(arguments)
}

fn parse_argument(mut tokens: Vec<TokenTree>) -> Result<Argument> {
    let Some(equals) = find_assignment(&tokens) else {
        return Ok(Argument {
            name: None,
            value: Expr::new(tokens),
        });
    };
    let value = tokens.split_off(equals + 1);
    if value.is_empty() {
        return Err(Error::new(
            tokens[equals].span(),
            "expected a value after this `=`",
        ));
    }
    tokens.truncate(equals);
    Ok(Argument {
        name: Some(Expr::new(tokens)),
        value: Expr::new(value),
    })
}

/// Returns the index in `tokens` of the `=` after an argument name. The name is a single token or a
/// macro invocation.
fn find_assignment(tokens: &[TokenTree]) -> Option<usize> {
    let equals = tokens.iter().position(|token| is_punct(token, '='))?;
    let is_operator = is_joint(&tokens[equals], '=')
        && tokens
            .get(equals + 1)
            .is_some_and(|next| is_punct(next, '='));
    let is_name = match &tokens[..equals] {
        [_] => true,
        [.., bang, TokenTree::Group(_)] => is_punct(bang, '!'),
        _ => false,
    };
    (is_name && !is_operator).then_some(equals)
}

/// Returns an error message if `next` cannot follow `last` in an argument, for example because a
/// comma is missing.
fn describe_unexpected_token(last: Option<&TokenTree>, next: &TokenTree) -> Option<&'static str> {
    const BEFORE_OPERAND: &[&str] = &[
        "if", "match", "while", "in", "mut", "let", "return", "break",
    ];
    let is_unexpected = match (last, next) {
        (None, _) if is_punct(next, ',') => return Some("expected an argument before this `,`"),
        (Some(last), _) if is_joint(last, '=') && is_punct(next, '>') => {
            return Some("unexpected `=>`: expected `name = value`");
        }
        (_, TokenTree::Punct(punct)) => punct.as_char() == ';',
        (Some(TokenTree::Literal(_)), TokenTree::Literal(_)) => true,
        (Some(TokenTree::Literal(_)), TokenTree::Ident(keyword)) => keyword != "as",
        (Some(TokenTree::Ident(last)), TokenTree::Literal(_)) => {
            !BEFORE_OPERAND.iter().any(|keyword| last == keyword)
        }
        _ => false,
    };
    is_unexpected.then_some("unexpected token: expected `,` or the end of the input")
}

fn is_joint(token: &TokenTree, character: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == character && punct.spacing() == Spacing::Joint)
}
