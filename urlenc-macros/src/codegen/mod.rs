//! The back ends, which generate tokens from a compiled template.

pub(crate) mod constant;
mod direct_path;
pub(crate) mod runtime;

use std::fmt::Debug;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote;

use crate::template::RfcSet;

/// Returns the identifier of `value`, which is a unit variant of a `urlenc-core` enum.
pub(crate) fn create_variant_ident(value: impl Debug) -> Ident {
    Ident::new(&format!("{value:?}"), Span::call_site())
}

/// Emits `set` as a constant of type `&'static EncodeSet`. `private` is the path of
/// `urlenc::__private`.
pub(crate) fn emit_rfc_set(private: &TokenStream, set: &RfcSet) -> TokenStream {
    let (name, escaped) = (Ident::new(set.name, Span::call_site()), &set.escaped);
    quote!(const { &#private::EncodeSet::escape(#private::EncodeSet::#name, #escaped) })
}
