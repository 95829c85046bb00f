//! Tests the argument types that `format_url!` accepts, and how each type is written.
#![cfg(feature = "alloc")]

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::rc::Rc;

use urlenc::{ErrorKind, format_relative_url, format_url};

const NONE: Option<u8> = None;

macro_rules! assert_urls {
    ($($template:literal $(, $value:expr)* => $expected:expr;)*) => {$(
        assert_eq!(format_relative_url!($template $(, $value)*).as_deref(), Ok($expected));
    )*};
}

macro_rules! assert_errors {
    ($($template:literal $(, $value:expr)* => $kind:ident;)*) => {$(
        let kind = format_relative_url!($template $(, $value)*).map_err(|error| error.kind());
        assert_eq!(kind, Err(ErrorKind::$kind), "{}", $template);
    )*};
}

mod arguments;
mod custom_set;
mod forms;
mod lists;

/// A `Display` value that writes one chunk at a time, and returns an error at a `!` chunk.
struct ChunkedDisplay(&'static [&'static str]);

impl Display for ChunkedDisplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|chunk| {
            if *chunk == "!" {
                Err(fmt::Error)
            } else {
                f.write_str(chunk)
            }
        })
    }
}

#[test]
fn accepts_any_display_value() {
    fn format_generic_value<T: Display + ?Sized>(value: &T) -> String {
        format_relative_url!("/{value}?a={value}&{value:text}").unwrap()
    }
    assert_eq!(format_generic_value("a b"), "/a%20b?a=a%20b&a%20b");
    assert_eq!(format_generic_value(&1.5 as &dyn Display), "/1.5?a=1.5&1.5");
    let mut owned = "ä".to_owned();
    assert_urls! {
        "/{}/{}/{:text}/{}", owned, *owned, Cow::from("/"), Rc::<str>::from("?") => "/%C3%A4/%C3%A4/%2F/%3F";
        "/{}", &mut owned => "/%C3%A4";
        "/{}/{}/{}/{}", i64::MIN, u64::MAX, 0, i128::MIN => &*format!("/{}/{}/0/{}", i64::MIN, u64::MAX, i128::MIN);
        "/{}/{}?f={}", 'ä', format_args!("{:02}", 3), -0.5 => "/%C3%A4/03?f=-0.5";
        "/{}", format_args!("{:>700}", "a") => &*format!("/{}a", "%20".repeat(699));
    }
}

#[test]
fn display_output_is_validated_after_concatenation() {
    let map_error_kind =
        |result: Result<String, urlenc::Error>| result.map_err(|error| error.kind());
    assert_eq!(
        map_error_kind(format_url!("https://h/{}", ChunkedDisplay(&[".", "", "."]))),
        Err(ErrorKind::DotSegment)
    );
    assert_eq!(
        map_error_kind(format_url!("https://h/{}", ChunkedDisplay(&["a", "!"]))),
        Err(ErrorKind::DisplayFailed)
    );
    assert_eq!(
        format_url!(
            "{}/{:raw}",
            ChunkedDisplay(&["ht", "tp:/", "/h/"]),
            ChunkedDisplay(&["%", "2", "0"])
        )
        .unwrap(),
        "http://h/%20"
    );
}

#[test]
fn error_names_placeholder_and_omits_value() {
    let token = "secret/../x";
    let error = format_url!("https://h/{token:path}").unwrap_err();
    assert_eq!(
        error.to_string(),
        "value would produce a `.` or `..` path segment (in the value for `{token}`)"
    );
    assert!(!format!("{error:?}").contains("secret"));
}

#[test]
fn none_omits_query_pair() {
    assert_urls! {
        "/?a={NONE}&b={}&c={NONE}&d={}#e", Some("x y"), &Some(1.5) => "/?b=x%20y&d=1.5#e";
        "/?a={NONE}&b={}#e", None::<f32> => "/#e";
        "/?a={NONE}&b=1&c=2&d[{}]={NONE}&e", "k" => "/?b=1&c=2&e";
        "/?{NONE:text}&{:text}&{:raw}&{NONE:raw}", Some('&'), Some("a=1&b") => "/?%26&a=1&b";
        "?a={NONE:path}" => "";
        "/?a=1#/r?b={NONE}&c={}&{:pairs}", Some("&"), [("d", 1)] => "/?a=1#/r?c=%26&d=1";
        "/#/r?b={NONE}" => "/#/r";
    }
    assert_eq!(
        format_url!("{}&a={NONE}&b=1", "https://h").unwrap(),
        "https://h?b=1"
    );
    assert_eq!(
        format_url!("{}?a={NONE}&b=1", "https://h?").unwrap(),
        "https://h?b=1"
    );
    assert_eq!(
        format_url!("{}?a={NONE}", "https://h?z").unwrap(),
        "https://h?z"
    );
}

