//! Benchmarks of `format_url!` and `format_relative_url!`.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::hint::black_box;

use base64::Engine;
use percent_encoding::utf8_percent_encode;
use templated_uri::{EscapedString, PathAndQueryTemplate, templated};
use uri_template::{Value, Values, uri_template};
use urlenc::{EncodeSet, format_relative_url, format_url};
use urlenc_benches::comparison::Comparison;
use urlenc_benches::corpus::{create_seeded_rng, generate_word, load_inputs};
use urlencoding::Encoded;

use crate::{PATH, SAMPLE_KINDS, compare_on_each_kind};

/// Returns a `(base URL, owner ID, text, page number)` tuple for each of `texts`.
pub(crate) fn generate_requests(texts: &[String]) -> Vec<(String, String, &str, u32)> {
    let mut rng = create_seeded_rng();
    let owners = load_inputs("ids").into_iter().rev();
    let generate_request = |(owner, text)| {
        (
            format!("https://{}.example.com/v1", generate_word(&mut rng)),
            owner,
            text,
            rng.u32(1..200),
        )
    };
    owners
        .zip(texts.iter().map(String::as_str))
        .map(generate_request)
        .collect()
}

pub(crate) fn bench_templates() {
    compare_on_each_kind(|texts, kind| {
        Comparison::new(&generate_requests(texts))
            .add_implementation("urlenc", |(base, owner, text, number)| {
                format_url!("{base}/repos/{owner}/issues?q={text}&page={number}").unwrap()
            })
            .add_implementation("format! and Encoded", |(base, owner, text, number)| {
                format!(
                    "{base}/repos/{}/issues?q={}&page={number}",
                    Encoded(owner),
                    Encoded(text)
                )
            })
            .add_reference("plain format!", |(base, owner, text, number)| {
                format!("{base}/repos/{owner}/issues?q={text}&page={number}")
            })
            .measure_speedup(kind)
    });
}

/// Compares templates with a less common base URL or segment.
pub(crate) fn bench_uncommon_templates() {
    for kind in SAMPLE_KINDS {
        let texts = load_inputs(kind);
        let requests = generate_requests(&texts);
        // The userinfo requires the complete validation, in the general writer.
        for (label, base) in [
            ("http:// base", "http://localhost:8080/v1"),
            ("base with userinfo", "https://user@example.com/v1"),
        ] {
            let base = black_box(base);
            Comparison::new(&requests)
                .add_implementation("urlenc", |(_, owner, text, number)| {
                    format_url!("{base}/repos/{owner}/issues?q={text}&page={number}").unwrap()
                })
                .add_implementation("format!", |(_, owner, text, number)| {
                    let (owner, text) = (Encoded(owner), Encoded(text));
                    format!("{base}/repos/{owner}/issues?q={text}&page={number}")
                })
                .measure_speedup(&format!("{label}, {kind}"));
        }
        Comparison::new(&requests)
            .add_implementation("urlenc", |(base, owner, text, _)| {
                format_url!("{base}/repos/{owner}.json?q={text}").unwrap()
            })
            .add_implementation("format!", |(base, owner, text, _)| {
                format!("{base}/repos/{}.json?q={}", Encoded(owner), Encoded(text))
            })
            .measure_speedup(&format!("partial segment, {kind}"));
    }
}

#[templated(template = "/repos/{owner}/issues{?q,page}", unredacted)]
struct IssuesPath {
    owner: EscapedString,
    q: EscapedString,
    page: u32,
}

/// The values for uri-template. A custom `Values` type avoids the cost of building a map.
struct IssuesValues<'a>(&'a str, &'a str, u32);

impl<'a> Values<'a, 'a> for IssuesValues<'a> {
    fn var(&self, name: &str) -> Option<Cow<'_, Value<'a, 'a>>> {
        Some(Cow::Owned(match name {
            "owner" => self.0.into(),
            "q" => self.1.into(),
            _ => self.2.into(),
        }))
    }
}

/// Compares `format_relative_url!` with the crates that check RFC 6570 templates at compile time.
pub(crate) fn bench_rfc_6570() {
    let template = uri_template!("/repos/{owner}/issues{?q,page}");
    for kind in SAMPLE_KINDS {
        let texts = load_inputs(kind);
        Comparison::new(&generate_requests(&texts))
            .add_implementation("urlenc", |(_, owner, text, number)| {
                format_relative_url!("/repos/{owner}/issues?q={text}&page={number}").unwrap()
            })
            .add_implementation("templated_uri", |(_, owner, text, number)| {
                let path = IssuesPath {
                    owner: EscapedString::escape(owner),
                    q: EscapedString::escape(*text),
                    page: *number,
                };
                path.render()
            })
            .add_implementation("uri-template", |(_, owner, text, number)| {
                template.expand(IssuesValues(owner, text, *number)).unwrap()
            })
            .measure_speedup(kind);
    }
}

struct Newtype<'a>(&'a str);

