//! Tests that require building a downstream crate.

mod clippy_fix;
mod complete_urls;
mod hygiene;
mod limits;
mod suggestions;

use urlenc_system::downstream::DownstreamCrate;

#[test]
fn macro_crate_works_without_facade() {
    let downstream = DownstreamCrate::new(
        "macros_only",
        "edition = '2024'\n[dependencies]\nurlenc-macros.path = '@/urlenc-macros'",
    );
    downstream.write_file("src/main.rs", include_str!("fixtures/macros_only.rs"));
    assert_eq!(
        downstream.assert_success("run"),
        "a%20b a=1 https://h/a%20b /a%20b"
    );

    let main =
        "use urlenc_macros::url;\nfn main() { url!(\"https://h/{x}\");\nurl!(\"https://h/a]\"); }";
    let errors = downstream.collect_errors_by_line(main);
    assert!(errors[&2][0].contains("depend on `urlenc`"), "{errors:?}");
    assert!(errors[&3][0].contains("`%5D`"), "{errors:?}");
}

#[test]
fn default_build_has_at_most_eight_crates() {
    let downstream = DownstreamCrate::with_urlenc("dependency_count");
    let tree = downstream
        .write_file("src/main.rs", "fn main() {}")
        .assert_success("tree --prefix=none");
    let crates: std::collections::BTreeSet<_> =
        tree.lines().map(|line| line.split(' ').next()).collect();
    assert!(crates.len() <= 8, "{tree}");
}

#[test]
fn builds_with_no_allocator() {
    // With resolver 1, the core features that the macro crate enables also apply to the target
    // build.
    let manifest = "edition = '2024'\nresolver = '1'\n[lib]\ncrate-type = ['staticlib']\n[profile.dev]\npanic = 'abort'\n\
                    [dependencies]\nurlenc = { path = '@', default-features = false }";
    // `.ci/run` sets `BARE_TARGET` to a target that has no operating system.
    let build = std::env::var("BARE_TARGET").map_or("build".to_owned(), |target| {
        format!("build --target={target}")
    });
    let downstream = DownstreamCrate::new("bare", manifest);
    downstream
        .write_file("src/lib.rs", include_str!("fixtures/no_allocator.rs"))
        .assert_success(&build);
    // Negative control: the same build fails if the `alloc` feature is enabled.
    assert!(
        downstream
            .try_run_cargo(&format!("{build} --features=urlenc/alloc"))
            .unwrap_err()
            .contains("no global memory allocator")
    );
}

