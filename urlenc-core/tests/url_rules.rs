//! Tests each URL validation rule with accepted and rejected inputs.
#![cfg(feature = "alloc")]

use std::borrow::Cow;

use urlenc_core::ErrorKind::{self, *};
use urlenc_core::{Error, Parts, encode_relative_url, encode_url};

type Check = fn(&str) -> Result<Cow<'_, str>, Error>;

#[track_caller]
fn assert_unchanged(texts: &[&str]) {
    for text in texts {
        assert!(
            matches!(encode_url(text), Ok(Cow::Borrowed(url)) if url == *text),
            "{text}: {:?}",
            encode_url(text)
        );
    }
}

#[track_caller]
fn assert_encodes_to(text: &str, url: &str) {
    assert_eq!(encode_url(text).as_deref(), Ok(url));
}

/// Asserts that `check` rejects each of `cases` with `kind`. In each case, `→` marks the expected
/// error offset.
#[track_caller]
fn assert_rejected_by(check: Check, kind: ErrorKind, cases: &[&str]) {
    for case in cases {
        let error = check(&case.replace('→', ""))
            .map(Cow::into_owned)
            .map_err(|error| (error.kind(), error.offset()));
        assert_eq!(error, Err((kind, case.find('→').unwrap())), "{case}");
    }
}

#[track_caller]
fn assert_rejected(kind: ErrorKind, cases: &[&str]) {
    assert_rejected_by(encode_url, kind, cases);
}

#[test]
fn valid_url_is_not_normalized() {
    assert_unchanged(&[
        "https://id.example",
        "HTTPS://EXAMPLE.com:443",
        "http://h?x",
        "http://h#",
        "http://h/a/../%2f/./",
        "http://h:080//",
    ]);
}

#[test]
fn components_encode_only_characters_forbidden_by_rfc_3986() {
    assert_unchanged(&[
        "x1://a-._~!$&'()*+,;=:b@h/-._~!$&'()*+,;=:@?-._~!$&'()*+,;=:@/?#-._~!$&'()*+,;=:@/?",
    ]);
    let (text, encoded) = (
        "a b\"<>[]^|`ä🦀%2f",
        "a%20b%22%3C%3E%5B%5D%5E%7C%60%C3%A4%F0%9F%A6%80%2f",
    );
    for pattern in [
        "https://_@[::1]/",
        "https://h/_",
        "https://h?_",
        "https://h#_",
        "https://_:_@h/_?_#_",
    ] {
        assert_encodes_to(&pattern.replace('_', text), &pattern.replace('_', encoded));
    }
    assert_encodes_to(r"https://h?\{}#\{}#", "https://h?%5C%7B%7D#%5C%7B%7D%23");
}

#[test]
fn trims_bom_and_trailing_newlines() {
    assert_encodes_to("\u{feff}https://h/a\r\n\n", "https://h/a");
    assert_encodes_to("\u{feff}https://h/a b\n", "https://h/a%20b");
    assert_rejected(PortTooLarge, &["\u{feff}https://h:→65536"]);
    assert_rejected(InvalidEscape, &["\u{feff}https://h/→%"]);
    assert_rejected(FileRelativePath, &["\u{feff}file:→a"]);
    assert_rejected(InvisibleCharacter, &["\u{feff}→\u{feff}https://h"]);
}

#[test]
fn validates_leading_and_trailing_whitespace() {
    assert_rejected(Empty, &["→", "→\n", "→\u{feff}\r\n", "→ "]);
    assert_encodes_to("\u{feff}\n\t https://h/a b \t\r\n", "https://h/a%20b");
    assert_encodes_to(" https://h ", "https://h");
    assert_rejected(
        Whitespace,
        &["https://h/→\u{a0}", " →\u{3000}x:y", "https://h/ä→\u{2003}"],
    );
    assert_encodes_to("https://h/\u{a0}ä", "https://h/%C2%A0%C3%A4");
    assert_encodes_to("https://h/\u{13000}", "https://h/%F0%93%80%80");
}

