//! Compares the build time of urlenc with that of the baseline crates, in CPU time or in
//! instructions.

use urlenc_benches::corpus::{create_seeded_rng, generate_word};
use urlenc_benches::run_groups;
use urlenc_benches::temp_crate::{TempCrate, URLENC};

const URL_MACRO: &str = "url-macro = '0.2'\nurl = '2'";
const IREF: &str = "iref = '5'";

fn main() {
    run_groups(&[
        ("cold", bench_cold_build),
        ("literals", bench_literals),
        ("constants", bench_constants),
        ("instructions", bench_instructions),
        ("others", bench_calls_without_baseline),
    ]);
}

fn bench_cold_build() {
    let with_url = URLENC.replace(" }", ", features = ['url'] }");
    let url = ("urlenc", URLENC, "urlenc::url");
    let parsed_url = ("parsed", &*with_url, "urlenc::parsed_url");
    let url_macro = ("url-macro", URL_MACRO, "url_macro::url");
    let url_static = (
        "url-static",
        "url-static = '1'\nurl = '2'",
        "url_static::url",
    );
    let iref = ("iref", IREF, "iref::uri");
    let measure_cost = |verb, (name, dependencies, path): (&str, &str, &str)| {
        let main =
            format!(r#"fn main() {{ println!("{{}}", {path}!("https://example.com/a")); }}"#);
        TempCrate::new(name, dependencies)
            .measure_cold_build(verb, &main)
            .cpu_seconds
    };
    for (verb, subject, baseline) in [
        ("build", url, url_macro),
        ("build", url, url_static),
        ("build", url, iref),
        ("check", parsed_url, url_macro),
        ("build", parsed_url, url_macro),
    ] {
        let label = format!("{verb}, {}, {}", subject.2, baseline.0);
        print_ratio(
            &label,
            "s",
            measure_interleaved_pairs(3, || {
                [measure_cost(verb, subject), measure_cost(verb, baseline)]
            }),
        );
    }
}

fn bench_literals() {
    let (subject, baseline) = (
        TempCrate::new("urlenc", URLENC),
        TempCrate::new("url-macro", URL_MACRO),
    );
    let baseline_line: StatementFn = &|url| format!(r#"let _ = url_macro::url!("{url}");"#);
    let rows: [(&str, StatementFn); 4] = [
        ("url!, unchanged", &|url| {
            format!(r#"let _ = urlenc::url!("{url}");"#)
        }),
        ("url!, encoded", &|url| {
            format!(r#"let _ = urlenc::url!("{url} ä");"#)
        }),
        ("url!, with a literal value", &|url| {
            format!(r#"let _ = urlenc::url!("{url}&x={{}}", "a b");"#)
        }),
        ("encode!", &|url| {
            format!(r#"let _ = urlenc::encode!("{url}");"#)
        }),
    ];
    for (label, line) in rows {
        let measure_pair = || {
            [
                measure_check_time_per_call(&subject, 5000, 1, line),
                measure_check_time_per_call(&baseline, 5000, 1, baseline_line),
            ]
        };
        print_ratio(label, "µs", measure_interleaved_pairs(15, measure_pair));
    }
}

/// Compares `url!` with `const_format::formatcp!` on templates that capture constants. Each call
/// defines a distinct `API` constant.
fn bench_constants() {
    let subject = TempCrate::new("urlenc", URLENC);
    let baseline = TempCrate::new("const_format", "const_format = '0.2'");
    let rows = [
        ("base URL and path", r#"("{API}/teams/members")"#),
        (
            "base URL and two values",
            r#"("{API}/teams/{NAME}?limit={SIZE}")"#,
        ),
        ("base URL only", r#"("{API}")"#),
    ];
    for (label, input) in rows {
        let measure_cost = |temp_crate, name| {
            measure_check_time_per_call(temp_crate, 500, 1, &|url| {
                let (base, _) = url.split_once("/v1").unwrap();
                format!(
                    r#"{{ const API: &str = "{base}/v1"; const _URL: &str = {name}!{input}; }}"#
                )
            })
        };
        let measure_pair = || {
            [
                measure_cost(&subject, "urlenc::url"),
                measure_cost(&baseline, "const_format::formatcp"),
            ]
        };
        print_ratio(
            &format!("url!, {label}"),
            "µs",
            measure_interleaved_pairs(7, measure_pair),
        );
    }
}

/// Compares the number of instructions that rustc executes, which is independent of system load.
fn bench_instructions() {
    let subject = TempCrate::new("urlenc", URLENC);
    let baseline = TempCrate::new("const_format", "const_format = '0.2'");

    // In a small crate, the fixed per-crate overhead dominates.
    let count_crate = |temp_crate: &TempCrate, name: &str| {
        let main = format!(
            r#"const API: &str = "https://api.example.com/v1";
            const NAME: &str = "core";
            const SIZE: u32 = 50;
            const TEAMS: &str = {name}!("{{API}}/teams");
            const TEAM: &str = {name}!("{{API}}/teams/{{NAME}}");
            const MEMBERS: &str = {name}!("{{API}}/teams/{{NAME}}/members?limit={{SIZE}}");
            fn main() {{ println!("{{TEAMS}} {{TEAM}} {{MEMBERS}}"); }}"#
        );
        let empty_count = temp_crate.count_instructions("check", "fn main() {}");
        (temp_crate.count_instructions("check", &main) - empty_count) / 1e6
    };
    let counts = [
        count_crate(&subject, "urlenc::url"),
        count_crate(&baseline, "const_format::formatcp"),
    ];
    print_ratio("check, crate with three templates", "M", counts);

    let count_call = |name: &str, output_type: &str, template: &str| {
        let [small, large] = [10, 60].map(|call_count| {
            let mut source = String::new();
            for index in 0..call_count {
                let template = template.replace("repos", &format!("repos{index}"));
                source += &format!(
                    "fn f{index}(base: &str, owner: &str, text: &str, page: u32) -> {output_type} {{ {name}!({template:?}) }}"
                );
            }
            let calls: String = (0..call_count)
                .map(|index| format!(r#"f{index}("", "", "", 1);"#))
                .collect();
            let main = format!("#![allow(unused)] {source} fn main() {{ {calls} }}");
            subject.count_instructions("build", &main)
        });
        (large - small) / 50.0 / 1e6
    };
    for (label, template) in [
        (
            "build, a call, host and two values",
            "https://api.example.com/repos/{owner}?q={text}",
        ),
        (
            "build, a call, base and two values",
            "{base}/repos/{owner}?q={text}",
        ),
        (
            "build, a call, base and three values",
            "{base}/repos/{owner}/issues?q={text}&page={page}",
        ),
    ] {
        let counts = [
            count_call(
                "urlenc::format_url",
                "Result<String, urlenc::Error>",
                template,
            ),
            count_call("format", "String", template),
        ];
        print_ratio(label, "M", counts);
    }
}

/// Measures the macro calls that have no baseline.
fn bench_calls_without_baseline() {
    let subject = TempCrate::new("urlenc", URLENC);
    let rows: [(&str, StatementFn); 3] = [
        ("url!(CONST)", &|url| {
            format!(r#"{{ const T: &str = "{url}"; const _URL: &str = urlenc::url!(T); }}"#)
        }),
        ("encode!(CONST)", &|url| {
            format!(r#"{{ const T: &str = "{url}"; const _URL: &str = urlenc::encode!(T); }}"#)
        }),
        ("format_url!, base URL, two values", &|url| {
            format!(r#"let _ = urlenc::format_url!("{{}}/a/{{NAME}}?n={{NAME}}", "{url}");"#)
        }),
    ];
    for (label, line) in rows {
        println!(
            "{label:<36} {:>7.1} µs",
            measure_check_time_per_call(&subject, 1000, 7, line)
        );
    }
}

/// A function that generates a Rust statement from a URL.
type StatementFn<'a> = &'a dyn Fn(&str) -> String;

/// Returns the `cargo check` time per statement, in microseconds, as the median of `rounds` runs.
/// `line` generates `count` statements, each from a distinct URL.
fn measure_check_time_per_call(
    temp_crate: &TempCrate,
    count: usize,
    rounds: usize,
    line: StatementFn,
) -> f64 {
    const START: &str = "#![allow(dead_code)]\nconst NAME: &str = \"R&D team\";\nconst SIZE: u32 = 50;\nfn main() {}\n";
    let mut rng = create_seeded_rng();
    let mut main = START.to_owned();
    for function in 0..count / 10 {
        main += &format!("fn f{function}() {{\n");
        for _ in 0..10 {
            let [host, first, second, name, value] = [(); 5].map(|()| generate_word(&mut rng));
            main += &line(&format!(
                "https://{host}.example.com/v1/{first}/{second}?{name}={value}"
            ));
            main += "\n";
        }
        main += "}\n";
    }
    (temp_crate.measure_check(&main, rounds).cpu_seconds
        - temp_crate.measure_check(START, rounds).cpu_seconds)
        * 1e6
        / count as f64
}

/// Calls `measure_pair` `count` times and returns the sample with the median ratio. Each call times
/// urlenc and then the baseline, so that both run under the same system load.
fn measure_interleaved_pairs(count: usize, measure_pair: impl Fn() -> [f64; 2]) -> [f64; 2] {
    let mut samples: Vec<_> = (0..count).map(|_| measure_pair()).collect();
    samples.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    samples[count / 2]
}

fn print_ratio(label: &str, unit: &str, [subject, baseline]: [f64; 2]) {
    println!(
        "{label:<36} {subject:>7.1} {unit}   baseline {baseline:>7.1} {unit}   urlenc/baseline {:.2}",
        subject / baseline
    );
}