#[test]
fn separators_are_correct_for_every_subset_of_pairs() {
    let pairs = ["a=1", "b=1", "1", "d=1", "e=1"];
    for present in 0..32 {
        let values = [0, 1, 2, 3, 4].map(|bit| (present >> bit & 1 == 1).then_some(1));
        let kept = pairs
            .iter()
            .zip(values)
            .filter_map(|(pair, value)| value.and(Some(*pair)));
        let query = kept.collect::<Vec<_>>().join("&");
        let format_query = |separator| {
            if present == 0 {
                String::new()
            } else {
                format!("{separator}{query}")
            }
        };
        let [a, b, c, d, e] = values;
        let (d, e) = (d.map(|item| [item]), [("e", e)]);
        for (base, separator) in [("x1:a", "?"), ("x1:a?", ""), ("x1:a?z", "&")] {
            assert_eq!(
                format_url!(
                    "{base}?a={a}&b={b:path}&{c:raw}&d={d:each}&{e:pairs}#?a={a}&b={b}&{c:text}&d={d:comma}&{e:pairs}"
                ),
                Ok(format!(
                    "{base}{}#{}",
                    format_query(separator),
                    format_query("?")
                ))
            );
        }
    }
}

#[test]
fn typical_url_allocates_once() {
    let (base, tags) = ("https://api.example/v1", vec!["a b", "c"]);
    let mut url = Ok(String::new());
    let allocations = allocation_counter::measure(|| {
        url = format_url!(
            "{base}/{:text}/{}?page={}&tag={tags:each}",
            "a/b",
            1.5,
            Some(2)
        );
    });
    assert_eq!(
        url.unwrap(),
        "https://api.example/v1/a%2Fb/1.5?page=2&tag=a%20b&tag=c"
    );
    assert_eq!(allocations.count_total, 1);
}

#[test]
fn documented_modifier_examples_match_output() {
    macro_rules! assert_documented {
        ($($template:literal, $value:expr;)*) => {$(
            let url = format_relative_url!($template, $value).unwrap();
            let row = format!("| `{}` | `{}` | `{url}` |", $template, stringify!($value));
            assert!(include_str!("../../docs/templates.md").contains(&row), "{row}");
        )*};
    }
    assert_documented! {
        "/users/{}", "a b";
        "/repos/{:path}", "owner/a b";
        "/tags/{:text}", "v1/a b";
        "/users/{:rfc_segment}", "@me";
        "/go/{:raw}", "a%2Fb c?d";
        "/v1/{:segments}", ["a/b", "c"];
        "?ids={:comma}", ["a,b", "c"];
        "?id={:each}", [1, 2];
        "?n=1&tag={:any}", [0; 0];
        "?{:pairs}", [("a b", Some(1)), ("c", None)];
    }
}

#[test]
fn raw_and_text_modifiers_accept_percent_encoder_output() {
    let escaped = "a%20b".split_inclusive('0');
    let key = Escaped(escaped);
    assert_urls! { "/{key:raw}/{key:text}/{}", 'a'.to_uppercase() => "/a%20b/a%2520b/A"; }
}

/// Implements both `Iterator` and `Display`, like percent-encoding's `PercentEncode`.
struct Escaped<I>(I);

impl<I: Iterator> Iterator for Escaped<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.0.next()
    }
}

impl<I: Iterator<Item = &'static str> + Clone> Display for Escaped<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.clone().try_for_each(|chunk| f.write_str(chunk))
    }
}

#[test]
fn error_names_positional_argument_and_omits_missing_position() {
    struct User(&'static str);
    const ID: &str = "a/b";
    let (user_id, user) = (String::from(".."), (User("a/b"),));
    let errors = [
        format_url!("https://h/{}/{}", 1, user_id),
        format_url!("https://h/{}", &user_id.as_str().trim()),
        format_url!("https://h/{}", user.0.0),
        format_url!("https://h/{}", <str>::trim(ID)),
        format_url!("https://h/{}", "a/secret"),
        format_url!("https://h/{name}", name = ID),
        format_url!("https://h:{}/", true),
        format_url!("https://h:{}0/", u16::MAX),
        urlenc::encode_url("").map(String::from),
    ];
    let describe_error = |error: urlenc::Error| {
        let message = error.to_string();
        let suffix = message.trim_prefix(&*error.kind().to_string()).to_owned();
        format!("{} {}{suffix}", error.hole().unwrap_or("-"), error.offset())
    };
    assert_eq!(
        errors.map(|result| describe_error(result.unwrap_err())),
        [
            "1 0 (in `user_id`, the value for `{1}`)",
            "0 0 (in `user_id`, the value for `{0}`)",
            "0 1 (at byte 1 of `user.0.0`, the value for `{0}`)",
            "0 1 (at byte 1 of the value for `{0}`)",
            "0 1 (at byte 1 of the value for `{0}`)",
            "name 1 (at byte 1 of the value for `{name}`)",
            "0 0 (at byte 0 of the value for `{0}`)",
            "0 0 (in `u16::MAX`, the value for `{0}`)",
            "- 0",
        ]
    );
}