#[test]
fn rejects_exactly_control_and_invisible_characters() {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    for character in ('\0'..='\u{10100}').filter(|c| *c != '%') {
        let expected = if character.is_control() {
            Some(ControlCharacter)
        } else {
            is_invisible(character).then_some(InvisibleCharacter)
        };
        let found = encode_url(&format!("https://h/#a{character}b"))
            .err()
            .map(|error| error.kind());
        assert_eq!(found, expected, "{character:?}");
    }
    for pattern in [
        "ht_tp://h",
        "https://u_@h",
        "https://a_b",
        "https://ä_b",
        "x1://a_b",
        "https://h:1_2",
        "https://h/_a",
        "https://h?_a",
    ] {
        assert_rejected(ControlCharacter, &[&pattern.replace('_', "→\n")]);
        assert_rejected(InvisibleCharacter, &[&pattern.replace('_', "→\u{200b}")]);
    }
}

#[test]
fn validates_escapes() {
    assert_unchanged(&["x1://%aF@%00/%41%42?%ff#%2F"]);
    assert_rejected(
        InvalidEscape,
        &[
            "https://h/→%",
            "https://h/%41→%4",
            "https://h?→%g0",
            "https://h#→%0g",
            "https://→%4@h",
            "x1://→%4/",
        ],
    );
}

#[test]
fn rejects_backslashes_and_braces_before_query() {
    assert_rejected(
        Backslash,
        &[
            r"https://h→\a",
            r"https://h/→\",
            r"https://a→\@h",
            r"https://h:1→\",
            r"→\\server\share",
        ],
    );
    assert_rejected(
        Brace,
        &[
            "https://h/→{id}",
            "https://h/→}",
            "https://→{host}",
            "https://→{u}@h",
            "→{base}/a",
        ],
    );
}

#[test]
fn validates_scheme() {
    assert_unchanged(&[
        "a1+-.:x",
        "ab:",
        "verylongscheme:x",
        "myapp://",
        "com.example.app:/callback",
        "sqlite::memory:",
    ]);
    assert_rejected(
        MissingScheme,
        &[
            "→example.com/a",
            "→/a:b",
            "→//h",
            "→://h",
            "→git@h:a/b",
            "→my_user@h:/a",
            "→my_host:8080/a",
            "→my_app",
            "→127.0.0.1:80",
            "→a",
            "→a/b://c",
            "→a b",
            "→a\n/b",
        ],
    );
    assert_rejected(
        InvalidScheme,
        &[
            "→1a://h",
            "a→_b://h",
            "com.example.my→_app:/auth",
            "my→_app:auth",
            "ht→ tp://h",
            "→ä://h",
        ],
    );
    assert_rejected(DriveLetter, &["→C:/x", r"→c:\x"]);
}

#[test]
fn rejects_misspelled_http_scheme() {
    for typo in [
        "htp", "htps", "ttp", "ttps", "htt", "htts", "hhtp", "httpp", "httpss", "htttps", "htpt",
        "htpts", "httsp", "thtp", "HTPS", "HtPt",
    ] {
        assert_rejected(MisspelledScheme, &[&format!("→{typo}://h")]);
    }
    assert_unchanged(&[
        "shttp://h",
        "SHTTP://h",
        "pttp://h",
        "htsp://h",
        "httpx://h",
        "http2://h",
        "hkps://h",
        "ht://h",
        "ssh://h",
        "hspp://h",
        "hpst://h",
        "htsh://h",
        "httppp://h",
        "tstp://h",
        "shtp://h",
    ]);
}

#[test]
fn rejects_host_and_port_without_scheme() {
    assert_rejected(
        HostAsScheme,
        &[
            "→localhost:8080",
            "→a.example:0/x",
            "→db:65535?x",
            "→db:1#x",
            "→mailto:25",
        ],
    );
    assert_unchanged(&[
        "db:65536", "db:80x", "db:80:1", "tel:112", "SMS:1", "fax:1", "sip:1", "callto:1",
        "ark:1/a", "hdl:1", "sips:1", "h323:1", "smsto:1", "cid:1",
    ]);
}

#[test]
fn validates_slashes_after_scheme() {
    for scheme in ["http", "https", "ws", "WSS", "ftp"] {
        assert_unchanged(&[&format!("{scheme}://h")]);
        for rest in [":", ":h", ":/", ":/h", ":///h", r":\\h", ":h/"] {
            assert_rejected(WebSlashes, &[&format!("{scheme}→{rest}")]);
        }
    }
    assert_rejected(MailtoSlashes, &["mailto→://a@h"]);
    assert_unchanged(&["mailto:a@h,b@h", "mailto:/a", "unix:///run/a"]);
}

