//! Conversion of each supported constant type to bytes.

use crate::EncodeSet;
use crate::ascii::inline_text::InlineText;

/// The bytes of a constant.
#[derive(Clone, Copy)]
pub enum Constant<'a> {
    /// A string.
    Str(&'a str),
    /// A byte string.
    Bytes(&'a [u8]),
    /// The text of an integer or a `char`.
    Inline(InlineText),
}

impl Constant<'_> {
    /// Returns the bytes of the constant, before encoding.
    pub const fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Str(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
            Self::Inline(text) => text.as_bytes(),
        }
    }
}

/// A type for which [`ConstWrapper::urlenc_to_constant`] is defined.
#[diagnostic::on_unimplemented(
    message = "a constant must be a string, bytes, an integer, `bool` or `char`, not `{Self}`",
    label = "cannot be formatted at compile time",
    note = "an `Option` is accepted only from an `option_env!` that is the only argument; for a default, use a `match`",
    note = "`format_url!` accepts any `Display` value at run time"
)]
pub trait SupportedConstant {}

/// Provides an inherent `urlenc_to_constant` method for each supported `T`, because a `const fn`
/// cannot call a trait method.
pub struct ConstWrapper<T: 'static>(&'static T);

/// Wraps `value`. The trait bound produces a readable compile error if `T` is unsupported.
pub const fn wrap_constant<T: SupportedConstant>(value: &'static T) -> ConstWrapper<T> {
    ConstWrapper(value)
}

/// Returns a copy of `set`. Deref coercion lets `encode!` accept an `EncodeSet` constant or a
/// reference to it.
pub const fn copy_set(set: &EncodeSet) -> EncodeSet {
    *set
}

/// The `Deref` target that method lookup reaches for a type that [`wrap_constant`] rejected.
/// Prevents a second compile error about a missing method.
pub struct UnsupportedConstant;

impl UnsupportedConstant {
    /// Satisfies method lookup. Never runs, because the `wrap_constant` call does not compile.
    pub const fn urlenc_to_constant(&self) -> Constant<'static> {
        unreachable!()
    }
}

impl<T> core::ops::Deref for ConstWrapper<T> {
    type Target = UnsupportedConstant;

    fn deref(&self) -> &UnsupportedConstant {
        &UnsupportedConstant
    }
}

macro_rules! impl_supported {
    ($([$($generics:tt)*] $type:ty, |$value:ident| $constant:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> SupportedConstant for $type {}

        impl<$($generics)*> ConstWrapper<$type> {
            /// Returns the wrapped value as a [`Constant`].
            #[inline]
            pub const fn urlenc_to_constant(&self) -> Constant<'static> {
                let $value = self.0;
                $constant
            }
        }
    )*};
}

impl_supported! {
    [] &str, |text| Constant::Str(text);
    [] &&str, |text| Constant::Str(text);
    [] &[u8], |bytes| Constant::Bytes(bytes);
    [const N: usize] &[u8; N], |bytes| Constant::Bytes(*bytes);
    [const N: usize] [u8; N], |bytes| Constant::Bytes(bytes);
    [] bool, |flag| Constant::Str(if *flag { "true" } else { "false" });
    [] char, |character| Constant::Inline(InlineText::from_char(*character));
}

macro_rules! impl_supported_integers {
    ($($signed:ty),*; $($unsigned:ty),*) => {
        impl_supported! {
            $([] $signed, |number| Constant::Inline(InlineText::from_signed(*number as i128));)*
            $([] $unsigned, |number| Constant::Inline(InlineText::from_unsigned(*number as u128));)*
        }
    };
}

impl_supported_integers!(i8, i16, i64, i128, isize; u8, u16, u32, u64, u128, usize);

#[diagnostic::do_not_recommend]
impl SupportedConstant for i32 {}

impl ConstWrapper<i32> {
    /// Returns the wrapped value as a [`Constant`]. The receiver is `self`, not `&self` as in the
    /// other impls, so that an untyped `1 + 2` resolves to this method and is not ambiguous.
    #[inline]
    pub const fn urlenc_to_constant(self) -> Constant<'static> {
        Constant::Inline(InlineText::from_signed(*self.0 as i128))
    }
}
