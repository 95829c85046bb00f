//! Type-specific writing of a single placeholder value.

use alloc::string::String;
use core::fmt::{Display, NumBuffer};

use super::builder::{Builder, PlaceholderInfo};
use crate::percent::tables;
use crate::writer::op::{OperandKind, Operation};
use crate::{EncodeSet, Encoded};

/// A placeholder value that can be written to a [`Builder`]. Strings and integers bypass
/// `core::fmt`.
#[diagnostic::on_unimplemented(
    message = "the type of this argument must be known here",
    label = "inferred to be `{Self}` only from later code",
    note = "add a type annotation where the variable is declared"
)]
pub trait Value {
    /// Runs the operation `O` on `self` with `set`, and appends the output to `url`.
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        set: &EncodeSet,
    );

    /// Runs the operation `O` on `self` with the default set of `O`. A value that has a custom
    /// encode set uses that set instead, except for the characters in `_delimiters`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_value<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        _delimiters: &str,
    ) {
        self.write_with_set::<O, SCHEME_RULES>(
            url,
            placeholder,
            const { O::OP.operand_kind().encode_set() },
        );
    }
}

impl<const SCHEME_RULES: bool> Builder<SCHEME_RULES> {
    /// Runs the operation `O` on `value`. Each character in `delimiters` uses the default set of
    /// `O`, even if `value` has a custom encode set.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write_value<O: Operation>(
        &mut self,
        placeholder: PlaceholderInfo,
        value: impl Value,
        delimiters: &str,
    ) {
        value.write_value::<O, SCHEME_RULES>(self, placeholder, delimiters);
    }

    /// Runs the operation `O` on `value` with `set`, which a modifier such as `:rfc_path` selects.
    /// `set` replaces any custom encode set of `value`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write_with_set<O: Operation>(
        &mut self,
        placeholder: PlaceholderInfo,
        value: impl Value,
        set: &EncodeSet,
    ) {
        value.write_with_set::<O, SCHEME_RULES>(self, placeholder, set);
    }

    /// Runs the operation `O` on `bytes`. Only a `:base64` placeholder accepts bytes directly.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write_binary<O: Operation>(
        &mut self,
        placeholder: PlaceholderInfo,
        bytes: &(impl AsRef<[u8]> + ?Sized),
    ) {
        self.write_input::<O, [u8]>(placeholder, bytes.as_ref(), &tables::UNRESERVED);
    }
}

impl Value for str {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        set: &EncodeSet,
    ) {
        url.write_input::<O, str>(placeholder, self, set);
    }
}

impl Value for String {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        set: &EncodeSet,
    ) {
        url.write_input::<O, str>(placeholder, self, set);
    }
}

impl Value for Encoded<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        set: &EncodeSet,
    ) {
        match self.text {
            Some(text) => url.write_input::<O, str>(placeholder, text, set),
            None => url.write_input::<O, [u8]>(placeholder, self.bytes, set),
        }
    }

    // Inlining makes `delimiters` a constant, so the fast path costs one comparison.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_value<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        delimiters: &str,
    ) {
        let OperandKind::Data(default_set) = (const { O::OP.operand_kind() }) else {
            // A `:raw` placeholder expects pre-encoded text, which is the `Display` output of
            // `self`.
            return url.write_display_value::<O>(
                placeholder,
                self,
                const { O::OP.operand_kind().encode_set() },
            );
        };
        match self.set.find_conflicts(default_set, delimiters) {
            0 => self.write_with_set::<O, SCHEME_RULES>(url, placeholder, self.set),
            conflicts => write_with_overrides::<O, SCHEME_RULES>(url, placeholder, self, conflicts),
        }
    }
}

/// Writes `value` with a copy of its encode set in which the bytes in `conflicts` use the default
/// set of `O`. An `EncodeSet` is over 1 KiB, so only this slow path copies it.
#[inline(never)]
fn write_with_overrides<O: Operation, const SCHEME_RULES: bool>(
    url: &mut Builder<SCHEME_RULES>,
    placeholder: PlaceholderInfo,
    value: &Encoded,
    conflicts: u128,
) {
    let set = value
        .set
        .with_overrides(const { O::OP.operand_kind().encode_set() }, conflicts);
    value.write_with_set::<O, SCHEME_RULES>(url, placeholder, &set);
}

