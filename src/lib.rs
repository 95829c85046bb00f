//! URLs that are validated and percent-encoded at compile time. Results follow RFC 3986.
//!
//! ```
//! use urlenc::{encode, format_url, url};
//!
//! const QUERY: &str = encode!("fish & chips");
//! const API: &str = url!("https://api.example.com/v1");
//! const MENU: &str = url!("{API}/menus/{}", "à la carte");
//! assert_eq!(QUERY, "fish%20%26%20chips");
//! assert_eq!(MENU, "https://api.example.com/v1/menus/%C3%A0%20la%20carte");
//!
//! let (dish, page) = ("soup & salad", Some(2));
//! let url = format_url!("{API}/dishes/{dish}?page={page}")?;
//! assert_eq!(url, "https://api.example.com/v1/dishes/soup%20%26%20salad?page=2");
//! # Ok::<(), urlenc::Error>(())
//! ```
//!
//! In a URL template, a *placeholder* such as `{}` or `{dish}` is replaced by a value that is
//! encoded for the URL component that contains it. A placeholder at the start of an absolute URL's
//! template, such as `{API}`, supplies the *base URL*: a prefix that is concatenated with the rest
//! of the template, not resolved against it as `Url::join` does. (Before `://`, it supplies only
//! the scheme.)
//!
//! An invalid URL is a compile error that marks the invalid text and suggests a correction:
//!
//! ```text
//! error: invalid URL: port is greater than 65535
//!          https://example.com:99999/api
//!                              ^^^^^
//!          help: write a port from 0 to 65535
//! ```
//!
//! # What to use
//!
//! | output | at compile time, a `&'static str` | at run time |
//! |---|---|---|
//! | an absolute URL | [`url!`] | [`format_url!`]; [`encode_url`] for a complete URL |
//! | a relative URL | [`relative_url!`] | [`format_relative_url!`]; [`encode_relative_url`] |
//! | one encoded value | [`encode!`] | [`percent_encode`], [`EncodeSet`] |
//! | a form body | [`form!`] | [`format_form!`]; [`form_encode`] for a list of pairs |
//!
//! To decode or parse, use [`percent_decode`], [`form_decode_lossy`] or [`Parts`], whose methods
//! are `const`. In the [`guide`], start with [templates](guide::templates) and
//! [migration](guide::migration).
//!
//! # Literals and constants
//!
//! When every input is a literal, a compile-time macro expands to a single string literal, which is
//! valid in `concat!`, in patterns and in `#[doc = …]`. Any other constant expression, such as a
//! `const`, `env!` or `include_str!`, is processed in const evaluation, with the same rules.
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `alloc` (default) | the run-time macros and functions. Without it, the crate needs no allocator |
//! | `idna` | Punycode for a non-ASCII host in a literal, and validation of an `xn--` label in `parsed_url!` |
//! | `url` | `parsed_url!` and `format_parsed_url!`, which return a `url::Url`. The `url` crate requires an allocator, and has `to_file_path` only if you enable its `std` feature |
//! | `simd` | faster decoding, and faster encoding of long text and of base64, using fearless_simd, simdutf8 and base64. Requires `std` |
//!
//! The crate is `no_std` and has no unsafe code.
//!
// These items require `alloc`, so without that feature their links point to the feature table.
#![cfg_attr(
    not(feature = "alloc"),
    doc = "
[`format_url!`]: #features
[`format_relative_url!`]: #features
[`format_form!`]: #features
[`encode_url`]: #features
[`encode_relative_url`]: #features
[`percent_encode`]: #features
[`percent_decode`]: #features
[`form_encode`]: #features
[`form_decode_lossy`]: #features"
)]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(doc, doctest))]
pub mod guide;
mod macros;
#[cfg(feature = "url")]
mod parse;

#[doc(inline)]
pub use urlenc_core::{EncodeSet, Encoded, Error, ErrorKind, Parts, TextOrBytes};
#[cfg(feature = "alloc")]
#[doc(inline)]
pub use urlenc_core::{
    FormPairs, FormValue, encode_relative_url, encode_url, form_decode_lossy, form_encode,
    percent_decode, percent_decode_bytes, percent_decode_lossy, percent_encode,
};

/// Items that macro expansions reference. Not public API: any release may change them.
#[doc(hidden)]
pub mod __private {
    pub use urlenc_core::__private::expansion::*;
    pub use urlenc_macros::__expand_macro as expand;

    #[cfg(feature = "url")]
    pub use crate::parse::*;
}
