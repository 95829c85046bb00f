//! Tests that input at each limit compiles, and that input over a limit produces urlenc's error
//! instead of rustc's.

use urlenc_system::downstream::DownstreamCrate;

const KIB: usize = 1024;

/// Returns `start` followed by repetitions of `pattern`, padded with `a` to exactly `len` bytes.
fn repeat_to_len(start: &str, pattern: &str, len: usize) -> String {
    let text = start.to_owned() + &pattern.repeat((len - start.len() - 1) / pattern.len());
    let padding = "a".repeat(len - text.len());
    text + &padding
}

#[test]
fn rejects_constants_over_limit() {
    let downstream = DownstreamCrate::with_urlenc("over_limit");
    downstream.write_file("src/text", repeat_to_len("x1:", "a", 77 * KIB));
    downstream.write_file("src/huge", "a".repeat(10 * KIB * KIB));
    let (value, half) = ("[b'a'; 384 * 1024 + 1]", "[b'a'; 192 * 1024]");
    let pre_encoded = [
        "url!(",
        "relative_url!(",
        r#"url!("{}/a", "#,
        r#"url!("x1:/{:raw}", "#,
    ];
    let pre_encoded = pre_encoded.map(|start| format!(r#"{start}include_str!("text"))"#));
    let others = [
        format!("encode!({value})"),
        format!("form!(a = {value})"),
        format!(r#"url!("data:,{{0}}{{0}}", {half})"#),
        r#"url!("x1:/{}", include_str!("huge"))"#.to_owned(),
    ];
    for call in pre_encoded.iter().chain(&others) {
        downstream.assert_compile_error(call, "the limit for a call with constants is 384 KiB");
    }
}

#[test]
#[ignore = "slow"]
fn worst_case_constants_compile_at_limit() {
    use urlenc::EncodeSet;

    let downstream = DownstreamCrate::with_urlenc("at_limit");
    let mut main = "fn main() {\n".to_owned();
    let mut files = 0;
    let mut add_case = |call: &str, values: &[String], expected: &str| {
        let mut include_file = |text: &str| {
            files += 1;
            downstream.write_file(&format!("src/{files}"), text);
            format!(r#"include_str!("{files}")"#)
        };
        let values: Vec<_> = values.iter().map(|value| include_file(value)).collect();
        main += &format!(
            "assert!(urlenc::{call}{}) == {});\n",
            values.join(", "),
            include_file(expected)
        );
    };

    let value = repeat_to_len("", "ä", 384 * KIB);
    add_case(
        "encode!(",
        std::slice::from_ref(&value),
        &EncodeSet::UNRESERVED.display(&value).to_string(),
    );
    for pattern in [
        "/a", " a", "ä", "%41a", "\u{2026}", "?", "?a; ", "/...", "#",
    ] {
        let text = repeat_to_len("x1://h/", pattern, 76 * KIB);
        let url = urlenc::encode_url(&text).unwrap();
        add_case("url!(", std::slice::from_ref(&text), &url);
    }

    // Worst-case values and pre-encoded text, which maximize the const-eval steps of one call.
    for (start, pattern) in [
        ("file:///", "/ "),
        ("x1:", "%/"),
        ("file:///", "%a%/"),
        ("tel:1;x=", "/a"),
        ("file:///", "/"),
        ("x1:", "a./"),
        ("ftp://h/", "a./"),
    ] {
        let value = repeat_to_len("a", pattern, 384 * KIB - 180);
        let expected = format!("{start}{}", EncodeSet::PATH.display(&value));
        add_case(
            &format!(r#"url!("{start}{{:path}}", "#),
            &[value],
            &expected,
        );
    }
    for (start, pattern) in [
        ("file:///", "/a"),
        ("x1:", " a"),
        ("x1:", "[aa]"),
        ("x1:", "[]"),
        ("x1:", "[%41"),
    ] {
        let raw = repeat_to_len("a", pattern, 76 * KIB);
        let expected = urlenc::encode_url(&format!("{start}{raw}"))
            .unwrap()
            .into_owned();
        add_case(&format!(r#"url!("{start}{{:raw}}", "#), &[raw], &expected);
    }
    for placeholder in ["/{0}", "/{0:path}", "/{0:raw}", "/{0}.{0}"] {
        let path = placeholder.repeat(2_360 / placeholder.matches('{').count());
        let expected = format!(
            "file://{}",
            path.replace("{0}", "a").replace(&placeholder[1..], "a")
        );
        add_case(
            &format!(r#"url!("file://{path}", "#),
            &["a".to_owned()],
            &expected,
        );
    }
    add_case(
        &format!(r#"url!("file:///{}", "#, "{0}a;".repeat(2_300)),
        &["a".to_owned()],
        &format!("file:///{}", "aa;".repeat(2_300)),
    );
    for (start, pattern) in [
        ("x1:/", "./"),
        ("x1:/", "\\%"),
        ("file:///", "a./"),
        ("sqlite://a@", "a./"),
    ] {
        let value = repeat_to_len("a", pattern, 383 * KIB);
        let expected = format!("{start}{}", urlenc::percent_encode(&value));
        add_case(
            &format!(r#"url!("{start}{{:text}}", "#),
            &[value],
            &expected,
        );
    }
    let content = repeat_to_len("", "QUJD", 383 * KIB);
    add_case(
        r#"url!("data:;base64,{}", "#,
        std::slice::from_ref(&content),
        &format!("data:;base64,{content}"),
    );
    let path = repeat_to_len("a..", "a/", 383 * KIB);
    add_case(
        r#"relative_url!("/{:path}", "#,
        std::slice::from_ref(&path),
        &format!("/{path}"),
    );
    let port = "0".repeat(383 * KIB);
    add_case(
        r#"url!("x1://h:{}", "#,
        std::slice::from_ref(&port),
        &format!("x1://h:{port}"),
    );
    // A placeholder must not rescan all the preceding output.
    let (kind, first) = (
        repeat_to_len("a", ";", 160),
        repeat_to_len("", "a", 200 * KIB),
    );
    let expected = format!("data:{},", kind.repeat(1_100));
    add_case(
        &format!(r#"url!("data:{},", "#, "{0}".repeat(1_100)),
        &[kind],
        &expected,
    );
    let expected = format!("{first}/{}", "a:".repeat(1_000));
    add_case(
        &format!(r#"relative_url!("{{1:text}}/{}", "#, "{0}:".repeat(1_000)),
        &["a".to_owned(), first],
        &expected,
    );
    let number = repeat_to_len("", "%", 383 * KIB);
    let expected = format!("tel:{};x=1", number.replace('%', "%25"));
    add_case(
        r#"url!("tel:{};x={}", "#,
        &[number, "1".to_owned()],
        &expected,
    );
    let userinfo = [
        repeat_to_len("", "%", 256 * KIB),
        repeat_to_len("", "%", 127 * KIB),
        "h".to_owned(),
    ];
    let expected = format!("ftp://{}:{}@h", userinfo[0], userinfo[1]).replace('%', "%25");
    add_case(r#"url!("ftp://{}:{}@{}", "#, &userinfo, &expected);
    let lines = [
        repeat_to_len("a", "\n", 150 * KIB),
        repeat_to_len("a", "\n", 50 * KIB),
    ];
    let expected = format!("mailto:?body={}", lines.concat().replace('\n', "%0D%0A"));
    add_case(r#"url!("mailto:?body={}{}", "#, &lines, &expected);
    let segments = repeat_to_len("a", " /", 220);
    let expected = format!("file:///{}", segments.replace(' ', "%20").repeat(1022));
    add_case(
        &format!(r#"url!("file:///{}", "#, "{0:path}".repeat(1022)),
        &[segments],
        &expected,
    );

    downstream
        .write_file("src/main.rs", main + "}")
        .assert_success("run");
    downstream.assert_compile_error(
        &format!(r#"url!("data:,{}", u8::MAX)"#, "{0}".repeat(2_500)),
        "each placeholder as 160 bytes",
    );
}

#[test]
#[ignore = "slow"]
fn accepts_literal_of_16_mib() {
    let downstream = DownstreamCrate::with_urlenc("literal");
    let text = repeat_to_len("data:,", "/ ", 16 * KIB * KIB);
    let main = format!("fn main() {{ print!(\"{{}}\", urlenc::url!({text:?}).len()) }}");
    assert_eq!(
        downstream
            .write_file("src/main.rs", main)
            .assert_success("run"),
        text.replace(' ', "%20").len().to_string()
    );
    downstream.assert_compile_error(&format!("encode!(\"{text}a\")"), "the limit is 16 MiB");
}