#[test]
fn validates_userinfo() {
    assert_rejected(SecondAt, &["postgres://u:p→@ss@db", "https://→@@h"]);
    assert_rejected(
        SecondColon,
        &["https://user%41:→:@h", "https://u:p→:q@h", "ftp://:→:@h"],
    );
    assert_unchanged(&[
        "redis://:p:q@h",
        "https://u:p@h:1/@@",
        "https://@h",
        "https://%41%42:@h",
        "https://user%41@h",
    ]);
    assert_encodes_to("x1://]:[@h:1", "x1://%5D:%5B@h:1");
}

#[test]
fn rejects_empty_host() {
    assert_rejected(
        EmptyHost,
        &[
            "https://→",
            "ftp://→?a",
            "x1://u@→",
            "x1://→:1",
            "sqlite://→:memory:",
        ],
    );
    assert_unchanged(&["x1://", "x1:///a", "file:///a"]);
}

#[test]
fn validates_ipv6_address() {
    for address in [
        "::",
        "::1",
        "1::",
        "1:2:3:4:5:6:7:8",
        "1:2:3:4:5:6:7::",
        "::2:3:4:5:6:7:8",
        "::ffff:192.0.2.1",
        "1:2:3:4:5:6:1.2.3.4",
        "AbCd::0",
    ] {
        assert_unchanged(&[
            &format!("http://[{address}]"),
            &format!("x1://u:p@[{address}]:80/"),
        ]);
    }
    let invalid_addresses = [
        "",
        ":",
        ":1",
        "1:",
        "::1:",
        ":::",
        "1::2::3",
        "1:2:3:4:5:6:7",
        "1:2:3:4:5:6:7:8:9",
        "1:2:3:4::5:6:7:8",
        "12345::",
        "g::",
        "1.2.3.4",
        "::1.2.3",
        "::1.2.3.4:5",
        "1:2:3:4:5:6:7:1.2.3.4",
        "::01.2.3.4",
    ];
    for address in invalid_addresses {
        assert_rejected(InvalidIpv6, &[&format!("http://→[{address}]")]);
    }
    assert_rejected(InvalidIpv6, &["http://→[::1", "http://→[::1]x"]);
    assert_rejected(Ipv6Zone, &["http://→[fe80::1%25eth0]"]);
    assert_rejected(IpvFuture, &["x1://→[v1.a]"]);
}

#[test]
fn validates_non_web_host() {
    assert_unchanged(&[
        "postgres://%2Frun%2Fpg/db",
        "x1://a..b,c!$",
        "x1://1.2",
        "x1://a:1",
    ]);
    assert_rejected(NonAsciiHostOffWeb, &["x1://b→ü"]);
    assert_rejected(
        HostCharacter,
        &["x1://a→ b", "x1://a→|", "x1://a→]:1", "x1://a→]"],
    );
}

#[test]
fn rejects_doubled_scheme() {
    assert_rejected(
        DoubledScheme,
        &[
            "https://→https//h",
            "https://→HTTP://h",
            "x1://u@→http//h",
            "https://h.example→https://h.example/a",
            "https://h:8080→http://h",
            "wss://h→wss://h",
        ],
    );
    assert_rejected(EmptyPort, &["https://h.news:→//a"]);
    assert_unchanged(&[
        "https://https/a",
        "https://a.https//h",
        "https://http:80//h",
        "https://xhttp//h",
        "https://https?/",
    ]);
}

#[test]
fn validates_domain_name() {
    assert_unchanged(&[
        "http://my_service",
        "http://-a-.b./",
        "https://xn--a.example",
        "file://server/share",
        "http://a.:1",
    ]);
    assert_rejected(
        EmptyLabel,
        &[
            "http://a.→.b",
            "http://→.a",
            "http://→.",
            "http://a.→.",
            "file://a.→.b/",
        ],
    );
    assert_rejected(
        HostCharacter,
        &[
            "http://a→ b",
            "http://a.→&b=1",
            "http://→%41",
            "http://a→~",
            "ftp://u@a→*:1",
            "file://a→!/",
        ],
    );
    assert_rejected(NonAsciiHost, &["https://b→ücher.example", "file://→ü/"]);

    let label = "a".repeat(63);
    let name = format!("{label}.{label}.{label}.{}", &label[2..]);
    assert_unchanged(&[&format!("http://{name}"), &format!("http://{name}.")]);
    assert_rejected(LabelTooLong, &[&format!("http://a.→a{label}")]);
    assert_rejected(HostTooLong, &[&format!("http://→{name}a")]);
}

