//! Deref-based specialization: selects code by an argument's type, which stable Rust cannot do with
//! traits alone.
//!
//! For a call such as `Probe::new(&id).urlenc_as_value()`, method lookup selects the first method
//! whose impl applies to the type, and follows `Deref` from each level to the next:
//!
//! | level | matches |
//! |---|---|
//! | [`Probe`] | a string, an integer, an `Encoded` or an `Option` |
//! | [`OwnedEncoder`] | the `percent-encoding` crate's output type, in order to reject it |
//! | [`BorrowedEncoder`] | a reference to that type |
//! | [`Fallback`] | any other `Display` value, a list or a pair |
//!
//! The `urlenc_` prefix prevents name collisions with the methods of downstream traits.
//!
//! A level rejects a type by returning a value that fails the trait bound of the next call. If the
//! level's method had the failing bound, rustc would suggest calling the method of a later level.

use core::fmt::Display;
use core::marker::PhantomData;
use core::ops::Deref;

use super::builder::{Builder, PlaceholderInfo};
use super::list::{AnyList, NotAList, Pair};
use super::value::{Displayed, Optional, Value};
use crate::EncodeSet;
use crate::writer::op::Operation;

macro_rules! define_levels {
    ($($(#[$doc:meta])* $level:ident => $next:ident;)*) => {$(
        $(#[$doc])*
        pub struct $level<'a, T: ?Sized, const MAY_BE_ENCODED: bool>($next<'a, T, MAY_BE_ENCODED>);

        impl<'a, T: ?Sized, const E: bool> Deref for $level<'a, T, E> {
            type Target = $next<'a, T, E>;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }
    )*};
}

define_levels! {
    /// The first level, which wraps a borrowed argument. `MAY_BE_ENCODED` is whether the
    /// placeholder's modifier specifies how to treat pre-encoded text, as `:raw` and `:text` do.
    Probe => OwnedEncoder;
    /// The second level, which matches a percent-encoder's output.
    OwnedEncoder => BorrowedEncoder;
    /// The third level, which matches a reference to a percent-encoder's output. It is separate
    /// from the second level because their impls could overlap.
    BorrowedEncoder => Fallback;
}

/// The last level, which stores the argument.
pub struct Fallback<'a, T: ?Sized, const MAY_BE_ENCODED: bool> {
    argument: &'a T,
}

impl<'a, T: ?Sized, const E: bool> Probe<'a, T, E> {
    /// Creates a probe for `argument`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub const fn new(argument: &'a T) -> Self {
        Self(OwnedEncoder(BorrowedEncoder(Fallback { argument })))
    }
}

impl<'a, T: Value + ?Sized, const E: bool> Probe<'a, T, E> {
    /// Returns the argument unchanged: a string, an integer or an `Encoded`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn urlenc_as_value(&self) -> &'a T {
        self.argument
    }
}

impl<'a, T: Optional + ?Sized, const E: bool> Probe<'a, T, E> {
    /// Returns the content of an `Option` argument. Returns `Some` for any other `Optional` type.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn urlenc_as_option(&self) -> Option<&'a T::Item> {
        self.argument.as_option()
    }

    /// Rejects an `Option` or a `Result` as a list. Both implement `IntoIterator`, so
    /// `?id={ids:any}` would otherwise silently omit its pair for an `Err`.
    pub fn urlenc_as_list(&self) -> NotAList<'a, T> {
        NotAList(PhantomData)
    }
}

/// Marks the output of a percent-encoder. Never implements [`Value`], because no type implements
/// [`NotEncoded`].
pub struct AlreadyEncoded<T>(PhantomData<T>);

impl<T: NotEncoded> Value for AlreadyEncoded<T> {
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        _: &mut Builder<SCHEME_RULES>,
        _: PlaceholderInfo,
        _: &EncodeSet,
    ) {
    }
}

macro_rules! reject_encoded {
    ($($probe:ty;)*) => {$(
        impl<'chunk, T: Display + Iterator<Item = &'chunk str>> $probe {
            /// Rejects the `percent-encoding` crate's output type, which the bounds on `T`
            /// identify.
            pub fn urlenc_as_value(&self) -> AlreadyEncoded<T> {
                AlreadyEncoded(PhantomData)
            }
        }
    )*};
}

reject_encoded! {
    OwnedEncoder<'_, T, false>;
    BorrowedEncoder<'_, &T, false>;
}

impl<'a, T: ?Sized, const E: bool> Fallback<'a, T, E> {
    /// Wraps the argument so that it is written through its `Display` implementation.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn urlenc_as_value(&self) -> Displayed<'a, T>
    where
        T: SingleValue,
    {
        Displayed(self.argument)
    }

    /// Returns the argument in `Some`, since it is not an `Option`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn urlenc_as_option(&self) -> Option<&'a T> {
        Some(self.argument)
    }

    /// Wraps the argument as a possible list.
    #[inline]
    pub fn urlenc_as_list(&self) -> AnyList<'a, T> {
        AnyList(self.argument)
    }

    /// Returns the name and the value of an item of a `:pairs` list.
    #[inline]
    pub fn urlenc_as_pair<Name, Item>(&self) -> (&'a Name, &'a Item)
    where
        T: Pair<Name, Item>,
    {
        self.argument.as_pair()
    }
}

/// A trait with no implementations, used only for its compile error message.
#[diagnostic::on_unimplemented(
    message = "ambiguous value: `{Self}` looks like the output of a percent-encoder, which is already encoded",
    label = "would be encoded again",
    note = "remove the encoder, or add `:raw` to the placeholder to keep the escapes, or `:text` to encode the value again"
)]
pub trait NotEncoded {}

/// Equivalent to `Display`, with a compile error that lists the other types that a placeholder
/// accepts.
#[diagnostic::on_unimplemented(
    message = "expected one `Display` value for this placeholder, found `{Self}`",
    label = "does not implement `Display`",
    note = "a list requires a modifier: `?id={{ids:each}}`, `?tag={{tags:any}}`, `?ids={{ids:comma}}`, `/{{parts:segments}}` or `?{{params:pairs}}`",
    note = "for bytes, pass `EncodeSet::UNRESERVED.display(&bytes)`, or add `:base64` to a placeholder after `;base64,`",
    note = "for a file path, pass its bytes to `EncodeSet::PATH.display`, or use `Url::from_file_path`",
    note = "an `Option` is allowed only as the entire value of a query pair, as in `?page={{page}}`"
)]
pub trait SingleValue: Display {}

#[diagnostic::do_not_recommend]
impl<T: Display + ?Sized> SingleValue for T {}
