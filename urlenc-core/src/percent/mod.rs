//! Percent-encoding (RFC 3986, section 2.1): encode sets, encoders and decoders.

#[cfg(feature = "alloc")]
pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod input;
pub(crate) mod set;
#[cfg(feature = "simd")]
mod simd;
pub(crate) mod tables;
