//! Runs the examples in `docs/recipes.md` as doctests. The examples depend on other crates.

#[cfg(doctest)]
#[doc = include_str!("../../../docs/recipes.md")]
mod recipes {}
