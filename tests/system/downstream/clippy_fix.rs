//! Tests that `cargo clippy --fix` does not change any URL.

use urlenc_system::downstream::DownstreamCrate;

/// Asserts that `source` prints the same output before and after `cargo clippy --fix`, and that
/// only its marked lines change. The crate `name` depends on `package` under the name `macros`.
fn check_fixes(name: &str, package: &str, source: &str) {
    let manifest = format!("edition = '2024'\n[dependencies]\nmacros = {{ {package} }}");
    let downstream = DownstreamCrate::new(name, &manifest);
    let before = downstream
        .write_file("src/main.rs", source)
        .assert_success("run");
    let report = downstream.run_clippy_fix();
    assert!(
        !report.contains("failed to automatically apply"),
        "{report}"
    );
    for (old, new) in source
        .lines()
        .zip(downstream.read_file("src/main.rs").lines())
    {
        assert_eq!(old != new, old.ends_with("// fixed"), "{new}");
    }
    assert_eq!(downstream.assert_success("run"), before);
}

#[test]
#[ignore = "needs clippy"]
fn clippy_fix_preserves_encoding_of_literals() {
    let source = include_str!("fixtures/clippy_fix_literals.rs");
    check_fixes("fixes", "package = 'urlenc', path = '@'", source);
    let macros_only = "package = 'urlenc-macros', path = '@/urlenc-macros'";
    check_fixes("fixes-macros-only", macros_only, source);
}

#[test]
#[ignore = "needs clippy"]
fn clippy_fix_preserves_encoding_of_non_literals() {
    let source = include_str!("fixtures/clippy_fix_values.rs");
    check_fixes("fixes-values", "package = 'urlenc', path = '@'", source);
}

#[test]
fn cargo_fix_preserves_template_with_captured_constant() {
    let source =
        r#"const Api: &str = "https://h"; fn main() { print!("{}", urlenc::url!("{Api}/a")) }"#;
    let downstream = DownstreamCrate::with_urlenc("rename");
    downstream
        .write_file("src/main.rs", source)
        .assert_success("fix --allow-no-vcs --allow-dirty");
    assert_eq!(downstream.assert_success("run"), "https://h/a");
}

#[test]
fn unused_result_triggers_warning() {
    let source = "#![deny(unused_must_use)]\nfn main() { urlenc::format_form!(a = 1); }";
    let errors = DownstreamCrate::with_urlenc("dropped").collect_errors_by_line(source);
    assert!(errors[&2][0].contains("must be used"), "{errors:?}");
}
