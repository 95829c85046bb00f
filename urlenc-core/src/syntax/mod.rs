//! Validation of pre-encoded text: a complete URL, a base URL, or a template's literal text.
//!
//! The text is valid UTF-8, stored as bytes because few `str` operations are `const`.

pub(crate) mod authority;
pub(crate) mod character;
pub(crate) mod data;
pub(crate) mod host;
pub(crate) mod ip;
pub(crate) mod parts;
pub(crate) mod path;
pub(crate) mod path_query_fragment;
pub(crate) mod port;
pub(crate) mod punycode;
pub(crate) mod reference;
pub(crate) mod scheme;

/// Whether validation rejects valid but probably unintended text, such as `&amp;` or
/// `localhost:8080`.
#[derive(Clone, Copy)]
pub enum Strictness {
    /// Rejects probably unintended text. Used for handwritten or pasted input.
    Strict,
    /// Accepts probably unintended text. Used for generated input, such as a `:raw` value or an
    /// encoded URL.
    Lenient,
}
