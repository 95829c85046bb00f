//! The predefined encode sets. The associated constants of [`EncodeSet`] are copies of these.
//!
//! rustc evaluates a `static` once, but evaluates a `const` again in each downstream crate that
//! reads it.

use crate::EncodeSet;
use crate::ascii::class;

pub(crate) static ALL: EncodeSet = EncodeSet::new_escaping_all();
pub(crate) static UNRESERVED: EncodeSet = EncodeSet::from_class(&class::UNRESERVED);
pub(crate) static PATH: EncodeSet = UNRESERVED.keep("/");
pub(crate) static FORM: EncodeSet = UNRESERVED.keep("*").escape("~").with_space_encoding(b'+');
pub(super) static RFC_USERINFO: EncodeSet = EncodeSet::from_class(&class::USERINFO);
pub(super) static RFC_SEGMENT: EncodeSet = EncodeSet::from_class(&class::PCHAR);
pub(super) static RFC_PATH: EncodeSet = EncodeSet::from_class(&class::PATH);
pub(super) static RFC_QUERY: EncodeSet = EncodeSet::from_class(&class::QUERY);

/// The encode set for validated pre-encoded text. One set is sufficient for all components, because
/// after splitting, a component contains no delimiter that would terminate it.
pub static PRE_ENCODED: EncodeSet = EncodeSet::from_class(&class::PRE_ENCODED);
