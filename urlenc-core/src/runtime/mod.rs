//! Run-time support for `format_url!`, `encode_url` and form encoding.
//!
//! A macro expansion dispatches on the type of each argument with a [`Probe`](probe::Probe), and
//! then calls [`Builder`](builder::Builder) methods that run the steps of the template.

pub(crate) mod builder;
mod capacity;
mod direct;
mod display;
pub(crate) mod encode_url;
pub(crate) mod form;
pub(crate) mod list;
pub(crate) mod probe;
#[cfg(test)]
mod tests;
mod value;
