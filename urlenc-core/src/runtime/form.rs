//! Run-time form encoding.

use alloc::string::String;
use core::borrow::Borrow;

use self::sealed::{AsText, Field, InOption, Scalar};
use super::builder::{Builder, PlaceholderInfo};
use super::value::{Displayed, Value};
use crate::syntax::scheme::Scheme;
use crate::writer::op::operations::{Copy, FormField, Pair, StartForm};
use crate::writer::{FORM_DELIMITERS, NextDelimiter};
use crate::{Encoded, Error};

/// Encodes `pairs` in order as `application/x-www-form-urlencoded`. This is the run-time
/// counterpart of `form!`.
///
/// `pairs` is any collection or iterator of name-value pairs. A name is a string, and a value is
/// any [`FormValue`].
///
/// ```
/// # use urlenc_core::form_encode;
/// assert_eq!(form_encode([("q", "c++ & rust"), ("lang", "fi")]), "q=c%2B%2B+%26+rust&lang=fi");
/// assert_eq!(form_encode([("page", Some(2)), ("size", None)]), "page=2");
/// ```
pub fn form_encode<Name: AsRef<str>, Value: FormValue<Shape>, Shape>(
    pairs: impl IntoIterator<Item: Borrow<(Name, Value)>>,
) -> String {
    let (mut form, placeholder) = (
        Builder::<false>::new(Scheme::Relative),
        PlaceholderInfo(0, NextDelimiter::End),
    );
    form.write_literal::<StartForm>("");
    for pair in pairs {
        let (name, value) = pair.borrow();
        if let Some(value) = value.to_value() {
            form.write_literal::<Pair>("");
            form.write_value::<FormField>(placeholder, name.as_ref(), FORM_DELIMITERS);
            form.write_literal::<Copy>("=");
            form.write_value::<FormField>(placeholder, value, FORM_DELIMITERS);
        }
    }
    unwrap_form(form.finish(&[]))
}

/// Returns the string in `form`, or panics on an error. No validation rule applies to a form, so as
/// with `format!`, only a `Display` implementation can cause an error.
#[inline]
#[must_use]
pub fn unwrap_form(form: Result<String, Error>) -> String {
    form.unwrap_or_else(|_| panic!("a `Display` implementation returned an error"))
}

/// A value that [`form_encode`] accepts: any `AsRef<str>`, an integer, a `bool`, a `char`, an
/// [`Encoded`], or an `Option` of any of those types. A pair whose value is `None` is omitted.
///
/// `Shape` is an inferred marker type that prevents the impls from overlapping. The trait is
/// sealed.
#[diagnostic::on_unimplemented(
    message = "a form value must be a string, an integer, `bool`, `char` or an `Option` of one, not `{Self}`",
    note = "for a list, pass a pair for each item",
    note = "for bytes, pass `EncodeSet::FORM.display(&bytes)`",
    note = "`.to_string()` converts any `Display` value to a string"
)]
pub trait FormValue<Shape>: Field<Shape> {}

#[diagnostic::do_not_recommend]
impl<Shape, T: Field<Shape> + ?Sized> FormValue<Shape> for T {}

mod sealed {
    pub trait Field<Shape> {
        /// Returns `self` as a placeholder value, or `None` if `self` is `Option::None`.
        fn to_value(&self) -> Option<impl super::Value>;
    }

    pub struct AsText;
    pub struct Scalar;
    pub struct InOption<Shape>(Shape);
}

macro_rules! impl_fields {
    (@one $shape:ty, [$($generics:tt)*] $type:ty, $field:ident, $value:expr) => {
        impl<$($generics)*> Field<$shape> for $type {
            #[inline]
            fn to_value(&self) -> Option<impl Value> {
                let $field = self;
                $value
            }
        }
    };
    ($($shape:ty, $generics:tt $($type:ty),* => |$field:ident| $value:expr;)*) => {
        $($(impl_fields!(@one $shape, $generics $type, $field, $value);)*)*
    };
}

impl_fields! {
    AsText, [T: AsRef<str> + ?Sized] T => |text| Some(text.as_ref());
    Scalar, [] u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, Encoded<'_> => |value| Some(value);
    Scalar, [] bool, char, u128, i128 => |value| Some(Displayed(value));
    Scalar, [T: Field<Scalar>] &T => |value| T::to_value(value);
    InOption<S>, [S, T: Field<S>] Option<T> => |value| value.as_ref()?.to_value();
    InOption<S>, [S, T: Field<InOption<S>>] &T => |value| T::to_value(value);
}
