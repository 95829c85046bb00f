//! Functions that panic if urlenc violates an invariant. The property tests, conformance tests,
//! exhaustive tests and fuzz targets share these functions, which use only urlenc's public API.

pub mod codec;
#[cfg(feature = "downstream")]
pub mod downstream;
pub mod random;
pub mod template;
pub mod url;