impl Display for Newtype<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Compares `format_url!` on non-string values with `format!` or a manual encoding loop.
pub(crate) fn bench_values() {
    for kind in SAMPLE_KINDS {
        let texts = load_inputs(kind);
        Comparison::new(&texts)
            .add_implementation("urlenc", |text| {
                format_url!("https://example.com/a?q={}", Newtype(text)).unwrap()
            })
            .add_implementation("format!", |text| {
                format!(
                    "https://example.com/a?q={}",
                    Encoded(Newtype(text).to_string())
                )
            })
            .measure_speedup(&format!("Display, {kind}"));
        Comparison::new(&texts)
            .add_implementation("urlenc", |text| {
                format_url!("https://example.com/a?q={}", EncodeSet::PATH.display(text)).unwrap()
            })
            .add_implementation("format!", |text| {
                format!(
                    "https://example.com/a?q={}",
                    utf8_percent_encode(text, PATH)
                )
            })
            .measure_speedup(&format!("custom set, {kind}"));

        let lists: Vec<_> = texts
            .as_chunks::<4>()
            .0
            .iter()
            .map(|list| {
                ["a", "b", "c", "d"]
                    .into_iter()
                    .zip(list)
                    .collect::<Vec<_>>()
            })
            .collect();
        let encode_pairs_manually = |pairs: &mut dyn Iterator<Item = (&str, &String)>| {
            let mut url = String::with_capacity(128) + "https://example.com/a";
            for (index, (name, value)) in pairs.enumerate() {
                url.push(if index == 0 { '?' } else { '&' });
                Encoded(name).append_to(&mut url);
                url.push('=');
                Encoded(value).append_to(&mut url);
            }
            url
        };
        Comparison::new(&lists)
            .add_implementation("urlenc", |list| {
                format_url!(
                    "https://example.com/a?id={:each}",
                    list.iter().map(|pair| pair.1)
                )
                .unwrap()
            })
            .add_implementation("manual loop", |list| {
                encode_pairs_manually(&mut list.iter().map(|pair| ("id", pair.1)))
            })
            .measure_speedup(&format!(":each, {kind}"));
        Comparison::new(&lists)
            .add_implementation("urlenc", |list| {
                format_url!("https://example.com/a?{list:pairs}").unwrap()
            })
            .add_implementation("manual loop", |list| {
                encode_pairs_manually(&mut list.iter().copied())
            })
            .measure_speedup(&format!(":pairs, {kind}"));
    }
}

/// Compares `format_url!`, which validates the base URL and the `:path` value, with a `format!`
/// that only encodes the value.
pub(crate) fn bench_paths() {
    compare_on_each_kind(|texts, kind| {
        let mut requests = generate_requests(texts);
        requests.retain(|(base, _, key, _)| format_url!("{base}/files/{key:path}").is_ok());
        Comparison::new(&requests)
            .add_implementation("urlenc", |(base, _, key, _)| {
                format_url!("{base}/files/{key:path}").unwrap()
            })
            .add_implementation("format!", |(base, _, key, _)| {
                format!("{base}/files/{}", utf8_percent_encode(key, PATH))
            })
            .measure_speedup(kind)
    });
}

/// Compares `:base64` with the base64 crate. With the `simd` feature, the baseline also uses its
/// SIMD engine.
pub(crate) fn bench_base64() {
    const START: &str = "data:image/png;base64,";
    #[cfg(feature = "simd")]
    let engine = base64::engine::Simd::standard(base64::engine::general_purpose::PAD);
    #[cfg(not(feature = "simd"))]
    let engine = base64::prelude::BASE64_STANDARD;
    let files = [4, 32, 1024].map(|kib| {
        let text = load_inputs("pages-ru").concat().into_bytes();
        let files = text.repeat(1 + kib / 256);
        let files = files.chunks_exact(kib * 1024).take(64).map(<[u8]>::to_vec);
        (format!("{kib} KiB"), files.collect::<Vec<_>>())
    });
    let texts = SAMPLE_KINDS.map(|kind| {
        (
            kind.to_owned(),
            load_inputs(kind)
                .into_iter()
                .map(String::into_bytes)
                .collect(),
        )
    });
    for (kind, inputs) in texts.into_iter().chain(files) {
        let compute_url_len = |file: &[u8]| START.len() + file.len().div_ceil(3) * 4;
        Comparison::new(&inputs)
            .add_implementation("urlenc", |file| {
                format_url!("data:image/png;base64,{file:base64}").unwrap()
            })
            .add_implementation("encode_string", |file| {
                let mut url = String::with_capacity(compute_url_len(file)) + START;
                engine.encode_string(file, &mut url);
                url
            })
            .add_implementation("encode_slice", |file| {
                let mut url = vec![0; compute_url_len(file)];
                url[..START.len()].copy_from_slice(START.as_bytes());
                engine.encode_slice(file, &mut url[START.len()..]).unwrap();
                String::from_utf8(url).unwrap()
            })
            .add_reference("format!", |file| format!("{START}{}", engine.encode(file)))
            .measure_speedup(&kind);
    }
}
