//! Input that may be a string or bytes.

#[cfg(feature = "alloc")]
use alloc::{
    borrow::{Cow, ToOwned},
    boxed::Box,
    rc::Rc,
    string::String,
    vec::Vec,
};

/// A string or bytes: `str`, `[u8]`, `[u8; N]`, and their owned and borrowed forms.
///
/// Unlike `AsRef<[u8]>`, this trait lets a string that needs no encoding be borrowed without a
/// second pass for UTF-8 validation. Pass any other type as `value.as_ref()`. The trait is sealed.
pub trait TextOrBytes: sealed::Input {}

impl<T: sealed::Input + ?Sized> TextOrBytes for T {}

mod sealed {
    pub trait Input {
        fn input_bytes(&self) -> &[u8];

        /// Returns the input as a `str`, or `None` if its type is not a string.
        fn input_text(&self) -> Option<&str> {
            None
        }
    }
}

impl sealed::Input for [u8] {
    #[inline]
    fn input_bytes(&self) -> &[u8] {
        self
    }
}

impl<const N: usize> sealed::Input for [u8; N] {
    fn input_bytes(&self) -> &[u8] {
        self
    }
}

impl sealed::Input for str {
    #[inline]
    fn input_bytes(&self) -> &[u8] {
        self.as_bytes()
    }

    #[inline]
    fn input_text(&self) -> Option<&str> {
        Some(self)
    }
}

macro_rules! impl_input_via_deref {
    ($([$($generics:tt)*] $type:ty;)*) => {$(
        impl<$($generics)*> sealed::Input for $type {
            #[inline]
            fn input_bytes(&self) -> &[u8] {
                (**self).input_bytes()
            }

            #[inline]
            fn input_text(&self) -> Option<&str> {
                (**self).input_text()
            }
        }
    )*};
}

impl_input_via_deref! {
    [T: sealed::Input + ?Sized] &T;
    [T: sealed::Input + ?Sized] &mut T;
}

#[cfg(feature = "alloc")]
impl_input_via_deref! {
    [] String;
    [] Vec<u8>;
    [T: sealed::Input + ?Sized] Box<T>;
    [T: sealed::Input + ?Sized] Rc<T>;
    [T: sealed::Input + ToOwned + ?Sized] Cow<'_, T>;
}

#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
impl_input_via_deref! {
    [T: sealed::Input + ?Sized] alloc::sync::Arc<T>;
}
