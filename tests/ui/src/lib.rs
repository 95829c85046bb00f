//! An empty library, because trybuild forwards features to its test cases only through a library
//! target.

// Only the test cases use this dependency, so Cargo would otherwise report it as unused.
use urlenc as _;
