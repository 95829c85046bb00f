//! Runs external test suites from `../shared/conformance`, relative to the repository root. The
//! tests assert exact outcome counts, so any change in behavior fails.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use url::Url;
use urlenc::{encode_relative_url, encode_url};
use urlenc_system::url::{check_absolute_url, check_relative_url, decode_percent};

use urlenc_system::downstream::DownstreamCrate;

/// Returns the result or the compile error of `url!` for each of `texts`, in a crate `name` that
/// enables the `idna` feature.
fn expand_literals(name: &str, texts: &[impl AsRef<str>]) -> Vec<Result<String, String>> {
    let calls: Vec<_> = texts
        .iter()
        .map(|text| format!("urlenc::url!({:?})", text.as_ref()))
        .collect();
    DownstreamCrate::with_features(name, &["idna"]).evaluate_expressions(&calls)
}

fn extract_inputs(cases: &[Value]) -> Vec<&str> {
    cases
        .iter()
        .map(|case| case["input"].as_str().unwrap())
        .collect()
}

fn read_external_file(path: &str) -> String {
    let path = format!(
        "{}/../../../shared/conformance/{path}",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn read_json_objects(path: &str) -> Vec<Value> {
    let items: Vec<Value> = serde_json::from_str(&read_external_file(path)).unwrap();
    items.into_iter().filter(Value::is_object).collect()
}

/// Returns the count of each distinct value in `outcomes`, formatted as `name count, …`.
fn count_outcomes(outcomes: impl IntoIterator<Item = String>) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for outcome in outcomes {
        *counts.entry(outcome).or_default() += 1;
    }
    counts
        .iter()
        .map(|(name, count)| format!("{name} {count}"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Returns `unchanged`, `encoded` or the `ErrorKind` name for `text`. Asserts that accepted text
/// satisfies the invariants, and that the error kind of rejected text is documented.
fn classify_outcome(text: &str, is_relative: bool) -> String {
    let (accepted, result) = match is_relative {
        true => (check_relative_url(text), encode_relative_url(text)),
        false => (check_absolute_url(text), encode_url(text)),
    };
    match result {
        Ok(_) if accepted.as_deref() == Some(text) => "unchanged".to_owned(),
        Ok(_) => "encoded".to_owned(),
        Err(error) => {
            let rule = format!("{:?}", error.kind());
            assert!(
                include_str!("../../docs/urls.md").contains(&format!("`{rule}`")),
                "{rule} is not in docs/urls.md"
            );
            rule
        }
    }
}

#[test]
#[ignore = "reads external data"]
fn conforms_to_web_platform_tests() {
    let cases = read_json_objects("wpt-url/urltestdata.json")
        .into_iter()
        .filter(|case| case["base"].is_null());
    let (must_fail, valid): (Vec<_>, Vec<_>) = cases.partition(|case| case["failure"] == true);
    assert_eq!((must_fail.len(), valid.len()), (205, 350));
    for (input, literal) in extract_inputs(&must_fail)
        .into_iter()
        .zip(expand_literals("must_fail", &extract_inputs(&must_fail)))
    {
        assert_eq!(
            (check_absolute_url(input), literal.ok()),
            (None, None),
            "{input:?}"
        );
    }

    let outcomes = valid
        .iter()
        .zip(expand_literals("valid", &extract_inputs(&valid)))
        .map(|(case, literal)| {
            let (input, href) = (
                case["input"].as_str().unwrap(),
                case["href"].as_str().unwrap(),
            );
            // Unchanged input needs no comparison, because the suite already specifies how it
            // parses.
            if let Some(url) = literal
                .ok()
                .or(check_absolute_url(input))
                .filter(|url| url != input)
            {
                assert_eq!(
                    decode_percent(Url::parse(&url).unwrap().as_str()),
                    decode_percent(href),
                    "{input:?}"
                );
            }
            classify_outcome(input, false)
        });
    assert_eq!(
        count_outcomes(outcomes),
        "Backslash 16, Brace 1, ControlCharacter 27, DataComma 5, DataFragment 4, \
         DriveLetter 2, EmptyLabel 3, FileDoubleSlash 5, FilePipe 2, FileRelativePath 7, \
         HostCharacter 8, InvalidEscape 21, InvalidIpv4 5, InvisibleCharacter 3, \
         MailtoSlashes 3, NonAsciiHost 3, NonAsciiHostOffWeb 5, SpaceBesideDelimiter 1, \
         WebSlashes 19, encoded 35, unchanged 175"
    );
}

#[test]
#[ignore = "reads external data"]
fn conforms_to_domain_to_ascii_tests() {
    let cases = read_json_objects("wpt-url/toascii.json");
    let texts: Vec<_> = extract_inputs(&cases)
        .iter()
        .map(|input| format!("https://{input}/x"))
        .collect();
    let literals = expand_literals("toascii", &texts);
    let outcomes = cases
        .iter()
        .zip(texts)
        .zip(literals)
        .map(|((case, text), literal)| {
            let (input, expected) = (case["input"].as_str().unwrap(), case["output"].as_str());
            let url = match (literal, expected) {
                (Ok(url), _) => url,
                (Err(_), None) => return "must fail".to_owned(),
                (Err(message), Some(_)) => {
                    return message
                        .split([':', '(', '\n'])
                        .nth(1)
                        .unwrap()
                        .trim()
                        .to_owned();
                }
            };
            assert_eq!(
                Some(url.to_ascii_lowercase()),
                expected.map(|host| format!("https://{host}/x")),
                "{input:?}"
            );
            check_absolute_url(&url).unwrap();
            if url == text {
                "unchanged"
            } else {
                "converted"
            }
            .to_owned()
        });
    assert_eq!(
        count_outcomes(outcomes),
        "IDNA would map a character of the host to ASCII, or remove it 3, \
         converted 29, empty label in host 2, host is longer than 253 bytes 3, \
         host label is longer than 63 bytes 4, invalid character in host 7, must fail 19, \
         unchanged 17, unexpected invisible character 3"
    );
}

#[test]
#[ignore = "reads external data"]
fn conforms_to_json_schema_test_suite() {
    let snapshots = [
        (
            "uri",
            "InvalidIpv4 2, SecondColon 1, invalid and encoded 8, invalid and rejected 17, unchanged 12",
        ),
        (
            "uri-reference",
            "Empty 1, InvalidIpv4 2, RelativeHost 2, invalid and encoded 4, invalid and rejected 7, unchanged 6",
        ),
        (
            "iri",
            "IpvFuture 1, NonAsciiHost 5, SecondColon 1, invalid and rejected 6, unchanged 5",
        ),
    ];
    for (format, expected) in snapshots {
        let groups = read_json_objects(&format!("json-schema-test-suite/{format}.json"));
        let tests = groups
            .iter()
            .flat_map(|group| group["tests"].as_array().unwrap());
        let outcomes = tests.filter_map(|test| {
            let (text, is_valid) = (test["data"].as_str()?, test["valid"] == true);
            let is_relative = format == "uri-reference" && !text.split('/').next()?.contains(':');
            let outcome = classify_outcome(text, is_relative);
            assert!(is_valid || outcome != "unchanged", "{text:?} is invalid");
            assert!(
                !is_valid || outcome != "encoded" || !text.is_ascii(),
                "{text:?} is valid"
            );
            Some(match (is_valid, &*outcome) {
                (true, _) => outcome,
                (false, "encoded") => "invalid and encoded".to_owned(),
                (false, _) => "invalid and rejected".to_owned(),
            })
        });
        assert_eq!(count_outcomes(outcomes), expected, "{format}");
    }
}

#[test]
#[ignore = "reads external data"]
fn validates_real_world_urls() {
    let urls = read_external_file("urls-in-the-wild.txt");
    assert_eq!(
        count_outcomes(urls.lines().map(|line| classify_outcome(line, false))),
        "DoubledScheme 2, HostCharacter 1, InvalidPort 1, NonAsciiHost 1, SeveralHosts 1, encoded 13, unchanged 747"
    );
}

#[test]
#[ignore = "reads external data"]
fn lints_rarely_match_real_world_urls() {
    let (project_urls, links) = (
        read_external_file("urls-in-the-wild.txt"),
        read_external_file("../corpus/links.txt"),
    );
    let urls = project_urls.lines().chain(links.lines()).map(str::trim);
    let calls = urls.filter(|url| encode_url(url).is_ok()).map(|url| {
        let template = url.replace('{', "{{").replace('}', "}}");
        format!("const _: &str = urlenc::url!({template:?});\n")
    });
    let errors = DownstreamCrate::with_urlenc("lints")
        .collect_errors_by_line(&(calls.collect::<String>() + "fn main() {}"));
    let messages = errors
        .values()
        .map(|messages| messages[0].lines().next().unwrap().to_owned());
    assert_eq!(
        count_outcomes(messages),
        "invalid URL: space in the path is followed by a second URL 4, \
         invalid URL: unmatched `)` at the end of the URL, probably copied from surrounding text 1"
    );
}
