//! Tests that literals and constants produce the same result as `encode_url` on generated URLs.

use std::borrow::Cow;

use urlenc::Error;
use urlenc_system::random::{
    URL_PREFIXES, choose_item, create_seeded_rng, generate_edge_case_text,
};

use urlenc_system::downstream::DownstreamCrate;

type Encode = fn(&str) -> Result<Cow<str>, Error>;

#[test]
fn literals_and_constants_match_encode_url() {
    let mut rng = create_seeded_rng();
    let mut cases = Vec::new();
    for iteration in 0..800 {
        let (name, start, encode): (_, _, Encode) = match rng.u8(..3) {
            0 => ("relative_url", "", urlenc::encode_relative_url),
            _ => (
                "url",
                choose_item(&mut rng, URL_PREFIXES),
                urlenc::encode_url,
            ),
        };
        let text = format!("{start}{}", generate_edge_case_text(&mut rng, 5));
        // In a literal, braces delimit placeholders, and leading or trailing whitespace triggers a
        // lint.
        let is_literal = iteration % 4 > 0
            && !text.contains(['{', '}'])
            && !text.ends_with([' ', '\r', '\n'])
            && !text
                .trim_start_matches('\u{feff}')
                .starts_with([' ', '\r', '\n']);
        let call = match is_literal {
            true => format!("urlenc::{name}!({text:?})"),
            false => format!("urlenc::{name}!(const {{ {text:?} }})"),
        };
        let expected = encode(&text).map(String::from);
        cases.push((call, (expected, is_literal.then_some(text))));
    }
    let (calls, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let results = DownstreamCrate::with_urlenc("complete_urls").evaluate_constants(&calls);
    for ((call, (expected, literal)), result) in calls.iter().zip(expected).zip(&results) {
        let agrees = match (&expected, result) {
            (Ok(url), Ok(result)) => url == result,
            (Err(error), Err(message)) => message.contains(&error.kind().to_string()),
            (Ok(_), Err(message)) => literal.is_some_and(|text| is_lint_message(message, &text)),
            (Err(_), Ok(_)) => false,
        };
        assert!(agrees, "{call} returned {result:?}, expected {expected:?}");
    }
    assert!(results.iter().flatten().count() > 200);
}

/// Returns whether `message` is a lint message that suggests percent-encoding a character of
/// `text`.
fn is_lint_message(message: &str, text: &str) -> bool {
    text.chars().any(|character| {
        let escape = urlenc::EncodeSet::ALL
            .encode(&character.to_string())
            .into_owned();
        message.contains(&format!("to keep the character, write `{escape}`"))
    })
}
