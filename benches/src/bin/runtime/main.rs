//! Compares the run time of urlenc with that of the baseline crates, on real and generated text.
//! Each ratio is the baseline's time divided by urlenc's.

mod templates;

use std::borrow::Cow;
use std::fmt::Write;
use std::hint::black_box;

use pct::{PctStr, PctString, UriReserved};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;
use urlenc::{EncodeSet, Parts};
use urlenc_benches::comparison::Comparison;
use urlenc_benches::corpus::{KINDS, create_seeded_rng, generate_word, load_inputs};
use urlenc_benches::run_groups;

use self::templates::generate_requests;

const UNRESERVED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');
const PATH: &AsciiSet = &UNRESERVED.remove(b'/');

/// The subset of `KINDS` for the benchmarks of less common APIs.
const SAMPLE_KINDS: [&str; 5] = ["ids", "names-en", "links", "sentences-ru", "pages-fi"];

fn main() {
    run_groups(&[
        ("encode", bench_encoding),
        ("decode", bench_decoding),
        ("templates", templates::bench_templates),
        ("general", templates::bench_uncommon_templates),
        ("rfc6570", templates::bench_rfc_6570),
        ("values", templates::bench_values),
        ("paths", templates::bench_paths),
        ("base64", templates::bench_base64),
        ("interfaces", bench_interfaces),
        ("forms", bench_forms),
        ("urls", bench_urls),
    ]);
}

/// Runs `compare` on each of `KINDS`, and prints the geometric mean of the ratios, excluding
/// `random`.
fn compare_on_each_kind(compare: impl Fn(&[String], &str) -> f64) {
    let ratios = KINDS.map(|kind| compare(&load_inputs(kind), kind));
    let real = &ratios[..KINDS.len() - 1];
    println!(
        "geometric mean {:.2}x",
        real.iter().product::<f64>().powf(1.0 / real.len() as f64)
    );
}

fn bench_encoding() {
    compare_on_each_kind(|inputs, kind| {
        Comparison::new(inputs)
            .add_implementation("urlenc", |text| urlenc::percent_encode(text))
            .add_implementation("percent-encoding", |text| {
                Cow::from(utf8_percent_encode(text, UNRESERVED))
            })
            .add_implementation("preallocated", |text| {
                collect_with_capacity(text, |out| {
                    out.extend(utf8_percent_encode(text, UNRESERVED))
                })
            })
            .add_implementation("urlencoding", |text| urlencoding::encode(text))
            .add_implementation("pct", |text| {
                PctString::encode_bytes(text, UriReserved::Any).into_string()
            })
            .measure_speedup(kind)
    });
}

/// Allocates a `String` with the worst-case capacity for encoding `text`, and returns it after
/// `fill` has written to it.
fn collect_with_capacity(text: &str, fill: impl Fn(&mut String)) -> String {
    let mut out = String::with_capacity(3 * text.len());
    fill(&mut out);
    out
}

fn bench_decoding() {
    compare_on_each_kind(|inputs, kind| {
        let inputs: Vec<String> = inputs
            .iter()
            .map(|text| urlenc::percent_encode(text).into())
            .collect();
        Comparison::new(&inputs)
            .add_implementation("urlenc", |text| urlenc::percent_decode(text).unwrap())
            .add_implementation("percent-encoding", |text| {
                percent_decode_str(text).decode_utf8().unwrap()
            })
            .add_implementation("urlencoding", |text| urlencoding::decode(text).unwrap())
            .add_implementation("pct", |text| PctStr::new(text).unwrap().decode())
            .measure_speedup(kind)
    });
}

fn bench_interfaces() {
    for kind in SAMPLE_KINDS {
        let inputs = load_inputs(kind);
        Comparison::new(&inputs)
            .add_implementation("urlenc", |text| {
                collect_with_capacity(text, |out| EncodeSet::PATH.encode_into(text, out))
            })
            .add_implementation("percent-encoding", |text| {
                collect_with_capacity(text, |out| out.extend(utf8_percent_encode(text, PATH)))
            })
            .measure_speedup(&format!("encode_into, {kind}"));
        Comparison::new(&inputs)
            .add_implementation("urlenc", |text| {
                collect_with_capacity(text, |out| {
                    write!(out, "{}", EncodeSet::PATH.display(text)).unwrap()
                })
            })
            .add_implementation("percent-encoding", |text| {
                collect_with_capacity(text, |out| {
                    write!(out, "{}", utf8_percent_encode(text, PATH)).unwrap()
                })
            })
            .measure_speedup(&format!("display, {kind}"));
    }
}

