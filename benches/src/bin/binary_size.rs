//! Measures the bytes that each feature adds to a binary that already uses `format!`. Requires
//! `size` from binutils.

use urlenc_benches::run_groups;
use urlenc_benches::temp_crate::{TempCrate, URLENC};

const SMALL: &str =
    "[profile.release]\nopt-level = 'z'\nlto = true\ncodegen-units = 1\npanic = 'abort'";

fn main() {
    run_groups(&[("features", bench_features), ("calls", bench_calls)]);
}

/// Returns the source of a program that defines `items` and prints `expression`, which can use the
/// command-line arguments `a` and `b`.
fn generate_program(expression: &str, items: &str) -> String {
    format!(
        r#"fn main() {{
            let (a, b) = (std::env::args().nth(1).unwrap(), std::env::args().nth(2).unwrap());
            println!("{{}} {{}}", format!("{{a}}/{{b}}"), {expression});
        }}
        {items}"#
    )
}

fn bench_features() {
    let baselines = "percent-encoding = '2'\nurlencoding = '2'\nurl = '2'";
    let temp_crate = TempCrate::new("small", &format!("{URLENC}\n{baselines}\n{SMALL}"));
    let base_size = temp_crate.measure_size(&generate_program("a", ""));
    for expression in [
        r#"urlenc::url!("https://example.com/a b")"#,
        "urlenc::percent_encode(&a)",
        "percent_encoding::utf8_percent_encode(&a, percent_encoding::NON_ALPHANUMERIC).to_string()",
        "urlenc::percent_decode_lossy(&a)",
        "percent_encoding::percent_decode_str(&a).decode_utf8_lossy()",
        r#"urlenc::format_url!("https://example.com/u/{a}?q={b}").unwrap_or_default()"#,
        r#"urlenc::format_url!("https://example.com/u/{a}?q={b}").unwrap()"#,
        r#"urlenc::format_url!("https://example.com/u/{a}?q={b}").unwrap_or_else(|error| error.to_string())"#,
        r#"format!("https://example.com/u/{}?q={}", urlencoding::Encoded(&a), urlencoding::Encoded(&b))"#,
        r#"urlenc::format_url!("{a}/u/{a}?q={b}").unwrap_or_default()"#,
        r#"urlenc::format_url!("{a}/u/{a}?q={b}").unwrap()"#,
        "url::Url::parse(&a).and_then(|url| url.join(&b)).map(String::from).unwrap_or_default()",
    ] {
        println!(
            "{:>7}  {expression}",
            temp_crate.measure_size(&generate_program(expression, "")) - base_size
        );
    }
}

/// Prints the size of each additional `format_url!` call, in the default release profile and in
/// `SMALL`.
fn bench_calls() {
    for (name, profile) in [("release", ""), ("small", SMALL)] {
        let temp_crate = TempCrate::new("calls", &format!("{URLENC}\n{profile}"));
        let measure_size = |count: usize| {
            let format_call = |n| {
                format!(
                    r#"|base, text, n| urlenc::format_url!("{{base}}/r{n}/{{text}}/issues?q={{text}}&page={{n}}"),"#
                )
            };
            let calls: String = (0..count).map(format_call).collect();
            let items = format!(
                "static CALLS: &[fn(&str, &str, usize) -> Result<String, urlenc::Error>] = &[{calls}];"
            );
            temp_crate.measure_size(&generate_program(
                "std::hint::black_box(CALLS)[a.len()](&a, &b, b.len()).unwrap()",
                &items,
            ))
        };
        println!(
            "{:>7}  each of 1,000 calls, {name}",
            (measure_size(1010) - measure_size(10)) / 1000
        );
    }
}