#[test]
fn validates_ipv4_address() {
    assert_unchanged(&[
        "http://0.9.10.99",
        "http://100.199.249.255:1",
        "http://1.2.3.4a",
        "http://1.a",
        "http://0xg",
        "http://a.1x.",
    ]);
    for host in [
        "1",
        "1.2.3",
        "1.2.3.4.5",
        "1.2.3.256",
        "1.2.3.260",
        "300.2.3.4",
        "1.2.03.4",
        "1.2.3.4.",
        "a.1",
        "a.1.",
        "0x7F",
        "a.0X",
        "1.2.3.0x4",
        "1-2.3.4.5",
    ] {
        assert_rejected(InvalidIpv4, &[&format!("http://→{host}/")]);
    }
}

#[test]
fn validates_port() {
    assert_unchanged(&["http://h:0", "http://h:65535", "http://h:000000000000080"]);
    assert_rejected(EmptyPort, &["http://h:→", "x1://h:→/"]);
    assert_rejected(
        InvalidPort,
        &[
            "http://h:80→a",
            "http://h:1→]",
            "http://h:→-1",
            "http://h:1→:2",
            "http://h:→,",
            "postgres://u:→p#w@db",
        ],
    );
    assert_rejected(PortTooLarge, &["http://h:→65536", "http://h:→4294967376"]);
    assert_rejected(SeveralHosts, &["mongodb://a:1→,b:2/db"]);
}

#[test]
fn validates_query() {
    assert_rejected(HtmlEntity, &["http://h?a=1→&amp;b=2", "ab:?→&amp;"]);
    assert_unchanged(&["http://h/&amp;?amp;&amp=1&abc;=amp;#&amp;"]);
    assert_rejected(
        SpaceBesideDelimiter,
        &[
            "http://h?a→ &b",
            "http://h?a&→ b",
            "http://h?c+→ d",
            "http://h?c→ +d",
            "http://h?a→ #b",
            "http://h?C#→ tips",
        ],
    );
    assert_encodes_to(
        "http://h/a & b ? c = d#e & f",
        "http://h/a%20&%20b%20?%20c%20=%20d#e%20&%20f",
    );
    assert_encodes_to("http://h/a # b", "http://h/a%20#%20b");
}

#[test]
fn validates_file_urls() {
    assert_unchanged(&["file:/a", "file:///", "FILE:///C:/a//b", "file://h/a"]);
    assert_encodes_to("file:///a?|#|", "file:///a?%7C#%7C");
    assert_rejected(
        FileRelativePath,
        &[
            "file:→",
            "file:→a.db",
            "file://→",
            "file://h→",
            "file://h→?/",
        ],
    );
    assert_rejected(
        FileAuthority,
        &["file://→u@h/a", "file://h→:1/a", "file://C→:/a"],
    );
    assert_rejected(FileDoubleSlash, &["file://→//a", "file://h→//a"]);
    assert_rejected(FilePipe, &["file:///C→|/a"]);
}

#[test]
fn rejects_ipv6_literal_in_opaque_path() {
    assert_rejected(
        Ipv6InPath,
        &[
            "jdbc:x://→[::1]:1/db",
            "stun:→[fe80::1%25eth0]",
            "sip:a[@→[1::]",
        ],
    );
    assert_encodes_to(
        "jdbc:x[1][::g][::1?[::1]",
        "jdbc:x%5B1%5D%5B::g%5D%5B::1?%5B::1%5D",
    );
    assert_encodes_to("x1://h/[::1]", "x1://h/%5B::1%5D");
    assert_encodes_to("file:/[::1]", "file:/%5B::1%5D");
}

#[test]
fn validates_data_urls() {
    assert_unchanged(&["data:,", "data:text/plain;a=%20;base64,a+b/c=?d"]);
    for len in 0..8 {
        assert_unchanged(&[&format!("data:{},content", "a".repeat(len))]);
    }
    assert_encodes_to("data:,a{\\}", "data:,a%7B%5C%7D");
    assert_encodes_to("data:,<a b>", "data:,%3Ca%20b%3E");
    assert_rejected(DataComma, &["data:→text/plain"]);
    assert_rejected(DataMediaType, &["data:text/plain;→ a=b,c", "data:→ä,"]);
    assert_rejected(DataFragment, &["data:,a→#b"]);
}

