//! Tests each literal syntax as macro input, and each context that requires a literal expansion.

use urlenc::{encode, form, relative_url, url};

#[test]
fn string_literals_are_unescaped_like_rustc() {
    assert_eq!(
        encode!("\0\t\r\n\x7F\\\'\"\u{1F980}"),
        "%00%09%0D%0A%7F%5C%27%22%F0%9F%A6%80"
    );
    assert_eq!(encode!(r#"\n"{b}""#,), "%5Cn%22%7Bb%7D%22");
    assert_eq!(encode!(b"\xFF\n"), "%FF%0A");
    assert_eq!(encode!(br"\x"), "%5Cx");
    assert_eq!(encode!(""), "");
    assert_eq!(
        url!(
            "https://example.com/a\
              /b"
        ),
        "https://example.com/a/b"
    );
}

#[test]
fn concat_is_evaluated_like_rustc() {
    macro_rules! assert_concat_matches {
        ($($piece:expr),*) => {
            assert_eq!(concat!(encode!(concat!($($piece),*), rfc_query)), concat!($($piece),*));
        };
    }
    assert_concat_matches!();
    assert_concat_matches!("a", 'b', true, 0x1_F, 7u8, -3, 1_0.50, -2E3, 1.5f32, 2f64);
    assert_concat_matches!(::core::concat!("a", std::concat!("b", 1)), "c");
}

#[test]
fn expands_to_single_string_literal() {
    #[doc = url!("https://example.com/a b")]
    fn match_macro_name(text: &str) -> &str {
        match text {
            encode!("a b") => "encode",
            form!(a = "b c", "d e" = -1) => "form",
            url!("https://h/{:text}?n={n}", "a/b", n = 2) => "url",
            relative_url!("/{0}/{0}", 'ä') => "relative_url",
            _ => "none",
        }
    }
    let texts = [
        "a%20b",
        "a=b+c&d+e=-1",
        "https://h/a%2Fb?n=2",
        "/%C3%A4/%C3%A4",
    ];
    assert_eq!(
        texts.map(match_macro_name),
        ["encode", "form", "url", "relative_url"]
    );
}

#[test]
fn literals_pass_through_macro_rules() {
    macro_rules! forward_fragments {
        ($path:literal, $value:expr, $number:literal, $set:ident, $name:ident) => {
            concat!(
                url!(concat!("https://h", $path, "?{}={}"), $value, $number),
                " ",
                encode!($value, $set),
                " ",
                form!($name = $number, $path = $value),
            )
        };
    }
    assert_eq!(
        forward_fragments!("/a b", ("c/d"), -4, path, r#type),
        "https://h/a%20b?c%2Fd=-4 c/d type=-4&%2Fa+b=c%2Fd"
    );
}

#[test]
fn integer_literals_match_display_output() {
    assert_eq!(
        form!(a = -0, b = -128i8, c = 0xFFu8, d = 1_000),
        "a=0&b=-128&c=255&d=1000"
    );
    assert_eq!(
        form!(a = 0xFFFF_FFFF_FFFF_FFFF_FFFF_FFFF_FFFF_FFFF),
        format!("a={}", u128::MAX)
    );
}

#[test]
fn doubled_braces_are_literal_braces() {
    assert_eq!(
        url!("https://h/?{{{}}}={{}}#}}", 1),
        "https://h/?%7B1%7D=%7B%7D#%7D"
    );
}

#[test]
fn idna_feature_converts_non_ascii_host() {
    #[cfg(feature = "idna")]
    {
        const NAME: &str = "www";
        assert_eq!(
            url!("https://ü@BÜCHER.Example:1/ü"),
            "https://%C3%BC@xn--bcher-kva.example:1/%C3%BC"
        );
        assert_eq!(
            url!("https://bu\u{308}cher.example."),
            "https://xn--bcher-kva.example."
        );
        assert_eq!(
            url!("https://{NAME}.straße.example{:path}", "/a"),
            "https://www.xn--strae-oqa.example/a"
        );
        assert_eq!(
            url!("{}/a", "https://bücher.example\n"),
            "https://xn--bcher-kva.example/a"
        );
        assert_eq!(
            url!("https://ทำงาน.example/"),
            "https://xn--72c5ah2hb3n.example/"
        );
        assert_eq!(url!("file://bücher/a"), "file://xn--bcher-kva/a");
    }
    // Features do not change the result of a call that compiles without them.
    assert_eq!(url!("https://XN--A.Example"), "https://XN--A.Example");
}

#[cfg(feature = "url")]
#[test]
fn parsed_url_returns_url() {
    use urlenc::parsed_url;

    const BASE: &str = "https://example.com";
    const PORT: u16 = 8443;
    assert_eq!(parsed_url!(BASE).as_str(), "https://example.com/");
    assert_eq!(parsed_url!("https://example.com:{PORT}").port(), Some(PORT));
    assert_eq!(parsed_url!("{BASE}/xn--a/{}", "a b").path(), "/xn--a/a%20b");
    assert_eq!(
        parsed_url!("https://{}.example", const { "axn--a" }).host_str(),
        Some("axn--a.example")
    );
    assert_eq!(parsed_url!("other://xn--a").host_str(), Some("xn--a"));
}

#[cfg(all(feature = "url", feature = "idna"))]
#[test]
fn parsed_url_converts_non_ascii_host() {
    use urlenc::parsed_url;

    const PORT: u16 = 8443;
    assert_eq!(
        parsed_url!("https://bücher.example:{PORT}").as_str(),
        "https://xn--bcher-kva.example:8443/"
    );
    assert_eq!(
        parsed_url!("https://{PORT}.bücher.example").host_str(),
        Some("8443.xn--bcher-kva.example")
    );
    assert_eq!(
        parsed_url!("{}/{PORT}", "https://bücher.example").as_str(),
        "https://xn--bcher-kva.example/8443"
    );
}

#[cfg(all(feature = "url", feature = "alloc"))]
#[test]
fn format_parsed_url_has_one_error_type() {
    use urlenc::{ErrorKind, format_parsed_url};

    let url = format_parsed_url!("https://xn--bcher-kva.example/{:text}", "a/b").unwrap();
    assert_eq!(url.as_str(), "https://xn--bcher-kva.example/a%2Fb");
    #[cfg(feature = "idna")]
    assert_eq!(
        format_parsed_url!("https://bücher.example/{:text}", "a/b"),
        Ok(url)
    );
    #[cfg(not(feature = "idna"))]
    assert_eq!(
        format_parsed_url!("https://xn--a.example/{}", 1).map_err(|error| error.kind()),
        Err(ErrorKind::InvalidIdna)
    );

    let (name, base) = ("xn--a", "https://xn--a");
    let errors = [
        format_parsed_url!("https://{name}.example/{}", 1),
        format_parsed_url!("{base}/a"),
        format_parsed_url!("https://a.{name}.{}", "example"),
        format_parsed_url!("https://h/{}", ".."),
    ];
    assert_eq!(
        errors.map(|result| result.map_err(|error| (error.kind(), error.hole()))),
        [
            Err((ErrorKind::InvalidIdna, Some("name"))),
            Err((ErrorKind::InvalidIdna, Some("base"))),
            Err((ErrorKind::InvalidIdna, None)),
            Err((ErrorKind::DotSegment, Some("0"))),
        ]
    );
}

#[test]
fn lints_have_no_false_positives() {
    macro_rules! assert_unchanged {
        ($($text:literal),*) => {$( assert_eq!(url!($text), $text); )*};
    }
    assert_unchanged!(
        "https://h/?next=/a?b=1",
        "https://h/?next=a=1?b=1",
        "https://h/?q=why?&a=1",
        "https://h/??a.js,b.js?v=1",
        "https://h/R&D/a&=1/b&amp;c=1",
        "https://h/#a&b=1?c=2?d=3",
        "https://h/Rust_(language)",
        "https://h/a)b(c)",
        "https://h/a)/",
        "sms:112&body=hi:)",
        "x1://h?a=1?b=2",
        "http://[::1]",
        "https://h/a,b//c.",
        "https://h/$metadata?$top=5",
        "data:;base64,",
        "data:;base64,aGk",
        "data:;base64,a%47k%3D",
        "x1:;base64,...",
        "https://h/c++/?c++&q=rust+url#a=c++",
        "https://h/?code=fn+f()%0A++++x+&q=a+b",
        "https://h/?q=end.+Next",
        "https://h/?at=2026-01-02+09:00:00&q=10:30+12&range=09:00+17:00&r=09:00+10:00:00",
        "https://h/?q=T2+10&date=10:00:00+GMT+2024&t=10:00+1000m",
        "https://h/?q=is:open+author:ann@example.org&q=mail+to+ann@example.org",
        "https://h/?q=hello+@ann.b&q=:+ann@example.org&q=npm+react@18.2",
        "x1://h?q=c++",
        "git+https://u:p:q@git.example:8443/a",
        "http+unix://%2Frun%2Fa.sock/a",
        "git+ssh:/a"
    );
    for (url, suffix) in [
        (
            url!("https://h/?q={}+is:open+{}", "c++", "a"),
            "?q=c%2B%2B+is:open+a",
        ),
        (
            url!("https://h/?q={{\"a\":1}}&r={{{A}}}&s={{a b}}{{a{{", A = 1),
            "?q=%7B%22a%22:1%7D&r=%7B1%7D&s=%7Ba%20b%7D%7Ba%7B",
        ),
        (
            url!("https://h/a httpd?q=a https://b"),
            "a%20httpd?q=a%20https://b",
        ),
        (url!("https://h/?ids=[[1]]"), "?ids=%5B%5B1%5D%5D"),
        (url!("https://h/?q=\"a b\""), "?q=%22a%20b%22"),
        (url!("https://h/?q=“a”"), "?q=%E2%80%9Ca%E2%80%9D"),
        (url!("https://h/?q=„a”"), "?q=%E2%80%9Ea%E2%80%9D"),
        (url!("https://h/?q=”a”"), "?q=%E2%80%9Da%E2%80%9D"),
        (url!("https://h/?q=`<a>`"), "?q=%60%3Ca%3E%60"),
        (url!("https://h/?q=n:>1  / 2"), "?q=n:%3E1%20%20/%202"),
        (url!("https://h/my files/a b"), "my%20files/a%20b"),
        (
            url!("https://h/?${}=5#/r?${}=6", "top", "a"),
            "?$top=5#/r?$a=6",
        ),
        (url!("https://h/{}", "<a>,"), "%3Ca%3E%2C"),
    ] {
        assert_eq!(url, format!("https://h/{suffix}"));
    }
    assert_eq!(url!("data:;base64,aG k="), "data:;base64,aG%20k=");
    assert_eq!(url!("data:;base64,Q{}", "UJD"), "data:;base64,QUJD");
    assert_eq!(
        url!("https://h/?to={:path}?b=1", "a"),
        "https://h/?to=a?b=1"
    );
    assert_eq!(url!("{}&id=3", "https://h"), "https://h?id=3");
    assert_eq!(url!(const { "https://h/a&b=1)" }), "https://h/a&b=1)");
}
