//! Checks the results of a call against the reference model and against each other.

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use urlenc_system::template::Call;
use urlenc_system::template::space::BASE_URLS;
use urlenc_system::url::decode_percent;

/// The failing test cases, grouped by failure description.
#[derive(Default)]
pub struct Failures(BTreeMap<&'static str, Vec<String>>);

impl Failures {
    /// Checks the `results` of `call`, and records any failure. Each result is a pair of the
    /// `{start}` value and the outcome.
    pub fn check_results(&mut self, call: &Call, results: &[(&str, &str)]) {
        if let Some(failure) = find_failure(call, results) {
            self.add_failure(failure, format!("{call:?} returned {results:?}"));
        }
    }

    pub fn add_failure(&mut self, failure: &'static str, example: String) {
        self.0.entry(failure).or_default().push(example);
    }

    pub fn assert_no_failures(&self) {
        for (failure, examples) in &self.0 {
            println!("{failure} ({} cases), for example:", examples.len());
            let sample = examples.iter().step_by(examples.len().div_ceil(12));
            sample.for_each(|example| println!("    {example:.400}"));
        }
        assert!(self.0.is_empty());
    }
}

fn find_failure(call: &Call, results: &[(&str, &str)]) -> Option<&'static str> {
    // Excludes the `results` that depend on the validation of a base URL and the text after it.
    let is_base_specific = |(start, result): &&(&str, &str)| {
        let first = call
            .placeholders
            .iter()
            .find(|(_, value)| !value.text.is_empty());
        let starts_pair = first
            .is_some_and(|(modifier, value)| *modifier == "raw" && value.text.starts_with('&'));
        let is_base = BASE_URLS.contains(start);
        is_base && (result.starts_with("Err Extends") || starts_pair && *start == call.before)
            || result.starts_with("Err DataQuery")
            || result.contains("Scheme start ")
            || result.contains("SchemeValue start ")
    };
    let mut urls: Vec<_> = results
        .iter()
        .filter(|result| !is_base_specific(result))
        .map(|(_, result)| result.strip_prefix("Ok "))
        .collect();
    urls.sort();
    urls.dedup();
    // With a base URL, the macro cannot detect `data:` content, so it may encode more characters.
    let decode_content = |url: Option<&str>| url.map(decode_percent);
    let differs = match urls[..] {
        [one, other] if call.before.starts_with("data:") => {
            decode_content(one) != decode_content(other)
        }
        _ => urls.len() > 1,
    };
    let depends_on_argument_kind = |(start, result): &(&str, &str)| {
        results
            .iter()
            .any(|other| other.0 == *start && other.1 != *result)
    };
    if results.iter().any(|(_, result)| *result == "panic") {
        Some("the call panics")
    } else if urls
        .iter()
        .flatten()
        .any(|url| catch_unwind(|| call.check_url(url)).is_err())
    {
        Some("the URL violates an invariant")
    } else if results.iter().any(depends_on_argument_kind) {
        Some("the outcome depends on how the value is passed")
    } else if differs {
        Some("the outcome depends on the source of the scheme")
    } else {
        None
    }
}