#[test]
fn constant_error_omits_value() {
    let mut downstream = DownstreamCrate::with_urlenc("secret");
    downstream.set_env_value("postgres://app:hunter2@db:99999/app");
    let errors =
        downstream.assert_compile_error(r#"url!(env!("VALUE"))"#, "port is greater than 65535");
    assert!(
        errors.contains("at byte 26 of the URL") && !errors.contains("hunter2"),
        "{errors}"
    );

    downstream.set_env_value("hunter2/");
    let errors = downstream.assert_compile_error(
        r#"url!("https://h/{key:path}/a", key = env!("VALUE"))"#,
        "leading or trailing `/`",
    );
    assert!(
        errors.contains("at byte 7 of the value for `{key}`") && !errors.contains("hunter2"),
        "{errors}"
    );
}

#[test]
fn rejects_whitespace_in_single_line_file() {
    let downstream = DownstreamCrate::with_urlenc("file");
    for file in ["key \n", "key\n \n", "\tkey"] {
        downstream
            .write_file("src/key.txt", file)
            .assert_compile_error(
                r#"url!("https://h/{}", include_str!("key.txt"))"#,
                "single-line file has a leading or trailing space",
            );
    }
}

#[test]
fn rejects_constant_with_bom_or_trailing_newline() {
    let downstream = DownstreamCrate::with_urlenc("ends");
    downstream.write_file("src/lines.txt", "one\ntwo\n");
    for (call, fragment) in [
        (r#""https://{}/", const { "h\n" }"#, "trim_ascii"),
        (
            r#""https://h/?a={}", const { "key\r\n" }"#,
            "has a trailing newline",
        ),
        (
            r#""https://u:{}@h", const { b"key\r" }"#,
            "has a trailing newline",
        ),
        (
            r#""https://h/{:path}", const { "\u{feff}key" }"#,
            "byte order mark",
        ),
        (
            r#""https://h/?a={}", include_str!("lines.txt")"#,
            "has a trailing newline",
        ),
    ] {
        downstream.assert_compile_error(&format!("url!({call})"), fragment);
    }
    let error =
        downstream.assert_compile_error(r#"url!("https://u:{}@h", const { "p%41" })"#, "`:text`");
    assert!(!error.contains(":raw"), "{error}");
}

#[test]
#[ignore = "builds the url crate"]
fn parsed_url_rejects_punycode_from_constant() {
    let downstream = DownstreamCrate::with_features("parsed", &["idna", "url"]);
    for call in [
        r#"const { "https://a.XN--a" }"#,
        r#""https://{}.bücher.example", const { "xn--a" }"#,
        r#""https://xn--{}.example", u8::MAX"#,
    ] {
        downstream.assert_compile_error(&format!("parsed_url!({call})"), "cannot be validated");
    }
    let errors = downstream
        .collect_errors_by_line(r#"fn main() { const { urlenc::parsed_url!("https://h") }; }"#);
    assert!(errors[&1][0].contains("lazy_lock"), "{errors:?}");
    let dropped = r#"#[deny(unused_must_use)] fn main() { urlenc::parsed_url!("https://h"); }"#;
    assert!(downstream.collect_errors_by_line(dropped)[&1][0].contains("must be used"));
}

#[test]
#[ignore = "builds the url crate"]
fn parsed_url_requires_idna_feature_for_international_host() {
    let downstream = DownstreamCrate::with_features("parsed_ascii", &["url"]);
    for call in [
        r#""https://bücher.example""#,
        r#""https://XN--bcher-kva.example""#,
        r#""https://xn--bcher-kva.example/{}", u8::MAX"#,
        r#""{}/{}", "https://xn--bcher-kva.example", u8::MAX"#,
        r#"const { "https://xn--bcher-kva.example" }"#,
    ] {
        downstream.assert_compile_error(&format!("parsed_url!({call})"), "feature `idna`");
    }
}

#[test]
fn unsupported_type_reports_one_error() {
    let downstream = DownstreamCrate::with_urlenc("types");
    downstream.assert_compile_error(
        r#"url!("https://h/{}", f32::MAX)"#,
        "a constant must be a string",
    );
    downstream.assert_compile_error(
        r#"format_url!("https://h/{}", Some(1))"#,
        "for this placeholder, found `Option",
    );
    downstream.assert_compile_error(
        r#"format_url!("https://h/?a={}", [[1]])"#,
        "for this placeholder, found `[[{integer}; 1]; 1]`",
    );
    downstream.assert_compile_error(
        r#"format_url!("https://h/?{:pairs}", [1])"#,
        "expected a map or a list of pairs",
    );
    for (placeholders, value, fragment) in [
        ("/{0}?a={0}&{0:text}", "[1]", "expected one `Display` value"),
        ("/{0}?a={0}", "Some(1)", "expected one `Display` value"),
        (
            "?a={0}&{0:raw}",
            "Some([1])",
            "expected one `Display` value",
        ),
        (
            "?{:pairs}",
            "\"a=b\"",
            "expected a list for this placeholder, found `str`",
        ),
        ("/{0:comma}?a={0:each}", "1", "expected a list"),
        (
            "/{0:segments}?a={0:any}",
            "[[1]]",
            "expected one `Display` value",
        ),
        (
            "?a={:each}",
            "Some(1_u8)",
            "expected a list for this placeholder, found `u8`",
        ),
        (
            "/{:comma}",
            "&Some(1_u8)",
            "expected a list for this placeholder, found `&Option<u8>`",
        ),
        (
            "?a={:any}",
            "Box::new(Ok::<_, ()>([1]))",
            "expected a list for this placeholder, found `Result",
        ),
        (
            "?a={:any}",
            "std::iter::from_fn(|| Some(1)).chain(std::sync::mpsc::channel().1)",
            "expected a list",
        ),
    ] {
        downstream.assert_compile_error(
            &format!(r#"format_url!("https://h{placeholders}", {value})"#),
            fragment,
        );
    }
    downstream.assert_compile_error(
        r#"url!("https://h/{0}?a={0}", f32::MAX)"#,
        "a constant must be a string",
    );
    downstream.assert_compile_error("encode!()", "expected the text to encode");
}

#[test]
fn changed_input_rebuilds_and_binary_contains_only_result() {
    let mut downstream = DownstreamCrate::with_urlenc("rebuild");
    let main = r#"fn main() { print!("{}", urlenc::url!("{}/{}", include_str!("base.txt"), env!("VALUE"))) }"#;
    downstream
        .write_file("src/main.rs", main)
        .write_file("src/base.txt", "https://one.example\n");
    downstream.set_env_value("first value");
    assert_eq!(
        downstream.assert_success("run"),
        "https://one.example/first%20value"
    );
    downstream.set_env_value("second value");
    assert_eq!(
        downstream.assert_success("run"),
        "https://one.example/second%20value"
    );
    downstream.write_file("src/base.txt", "https://two.example\r\n");
    assert_eq!(
        downstream.assert_success("run"),
        "https://two.example/second%20value"
    );

    let binary = String::from_utf8_lossy_owned(downstream.read_binary());
    assert!(
        binary.contains("second%20value")
            && !binary.contains("second value")
            && !binary.contains("port is")
    );
}

#[test]
fn option_env_is_validated_when_set() {
    let mut downstream = DownstreamCrate::with_urlenc("optional");
    let call = r#"url!(option_env!("VALUE"))"#;
    downstream.write_file(
        "src/main.rs",
        format!(r#"fn main() {{ print!("{{:?}}", urlenc::{call}) }}"#),
    );
    assert_eq!(downstream.assert_success("run"), "None");
    downstream.set_env_value("https://h/a b");
    assert_eq!(
        downstream.assert_success("run"),
        r#"Some("https://h/a%20b")"#
    );
    for (value, fragment) in [("h/a", "missing scheme"), ("", "URL is empty")] {
        downstream.set_env_value(value);
        downstream.assert_compile_error(call, fragment);
    }
}
