//! The percent-encoding and URL validation that `urlenc` uses. Depend on `urlenc` instead: it
//! re-exports this crate's public API, and adds the macros.
//!
//! Each validation rule is a `const fn`, so that macro expansion, const evaluation and run-time
//! code share one implementation.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "simd")]
extern crate std;

mod ascii;
mod base64;
mod const_eval;
mod error;
mod percent;
#[cfg(feature = "alloc")]
mod runtime;
mod syntax;
mod writer;

use crate::error::ValidationError;
pub use crate::{
    error::{Error, kind::ErrorKind},
    percent::{encode::display::Encoded, input::TextOrBytes, set::EncodeSet},
    syntax::parts::Parts,
};
#[cfg(feature = "alloc")]
pub use crate::{
    percent::decode::form::{FormPairs, form_decode_lossy},
    percent::decode::{percent_decode, percent_decode_bytes, percent_decode_lossy},
    percent::encode::string::percent_encode,
    runtime::encode_url::{encode_relative_url, encode_url},
    runtime::form::{FormValue, form_encode},
};

/// Not public API: any release may change these items.
#[doc(hidden)]
pub mod __private {
    /// Items that macro expansions reference in the downstream crate.
    pub mod expansion {
        pub use core::option::Option::{None, Some};

        pub use crate::EncodeSet;
        pub use crate::ascii::as_str;
        pub use crate::const_eval::argument::{ConstArgument, ValueOrigin};
        pub use crate::const_eval::constant::{Constant, copy_set, wrap_constant};
        pub use crate::const_eval::{
            Output, evaluate_steps, included_file::trim_single_line_file, limits::check_capacity,
            step::ConstStep,
        };
        #[cfg(feature = "alloc")]
        pub use crate::runtime::{
            builder::{Builder, PlaceholderInfo, create_punycode_error},
            form::unwrap_form,
            list::into_nonempty_iter,
            probe::Probe,
        };
        pub use crate::syntax::scheme::Scheme;
        pub use crate::writer::NextDelimiter;
        pub use crate::writer::op::{Op, Operation, operations};
    }

    /// Items that `urlenc-macros` uses during macro expansion.
    pub mod compiler {
        pub use crate::ascii::as_str;
        pub use crate::const_eval::argument::{ConstArgument, ValueOrigin};
        pub use crate::const_eval::step::{ConstStep, run_steps};
        pub use crate::const_eval::{
            constant::Constant, error::ConstError, limits::compute_capacity,
        };
        pub use crate::error::{NO_OFFSET, ValidationError};
        pub use crate::percent::set::find_keep_error;
        pub use crate::percent::tables::PRE_ENCODED as PRE_ENCODED_SET;
        pub use crate::syntax::Strictness;
        pub use crate::syntax::authority::Authority;
        pub use crate::syntax::character::{
            check_ends, trim_bom_and_newlines, trim_bom_and_whitespace,
        };
        pub use crate::syntax::data::{check_base64, check_literal_base64, find_base64_start};
        pub use crate::syntax::host::is_number;
        pub use crate::syntax::path_query_fragment::{Section, check_sections};
        pub use crate::syntax::punycode::{count_punycode_labels, extract_domain};
        pub use crate::syntax::reference::{Reference, ValidatedUrl};
        pub use crate::syntax::scheme::Scheme;
        pub use crate::writer::{FORM_DELIMITERS, NextDelimiter, op::Effect, op::Op};
    }
}
