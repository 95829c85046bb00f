//! Measures time and peak memory at two input sizes that differ by 10x. Linear growth is 10x.
//!
//! The functions run on 40 and 400 MiB. Below 32 MiB, glibc reuses freed memory and avoids page
//! faults, so a smaller input would appear faster for a reason unrelated to urlenc.

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;
use urlenc::{EncodeSet, Parts, format_relative_url, format_url};
use urlenc_benches::corpus::load_inputs;
use urlenc_benches::run_groups;
use urlenc_benches::temp_crate::{TempCrate, URLENC};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const KIB: usize = 1024;

fn main() {
    // A child process inherits its parent's peak memory, so `bench_macros` must run first.
    run_groups(&[("macros", bench_macros), ("functions", bench_functions)]);
}

/// Returns exactly `len` bytes of Finnish text, split into path segments.
fn generate_text(len: usize) -> String {
    let pages = load_inputs("pages-fi")
        .concat()
        .replace(|c: char| c.is_ascii_punctuation(), "");
    // In a literal, a space adjacent to a slash or another space would trigger a lint.
    let words: Vec<_> = pages.split_whitespace().collect();
    let mut text = words.join(" ").replace("a ", "a/");
    text = text.repeat(len / text.len() + 2);
    text.truncate(text.floor_char_boundary(len - 1));
    let padding = "a".repeat(len - text.len());
    text + &padding
}

fn print_growth(label: &str, size: usize, measure: impl Fn(usize) -> (f64, f64)) {
    let ((small_time, small_memory), (time, memory)) = (measure(size / 10), measure(size));
    let memory_growth = if small_memory > 0.0 {
        format!("{:.1}x", memory / small_memory)
    } else {
        "-".to_owned()
    };
    let (kib, milliseconds, time_growth) = (size / KIB, time * 1e3, time / small_time);
    println!(
        "{label:<24} {kib:>6} KiB {milliseconds:>9.1} ms {time_growth:>5.1}x {memory:>8.1} MB {memory_growth:>6}"
    );
}

fn bench_functions() {
    /// Takes unencoded text and an encoded URL that contains that text, and returns a length or
    /// count.
    type Operation = fn(&str, &str) -> usize;
    let rows: [(&str, Operation); 18] = [
        ("percent_encode", |text, _| {
            urlenc::percent_encode(text).len()
        }),
        ("display", |text, _| {
            EncodeSet::PATH.display(text).to_string().len()
        }),
        ("percent_decode", |_, url| {
            urlenc::percent_decode(url).unwrap().len()
        }),
        ("percent_decode_bytes", |_, url| {
            urlenc::percent_decode_bytes(url.as_bytes()).unwrap().len()
        }),
        ("percent_decode_lossy", |_, url| {
            urlenc::percent_decode_lossy(url).len()
        }),
        ("form_encode", |text, _| {
            urlenc::form_encode(text.split('/').map(|value| ("k", value))).len()
        }),
        ("form_decode_lossy", |_, url| {
            urlenc::form_decode_lossy(url).map(black_box).count()
        }),
        ("encode_url", |_, url| {
            urlenc::encode_url(url).unwrap().len()
        }),
        ("encode_relative_url", |text, _| {
            urlenc::encode_relative_url(text).unwrap().len()
        }),
        ("Parts::parse", |_, url| {
            Parts::parse(url).unwrap().path().len()
        }),
        ("format_url!, :path", |text, _| {
            format_url!("x1://h/{text:path}").unwrap().len()
        }),
        ("format_url!, string", |text, _| {
            format_url!("data:,{text}").unwrap().len()
        }),
        ("format_url!, Display", |text, _| {
            format_url!("data:,{}", format_args!("{text}"))
                .unwrap()
                .len()
        }),
        ("format_url!, :base64", |text, _| {
            format_url!("data:;base64,{text:base64}").unwrap().len()
        }),
        ("format_url!, :comma", |text, _| {
            format_relative_url!("{:comma}", text.split('/'))
                .unwrap()
                .len()
        }),
        ("format_form!", |text, _| {
            urlenc::format_form!(text = text).len()
        }),
        ("format_url!, base URL", |_, url| {
            format_url!("{url}?a={}", 1).unwrap().len()
        }),
        ("format_relative_url!, list", |text, _| {
            format_relative_url!("?k={:each}", text.split('/'))
                .unwrap()
                .len()
        }),
    ];
    for (label, operation) in rows {
        print_growth(label, 400 * KIB * KIB, |size| {
            let text = generate_text(size);
            let url = format_url!("x1://h/{text:path}").unwrap();
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            let seconds = (0..3).map(|_| {
                let start = Instant::now();
                black_box(operation(black_box(&text), black_box(&url)));
                start.elapsed().as_secs_f64()
            });
            (
                seconds.fold(f64::MAX, f64::min),
                (HEAP.peak_usage() - before) as f64 / 1e6,
            )
        });
    }
}

/// Measures `cargo check` on each macro up to its input limit, minus the cost of an empty crate.
/// Each `@` in a row is replaced by the input text.
fn bench_macros() {
    let temp_crate = TempCrate::new("urlenc", URLENC);
    let empty = temp_crate.measure_check("fn main() {}", 5);
    let rows = [
        (r#"encode!("@")"#, 16 * KIB * KIB),
        (r#"form!(a = "@")"#, 16 * KIB * KIB),
        (r#"url!("x1:@")"#, 16 * KIB * KIB - 3),
        (r#"relative_url!("@")"#, 16 * KIB * KIB),
        (r#"format_url!("x1:@?{}=1", 1)"#, 16 * KIB * KIB - 8),
        ("encode!(T)", 256 * KIB),
        ("form!(a = T)", 256 * KIB),
        (r#"url!("data:,{T}")"#, 256 * KIB),
        (r#"url!("x1:{T:path}")"#, 256 * KIB),
        (
            r#"url!(concat!("x1:", include_str!("text")))"#,
            64 * KIB - 3,
        ),
        (r#"url!("data:;base64,{T:base64}")"#, 256 * KIB),
        ("relative_url!(T)", 64 * KIB),
    ];
    for (call, size) in rows {
        print_growth(call, size, |size| {
            let text = generate_text(size);
            temp_crate.write_file("text", &text);
            let uses_constant = !call.contains('@');
            let items = if uses_constant {
                r#"const T: &str = include_str!("text");"#
            } else {
                ""
            };
            let binding = if uses_constant {
                "const _: &str"
            } else {
                "let _"
            };
            let call = call.replace('@', &text);
            let cost = temp_crate.measure_check(
                &format!("#![allow(unused)] {items} fn main() {{ {binding} = urlenc::{call}; }}"),
                3,
            );
            (
                cost.cpu_seconds - empty.cpu_seconds,
                cost.peak_megabytes - empty.peak_megabytes,
            )
        });
    }
}
