//! Tests each compile-time macro with each kind of constant expression.

use urlenc::{EncodeSet, encode, form, relative_url, url};

mod config {
    pub const API: &str = urlenc::url!("https://api.example/v1/");
}

struct Client;

impl Client {
    const BASE: &str = "https://client.example";
    const USERS: &str = url!("{}/users", Self::BASE);
}

const fn select_second_argument<A: Copy, B>(_: A, value: B) -> B {
    value
}

#[test]
fn accepts_any_constant_expression() {
    const OPTIONAL: &str = url!(match option_env!("URLENC_IS_NOT_SET") {
        Some(url) => url,
        None => "http://localhost:8080/a b",
    });
    static NAME: &str = "a b";
    assert_eq!(OPTIONAL, "http://localhost:8080/a%20b");
    assert_eq!(Client::USERS, "https://client.example/users");
    assert_eq!(
        url!("{}/{NAME}", config::API),
        "https://api.example/v1/a%20b"
    );
    assert_eq!(
        url!("https://h/{}", env!("CARGO_PKG_NAME")),
        "https://h/urlenc"
    );
    assert_eq!(
        relative_url!(concat!("../", env!("CARGO_PKG_NAME"), " x")),
        "../urlenc%20x"
    );
    assert_eq!(
        url!(
            "https://h/{}/{}",
            select_second_argument::<u8, _>(0, "x"),
            1 << 2
        ),
        "https://h/x/4"
    );
    assert_eq!(
        url!(
            "https://h/?next={:text}&{:raw}",
            url!("https://h/{NAME}"),
            form!(n = NAME)
        ),
        "https://h/?next=https%3A%2F%2Fh%2Fa%2520b&n=a+b"
    );
    assert_eq!(encode!({ NAME }, EncodeSet::FORM), "a+b");
}

#[test]
fn option_env_expands_to_option() {
    const UNSET: Option<&str> = url!(option_env!("URLENC_IS_NOT_SET"));
    const SET: Option<&str> = relative_url!(core::option_env!("CARGO_PKG_NAME"));
    assert_eq!((UNSET, SET), (None, Some("urlenc")));
    assert_eq!(relative_url!(option_env!("URLENC_IS_NOT_SET")), None);
    #[cfg(feature = "url")]
    assert_eq!(urlenc::parsed_url!(option_env!("URLENC_IS_NOT_SET")), None);
}

#[test]
fn constants_match_display_output() {
    macro_rules! assert_matches_display {
        ($($value:expr),*) => {$(
            assert_eq!(encode!($value), EncodeSet::UNRESERVED.display($value.to_string().as_str()).to_string());
        )*};
    }
    assert_matches_display!(
        i8::MIN,
        i16::MIN,
        i32::MIN,
        i64::MIN,
        i128::MIN,
        isize::MAX,
        u8::MIN,
        u16::MAX,
        u32::MAX
    );
    assert_matches_display!(
        u64::MAX,
        u64::MAX as u128 + 1,
        u128::MAX,
        usize::MAX,
        4 + 6,
        cfg!(test),
        cfg!(not(test)),
        char::MAX,
        char::MIN
    );

    const SLICE: &[u8] = b"\xFF";
    const ARRAY: &[u8; 1] = b"\xFE";
    assert_eq!(
        form!(a = SLICE, b = ARRAY, c = *ARRAY, d = b"\xFD", e = b'a'),
        "a=%FF&b=%FE&c=%FE&d=%FD&e=97"
    );
}

#[test]
fn trims_bom_and_newline_of_single_line_file() {
    // Each fixture has a byte order mark and ends in CRLF.
    assert_eq!(
        url!(include_str!("fixtures/base.txt")),
        "https://example.com/a%20b"
    );
    assert_eq!(
        url!(include_bytes!("fixtures/base.txt")),
        "https://example.com/a%20b"
    );
    assert_eq!(
        url!("{}/c", include_str!("fixtures/base.txt")),
        "https://example.com/a%20b/c"
    );
    assert_eq!(
        url!(
            "https://{0}/{0}/{0:path}/{0:raw}?q={0}",
            include_str!("fixtures/word.txt")
        ),
        "https://word/word/word/word?q=word"
    );
}

#[test]
fn encoded_file_keeps_bom_and_newlines() {
    const WHOLE: &str = "%EF%BB%BFword%0D%0A";
    assert_eq!(encode!(include_str!("fixtures/word.txt")), WHOLE);
    assert_eq!(
        url!("data:,{}", include_str!("fixtures/word.txt")),
        format!("data:,{WHOLE}")
    );
    assert_eq!(
        relative_url!("?q={:text}", include_str!("fixtures/word.txt")),
        format!("?q={WHOLE}")
    );
    assert_eq!(
        relative_url!("?q={}", include_str!("fixtures/lines.txt").trim_ascii()),
        "?q=one%0Atwo"
    );
}

#[test]
fn constant_is_validated_by_value_not_name() {
    const DOC_PATH: &str = "readme";
    const REPO: &str = "team/app";
    assert_eq!(
        relative_url!(
            "/{DOC_PATH}/{REPO:path}/{REPO:text}/{path}?r={REPO}",
            path = "a b"
        ),
        "/readme/team/app/team%2Fapp/a%20b?r=team%2Fapp"
    );
    assert_eq!(url!("data:,{REPO}"), "data:,team%2Fapp");
    assert_eq!(url!("{}/{REPO}", "data:,"), "data:,/team%2Fapp");
}

#[test]
fn named_constant_is_usable_as_pattern() {
    const HOME: &str = url!("{}home", "https://h/");
    const USERS: &str = url!("{}/users", config::API);
    assert!(matches!(
        ["https://h/home", "https://api.example/v1/users"],
        [HOME, USERS]
    ));
}
