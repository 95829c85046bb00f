//! The intermediate representation, produced by the template compiler and consumed by the code
//! generators.

use proc_macro2::Span;
use urlenc_core::__private::compiler::{NextDelimiter, Op, Scheme};

use urlenc_core::EncodeSet;

use crate::args::Expr;

/// The phase in which placeholder values are evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    CompileTime,
    Runtime,
}

pub(crate) struct Template {
    pub(crate) span: Span,
    pub(crate) scheme: Scheme,
    pub(crate) steps: Vec<Step>,
    pub(crate) placeholders: Vec<Placeholder>,
    /// The explicit arguments, followed by the captured identifiers.
    pub(crate) arguments: Vec<Expr>,
    /// The domain name in the literal text, as returned by `ClassifiedTemplate::extract_domain`.
    #[cfg(feature = "url")]
    pub(crate) domain: String,
}

pub(crate) enum Step {
    /// Applies the operation to literal text, which is already encoded and may be empty.
    Literal(Op, String),
    /// Writes the placeholder with this index.
    Placeholder(usize),
}

pub(crate) struct Placeholder {
    /// The name of the placeholder in error messages.
    pub(crate) name: String,
    /// An index into `Template::arguments`.
    pub(crate) argument: usize,
    pub(crate) modifier: Modifier,
    pub(crate) component: Component,
    /// The operation applied to the value, or to each item of a list.
    pub(crate) op: Op,
    pub(crate) next: NextDelimiter,
    /// Characters that always use this placeholder's default encode set, overriding a custom set.
    pub(crate) delimiters: String,
    /// Whether the modifier is `:rfc_segment` or `:rfc_path`. `modifier` is then `None` or `Path`.
    pub(crate) uses_rfc_set: bool,
}

impl Placeholder {
    /// Returns the encode set that the modifier selects, if any.
    pub(crate) fn select_rfc_set(&self) -> Option<RfcSet> {
        let (name, set, kept) = match self.modifier {
            _ if !self.uses_rfc_set => return None,
            Modifier::Path => ("RFC_PATH", &EncodeSet::RFC_PATH, "/"),
            _ => ("RFC_SEGMENT", &EncodeSet::RFC_SEGMENT, ""),
        };
        let escaped = self.delimiters.replace(kept, "");
        Some(RfcSet { name, set, escaped })
    }
}

/// A predefined encode set, in which the delimiters of a placeholder are to be escaped.
pub(crate) struct RfcSet {
    /// The name of `set` as an associated constant of `EncodeSet`.
    pub(crate) name: &'static str,
    pub(crate) set: &'static EncodeSet,
    pub(crate) escaped: String,
}

/// The modifier after the `:` in a placeholder, such as `path` in `{key:path}`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modifier {
    None,
    Text,
    Path,
    Raw,
    Base64,
    Comma,
    Segments,
    Each,
    Any,
    Pairs,
}

impl Modifier {
    /// Returns whether this modifier requires a list argument.
    pub(crate) fn is_list_modifier(self) -> bool {
        !matches!(
            self,
            Self::None | Self::Text | Self::Path | Self::Raw | Self::Base64
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Component {
    Base,
    Scheme,
    Userinfo,
    Host,
    Port,
    Path,
    /// The media type of a `data:` URL, before the comma.
    MediaType,
    /// The content of a `data:` URL, after the comma.
    Content,
    /// The query of the URL, or a query within the fragment.
    Query(QueryPosition),
    Fragment,
}

/// The position of a placeholder within its query pair. Only a `WholePair` or `WholeValue`
/// placeholder can omit or repeat the pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QueryPosition {
    /// The entire pair, as in `?{flag:text}`.
    WholePair,
    /// The entire value, as in `?page={page}`.
    WholeValue,
    /// The name or part of it, as in `?sort[{field}]=1`.
    InName,
    /// Part of the value, as in `?q=in:{scope}`.
    InValue,
}