fn bench_forms() {
    for kind in SAMPLE_KINDS {
        let (texts, mut rng) = (load_inputs(kind), create_seeded_rng());
        let forms: Vec<Vec<_>> = texts
            .chunks(4)
            .map(|values| {
                values
                    .iter()
                    .map(|value| (generate_word(&mut rng), value))
                    .collect()
            })
            .collect();
        Comparison::new(&forms)
            .add_implementation("urlenc", urlenc::form_encode)
            .add_implementation("form_urlencoded", |pairs| {
                form_urlencoded::Serializer::new(String::with_capacity(128))
                    .extend_pairs(pairs)
                    .finish()
            })
            .measure_speedup(&format!("form_encode, {kind}"));

        Comparison::new(&generate_requests(&texts))
            .add_implementation("urlenc", |(_, owner, text, number)| {
                urlenc::format_form!(owner = owner, q = text, page = number)
            })
            .add_implementation("form_urlencoded", |(_, owner, text, number)| {
                form_urlencoded::Serializer::new(String::with_capacity(128))
                    .append_pair("owner", owner)
                    .append_pair("q", text)
                    .append_pair("page", itoa::Buffer::new().format(*number))
                    .finish()
            })
            .measure_speedup(&format!("format_form!, {kind}"));

        let bodies: Vec<String> = forms.iter().map(urlenc::form_encode).collect();
        assert!(bodies.iter().all(|body| {
            urlenc::form_decode_lossy(body).eq(form_urlencoded::parse(body.as_bytes()))
        }));
        Comparison::new(&bodies)
            .add_implementation("urlenc", |body| {
                urlenc::form_decode_lossy(body).map(black_box).count()
            })
            .add_implementation("form_urlencoded", |body| {
                form_urlencoded::parse(body.as_bytes())
                    .map(black_box)
                    .count()
            })
            .measure_speedup(&format!("form_decode_lossy, {kind}"));
        Comparison::new(&bodies)
            .add_implementation("urlenc", |body| {
                urlenc::form_decode_lossy(body.as_bytes())
                    .map(black_box)
                    .count()
            })
            .add_implementation("form_urlencoded", |body| {
                form_urlencoded::parse(body.as_bytes())
                    .map(black_box)
                    .count()
            })
            .measure_speedup(&format!("form_decode bytes, {kind}"));
    }
}

fn bench_urls() {
    let format_wiki_url = |name: String| format!("https://example.com/wiki/{name}");
    let sets = [
        ("links", load_inputs("links")),
        (
            "names-fi",
            load_inputs("names-fi")
                .into_iter()
                .map(format_wiki_url)
                .collect(),
        ),
    ];
    for (kind, mut inputs) in sets {
        inputs.retain(|text| urlenc::encode_url(text).is_ok() && Url::parse(text).is_ok());
        Comparison::new(&inputs)
            .add_implementation("urlenc", |text| {
                urlenc::encode_url(text).map(black_box).is_ok()
            })
            .add_implementation("Url::parse", |text| Url::parse(text).map(black_box).is_ok())
            .measure_speedup(&format!("encode_url, {kind}"));

        let encoded_urls: Vec<String> = inputs
            .iter()
            .map(|text| urlenc::encode_url(text).unwrap().into())
            .collect();
        Comparison::new(&encoded_urls)
            .add_implementation("urlenc", |text| Parts::parse(text).unwrap().path())
            .add_implementation("fluent-uri", |text| {
                fluent_uri::Uri::parse(text.as_str())
                    .unwrap()
                    .path()
                    .as_str()
            })
            .measure_speedup(&format!("Parts::parse, {kind}"));
    }
}