#[test]
fn limits_http_url_length() {
    let pad_url = |start: &str, len: usize| format!("{start}{}", "a".repeat(len - start.len()));
    assert_unchanged(&[
        &pad_url("https://h/", 65_534),
        &pad_url("ftp://h/", 70_000),
        &pad_url("data:,", 70_000),
    ]);
    assert_eq!(
        encode_url(&pad_url("ws://< @h/ ", 65_528)).unwrap().len(),
        65_534
    );
    assert_rejected(
        TooLong,
        &[
            &format!("→{}", pad_url("https://h/", 65_535)),
            &format!("→{}", pad_url("ws://< @h/ ", 65_529)),
        ],
    );
}

#[test]
fn validates_relative_urls() {
    for text in ["a", "/", "../a:b", "./a:b", "?a:b", "#a:b", "/a//b", "a/"] {
        assert_eq!(encode_relative_url(text).as_deref(), Ok(text));
    }
    assert_eq!(
        encode_relative_url("\u{feff}a b?ä#[#\n").as_deref(),
        Ok("a%20b?%C3%A4#%5B%23")
    );
    assert_rejected_by(
        encode_relative_url,
        RelativeScheme,
        &["https→://h", "a b→:c", "→:"],
    );
    assert_rejected_by(encode_relative_url, RelativeHost, &["→//h", "→//"]);
    assert_rejected_by(encode_relative_url, Backslash, &[r"/→\h"]);
    assert_rejected_by(encode_relative_url, Empty, &["→"]);
    assert_rejected_by(encode_relative_url, HtmlEntity, &["?→&amp;"]);
}

#[test]
fn parts_split_url_into_components() {
    let parse_components = |url| {
        let parts = Parts::parse(url).unwrap();
        (
            parts.scheme(),
            parts.userinfo(),
            parts.host(),
            parts.port(),
            parts.path(),
            parts.query(),
            parts.fragment(),
        )
    };
    assert_eq!(
        parse_components("HTTP://u:p@[::1]:080/a%20?q?#f?"),
        (
            "HTTP",
            Some("u:p"),
            Some("[::1]"),
            Some(80),
            "/a%20",
            Some("q?"),
            Some("f?")
        )
    );
    assert_eq!(
        parse_components("http://@h?#"),
        ("http", Some(""), Some("h"), None, "", Some(""), Some(""))
    );
    assert_eq!(
        parse_components("file:///a#f"),
        ("file", None, Some(""), None, "/a", None, Some("f"))
    );
    assert_eq!(
        parse_components("urn:a:b"),
        ("urn", None, None, None, "a:b", None, None)
    );

    let parse_parts: Check = |text| Parts::parse(text).map(|_| text.into());
    assert_rejected_by(
        parse_parts,
        NotEncoded,
        &[
            "http://→ä@h",
            "http://[::1]/→ä#",
            "http://h#a→#",
            "http://h?a#→ä",
        ],
    );
    assert_rejected_by(parse_parts, Whitespace, &["→ http://h", "http://h→\n"]);
    assert_rejected_by(parse_parts, InvisibleCharacter, &["→\u{feff}http://h"]);

    let texts = ["http://h", "http://h", "http://h/", "HTTP://h"];
    let distinct = std::collections::HashSet::from(texts.map(|text| Parts::parse(text).unwrap()));
    let mut texts: Vec<_> = distinct.iter().map(Parts::as_str).collect();
    texts.sort_unstable();
    assert_eq!(texts, ["HTTP://h", "http://h", "http://h/"]);
}

#[test]
fn error_and_parts_debug_omit_secrets() {
    let parts = Parts::parse("https://u:secret@h:1/secret?secret#secret").unwrap();
    assert_eq!(
        format!("{parts:?}"),
        r#"Parts { scheme: "https", host: Some("h"), port: Some(1), .. }"#
    );
    let error = encode_url("https://u:secret/@h").unwrap_err();
    assert_eq!(error.to_string(), "port is not a number (at byte 10)");
    assert_eq!(
        format!("{error:?}"),
        "Error { kind: InvalidPort, offset: 10, placeholder: None }"
    );
    assert!(size_of::<Error>() <= size_of::<String>());
}
