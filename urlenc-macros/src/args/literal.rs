//! Parses the value of a literal, or of a `concat!` of literals.

use proc_macro2::{Span, TokenTree};
use syn::Lit;
use urlenc_core::__private::compiler::trim_bom_and_newlines;

use super::{Expr, is_punct, split_arguments};
use crate::diagnostic::{Error, Result};

const MAX_LEN: usize = 16 << 20;

pub(crate) enum Literal {
    Str(StringLiteral),
    Bytes(Vec<u8>),
    /// An integer, `bool` or `char`, formatted with `Display`.
    Scalar(String),
    /// A float, formatted as by `concat!`.
    Float(String),
    CString,
}

/// The value of a string literal or `concat!`, with the span of each source literal.
pub(crate) struct StringLiteral {
    pub(crate) value: String,
    /// The start offset in `value` and the span of each literal of a `concat!`.
    pieces: Vec<(usize, Span)>,
}

impl StringLiteral {
    /// Returns the index of the `concat!` piece that contains `offset`.
    pub(crate) fn find_piece_at(&self, offset: usize) -> usize {
        self.pieces.partition_point(|(start, _)| *start <= offset) - 1
    }

    /// Returns the span of the literal that contains `offset`. A captured identifier needs this
    /// span to resolve in the scope of that literal.
    pub(crate) fn find_span_at(&self, offset: usize) -> Span {
        self.pieces[self.find_piece_at(offset)].1
    }

    /// Removes a leading byte order mark and trailing newlines.
    pub(crate) fn trim_bom_and_newlines(&mut self) {
        let (text, trimmed_len) = trim_bom_and_newlines(self.value.as_bytes());
        self.value.truncate(trimmed_len + text.len());
        if trimmed_len > 0 {
            self.value.drain(..trimmed_len);
            for (start, _) in &mut self.pieces {
                *start = start.saturating_sub(trimmed_len);
            }
        }
    }
}

impl Expr {
    /// Returns the value of this expression, or `None` if only rustc can evaluate it.
    pub(crate) fn parse_literal(&self) -> Result<Option<Literal>> {
        let literal = match self.tokens.as_slice() {
            [TokenTree::Literal(token)] => Some(parse_token("", token)?),
            [TokenTree::Ident(name)] if name == "true" || name == "false" => {
                Some(Literal::Scalar(name.to_string()))
            }
            [minus, TokenTree::Literal(token)] if is_punct(minus, '-') && is_number(token) => {
                Some(parse_token("-", token)?)
            }
            _ => self.evaluate_concat()?.map(Literal::Str),
        };
        let len = match &literal {
            Some(Literal::Str(text)) => text.value.len(),
            Some(Literal::Bytes(bytes)) => bytes.len(),
            _ => 0,
        };
        if len > MAX_LEN {
            // Use the call-site span, so that rustc does not print the entire literal.
            return Err(Error::new(
                Span::call_site(),
                "literal is too long: the limit is 16 MiB",
            ));
        }
        Ok(literal)
    }

    /// Returns the string literals in a `concat!` call, skipping all other arguments.
    pub(crate) fn collect_literal_pieces(&self) -> Result<Vec<StringLiteral>> {
        let mut pieces = Vec::new();
        for argument in split_arguments(self.extract_std_macro_input("concat").unwrap_or_default())?
        {
            match argument.value.parse_literal()? {
                Some(Literal::Str(text)) => pieces.push(text),
                _ => pieces.extend(argument.value.collect_literal_pieces()?),
            }
        }
        Ok(pieces)
    }

    fn evaluate_concat(&self) -> Result<Option<StringLiteral>> {
        let Some(input) = self.extract_std_macro_input("concat") else {
            return Ok(None);
        };
        let mut result = StringLiteral {
            value: String::new(),
            pieces: vec![(0, self.span())],
        };
        for argument in split_arguments(input)? {
            let start = result.value.len();
            match (argument.name, argument.value.parse_literal()?) {
                (None, Some(Literal::Str(text))) => {
                    result.pieces.extend(
                        text.pieces
                            .iter()
                            .map(|(offset, span)| (start + offset, *span)),
                    );
                    result.value += &text.value;
                }
                (None, Some(Literal::Scalar(text) | Literal::Float(text))) => result.value += &text,
                _ => return Ok(None),
            }
        }
        Ok(Some(result))
    }
}

fn is_number(token: &proc_macro2::Literal) -> bool {
    token
        .to_string()
        .starts_with(|first: char| first.is_ascii_digit())
}

/// Parses the literal `token`. `sign` is `"-"` for a negated number, and otherwise empty.
fn parse_token(sign: &str, token: &proc_macro2::Literal) -> Result<Literal> {
    let span = token.span();
    let literal = Lit::new(token.clone());
    Ok(match (&literal, literal.suffix()) {
        (Lit::Str(text), "") => Literal::Str(StringLiteral {
            value: text.value(),
            pieces: vec![(0, span)],
        }),
        (Lit::ByteStr(bytes), "") => Literal::Bytes(bytes.value()),
        (Lit::CStr(_), "") => Literal::CString,
        (Lit::Char(character), "") => Literal::Scalar(character.value().to_string()),
        (Lit::Byte(byte), "") => Literal::Scalar(byte.value().to_string()),
        (Lit::Int(_) | Lit::Float(_), suffix @ ("f32" | "f64")) | (Lit::Float(_), suffix @ "") => {
            Literal::Float(
                sign.to_owned() + &token.to_string().trim_end_matches(suffix).replace('_', ""),
            )
        }
        (Lit::Int(number), suffix) => Literal::Scalar(parse_integer(
            &format!("{sign}{}", number.base10_digits()),
            suffix,
            span,
        )?),
        (_, "") => return Err(Error::new(span, "malformed literal")),
        (_, suffix) => return Err(create_suffix_error(suffix, span)),
    })
}

/// Returns the integer `digits` in `Display` format. Checks the range of the type `suffix`, because
/// the literal is not passed on to rustc.
fn parse_integer(digits: &str, suffix: &str, span: Span) -> Result<String> {
    macro_rules! select_range {
        ($($type:ident)*) => {
            match suffix {
                "" if digits.starts_with('-') => ("i128", i128::MIN, i128::MAX as u128),
                "" => ("u128", 0, u128::MAX),
                $(stringify!($type) => (suffix, $type::MIN as i128, $type::MAX as u128),)*
                _ => return Err(create_suffix_error(suffix, span)),
            }
        };
    }
    let (type_name, min, max) = select_range!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    match (digits.parse::<u128>(), digits.parse::<i128>()) {
        (Ok(value), _) if value <= max => Ok(value.to_string()),
        (Err(_), Ok(value)) if value >= min => Ok(value.to_string()),
        _ => Err(Error::new(
            span,
            format!(
                "integer literal `{digits}` is out of range for `{type_name}` (`{min}..={max}`)"
            ),
        )),
    }
}

fn create_suffix_error(suffix: &str, span: Span) -> Error {
    Error::new(span, format!("unexpected suffix `{suffix}` on a literal"))
}