/// Adapts any `Display` value to [`Value`].
pub struct Displayed<'a, T: ?Sized>(pub(super) &'a T);

impl<T: Display + ?Sized> Value for Displayed<'_, T> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write_with_set<O: Operation, const SCHEME_RULES: bool>(
        &self,
        url: &mut Builder<SCHEME_RULES>,
        placeholder: PlaceholderInfo,
        set: &EncodeSet,
    ) {
        url.write_display_value::<O>(placeholder, &self.0, set);
    }
}

/// A value that may be absent, in which case its query pair is omitted.
///
/// Strings and integers also implement this trait. If an argument's type is inferred only from
/// later code, rustc selects the method that requires this trait, and those types must still
/// compile.
#[diagnostic::on_unimplemented(
    message = "the type of this argument must be known here",
    label = "inferred to be `{Self}` only from later code",
    note = "add a type annotation where the variable is declared"
)]
pub trait Optional {
    /// The type of the value, if present.
    type Item: ?Sized;

    /// Returns the value, or `None` if `self` is `Option::None`.
    fn as_option(&self) -> Option<&Self::Item>;
}

impl<T> Optional for Option<T> {
    type Item = T;

    fn as_option(&self) -> Option<&T> {
        self.as_ref()
    }
}

macro_rules! impl_always_present {
    ($([$($generics:tt)*] $type:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Optional for $type {
            type Item = Self;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn as_option(&self) -> Option<&Self> {
                Some(self)
            }
        }
    )*};
}

// `Optional` types are rejected as lists. `Result` is included because it implements
// `IntoIterator`.
impl_always_present! { [] str; [] String; [] Encoded<'_>; [T, E] Result<T, E>; }

macro_rules! impl_for_integers {
    ($($type:ty),*) => {$(
        impl_always_present! { [] $type; }

        #[diagnostic::do_not_recommend]
        impl Value for $type {
            #[inline(never)]
            fn write_with_set<O: Operation, const SCHEME_RULES: bool>(&self, url: &mut Builder<SCHEME_RULES>, placeholder: PlaceholderInfo, set: &EncodeSet) {
                url.write_input::<O, str>(placeholder, self.format_into(&mut NumBuffer::new()), set);
            }
        }
    )*};
}

impl_for_integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

macro_rules! impl_for_pointers {
    ($([$($bound:tt)*] $pointer:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Value + ?Sized $($bound)*> Value for $pointer {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write_with_set<O: Operation, const SCHEME_RULES: bool>(&self, url: &mut Builder<SCHEME_RULES>, placeholder: PlaceholderInfo, set: &EncodeSet) {
                T::write_with_set::<O, SCHEME_RULES>(self, url, placeholder, set);
            }

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn write_value<O: Operation, const SCHEME_RULES: bool>(&self, url: &mut Builder<SCHEME_RULES>, placeholder: PlaceholderInfo, delimiters: &str) {
                T::write_value::<O, SCHEME_RULES>(self, url, placeholder, delimiters);
            }
        }

        #[diagnostic::do_not_recommend]
        impl<T: Optional + ?Sized $($bound)*> Optional for $pointer {
            type Item = T::Item;

            #[cfg_attr(not(debug_assertions), inline(always))]
            fn as_option(&self) -> Option<&T::Item> {
                T::as_option(self)
            }
        }
    )*};
}

impl_for_pointers! {
    [] &T;
    [] &mut T;
    [] alloc::boxed::Box<T>;
    [] alloc::rc::Rc<T>;
    [+ alloc::borrow::ToOwned] alloc::borrow::Cow<'_, T>;
}

#[cfg(target_has_atomic = "ptr")]
impl_for_pointers! { [] alloc::sync::Arc<T>; }
