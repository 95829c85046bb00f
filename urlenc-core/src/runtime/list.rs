//! Arguments of placeholders with a list modifier: `:each`, `:any`, `:comma`, `:segments` or
//! `:pairs`.

use core::iter::{self, Empty, Peekable};
use core::marker::PhantomData;

/// A collection whose reference implements `IntoIterator`, or an iterator that is `Clone`.
///
/// The marker type `Shape` prevents the impls from overlapping. rustc infers it from the impl that
/// applies.
#[diagnostic::on_unimplemented(
    message = "expected a list for this placeholder, found `{Self}`",
    label = "expected a collection, or an iterator that is `Clone`",
    note = "`:pairs` accepts a map or a list of pairs",
    note = "a list may be in an `Option` only where `None` can omit a query pair"
)]
pub trait List<'a, Shape> {
    /// The iterator over the items.
    type Items: Iterator;

    /// Returns an iterator that starts at the first item, without consuming `self`.
    fn iter_items(&'a self) -> Self::Items;
}

/// The `Shape` marker for a collection, such as a `Vec`, a set or a map.
pub struct Collection;
/// The `Shape` marker for an iterator, such as `ids.iter().map(…)`.
pub struct ClonedIterator;
/// The `Shape` marker for a reference or a smart pointer to a list.
pub struct Indirect<Shape>(Shape);

/// An argument whose type may implement [`List`].
pub struct AnyList<'a, T: ?Sized>(pub(super) &'a T);

impl<'a, T: ?Sized> AnyList<'a, T> {
    /// Returns an iterator over the argument's items.
    #[inline]
    pub fn urlenc_iter_items<Shape, Items>(&self) -> Items
    where
        T: List<'a, Shape, Items = Items>,
    {
        self.0.iter_items()
    }
}

/// An argument whose type must be rejected as a list, such as an `Option`.
pub struct NotAList<'a, T: ?Sized>(pub(super) PhantomData<&'a T>);

impl<'a, T: ?Sized> NotAList<'a, T> {
    /// Causes a compile error if called, because no type implements `List<'_, !>`.
    pub fn urlenc_iter_items(&self) -> Empty<!>
    where
        T: List<'a, !>,
    {
        iter::empty()
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T: ?Sized + 'a> List<'a, Collection> for T
where
    &'a T: IntoIterator,
{
    type Items = <&'a T as IntoIterator>::IntoIter;

    fn iter_items(&'a self) -> Self::Items {
        self.into_iter()
    }
}

#[diagnostic::do_not_recommend]
impl<T: Iterator + Clone> List<'_, ClonedIterator> for T {
    type Items = T;

    fn iter_items(&self) -> T {
        self.clone()
    }
}

/// Applies to `Box<T>` only if `T` is a sized collection. A boxed slice already has the
/// `Collection` impl, and a boxed iterator has the `ClonedIterator` impl.
#[diagnostic::do_not_recommend]
impl<'a, T: List<'a, Collection>> List<'a, Indirect<Collection>> for alloc::boxed::Box<T> {
    type Items = T::Items;

    fn iter_items(&'a self) -> T::Items {
        T::iter_items(self)
    }
}

macro_rules! impl_for_pointers {
    ($([$($bound:tt)*] $pointer:ty;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<'a, Shape, T: List<'a, Shape> + ?Sized $($bound)*> List<'a, Indirect<Shape>> for $pointer {
            type Items = T::Items;

            fn iter_items(&'a self) -> T::Items {
                T::iter_items(self)
            }
        }
    )*};
}

impl_for_pointers! {
    [] &T;
    [] &mut T;
    [] alloc::rc::Rc<T>;
    [+ alloc::borrow::ToOwned] alloc::borrow::Cow<'_, T>;
}

#[cfg(target_has_atomic = "ptr")]
impl_for_pointers! { [] alloc::sync::Arc<T>; }

/// Returns `items` as a `Peekable`, or `None` if `items` is empty.
pub fn into_nonempty_iter<I: Iterator>(items: I) -> Option<Peekable<I>> {
    let mut items = items.peekable();
    items.peek().is_some().then_some(items)
}

/// An item of a `:pairs` list.
#[diagnostic::on_unimplemented(
    message = "expected a map or a list of pairs for `:pairs`, found a list of `{Self}`",
    label = "expected each item to be `(name, value)`"
)]
pub trait Pair<Name, Value> {
    /// Returns references to the name and the value.
    fn as_pair(&self) -> (&Name, &Value);
}

#[diagnostic::do_not_recommend]
impl<Name, Value> Pair<Name, Value> for (Name, Value) {
    fn as_pair(&self) -> (&Name, &Value) {
        (&self.0, &self.1)
    }
}

#[diagnostic::do_not_recommend]
impl<Name, Value, P: Pair<Name, Value>> Pair<Name, Value> for &P {
    fn as_pair(&self) -> (&Name, &Value) {
        P::as_pair(self)
    }
}

/// `!` is the item type of a rejected list. This impl prevents a second compile error.
#[diagnostic::do_not_recommend]
impl Pair<Self, Self> for ! {
    fn as_pair(&self) -> (&Self, &Self) {
        (self, self)
    }
}
