//! Compares every compile error with its snapshot. After a change, run with `TRYBUILD=overwrite`
//! and review the diff.

#[test]
fn macro_errors_match_snapshots() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("macro_errors/*.rs");
    if cfg!(all(feature = "idna", feature = "url")) {
        cases.compile_fail("with_url/*.rs");
    } else if cfg!(not(feature = "idna")) {
        cases.compile_fail("without_idna/*.rs");
    }
}

/// Compares errors that include rustc's wording. `tests/system` checks urlenc's part of these
/// messages on any compiler version.
#[rustversion::attr(not(stable(1.100)), ignore = "the snapshots require rustc 1.100")]
#[test]
fn rustc_errors_match_snapshots() {
    trybuild::TestCases::new().compile_fail("rustc_errors/*.rs");
}
