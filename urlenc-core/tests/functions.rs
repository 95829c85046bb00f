//! Tests the encode and decode functions. `tests/system` compares them with reference
//! implementations on generated input.
#![cfg(feature = "alloc")]

use std::borrow::Cow;
use std::collections::BTreeMap;

use urlenc_core::ErrorKind::{InvalidEscape, InvalidUtf8};
use urlenc_core::*;

#[test]
fn unchanged_text_is_borrowed() {
    for len in 0..200 {
        let text = "aZ9-._~".chars().cycle().take(len).collect::<String>();
        assert!(matches!(percent_encode(&text), Cow::Borrowed(same) if same == text));
        assert!(
            matches!(EncodeSet::PATH.encode(text.as_bytes()), Cow::Borrowed(same) if same == text)
        );
        assert!(matches!(percent_decode(&text), Ok(Cow::Borrowed(same)) if same == text));
        assert!(matches!(
            percent_decode_bytes(text.as_bytes()),
            Ok(Cow::Borrowed(_))
        ));
        assert!(matches!(percent_decode_lossy(&text), Cow::Borrowed(same) if same == text));
    }
    assert!(matches!(
        form_decode_lossy("a=b").next(),
        Some((Cow::Borrowed("a"), Cow::Borrowed("b")))
    ));
}

#[test]
fn finds_single_special_byte_at_every_index() {
    for len in 1..120 {
        for index in 0..len {
            let insert_special = |special: &str| {
                format!(
                    "{}{special}{}",
                    "a".repeat(index),
                    "a".repeat(len - index - 1)
                )
            };
            assert_eq!(percent_encode(&insert_special("/")), insert_special("%2F"));
            assert_eq!(
                EncodeSet::PATH.escape("_").encode(&insert_special("_")),
                insert_special("%5F")
            );
            assert_eq!(
                percent_decode(&insert_special("%2f")).unwrap(),
                insert_special("/")
            );
            assert_eq!(
                percent_decode(&insert_special("%%")).unwrap_err().offset(),
                index
            );
        }
    }
}

#[test]
fn long_input_encodes_last_byte_like_short_input() {
    let word = "a".repeat(40);
    for byte in 0..=u8::MAX {
        let text = [word.as_bytes(), &[byte]].concat();
        for set in [EncodeSet::UNRESERVED, EncodeSet::FORM] {
            assert_eq!(set.encode(&text), format!("{word}{}", set.display(&[byte])));
        }
    }
}

#[test]
fn accepts_every_input_type() {
    let set = EncodeSet::default();
    let (string, vector, boxed, cow) = (
        "a b".to_owned(),
        b"a b".to_vec(),
        Box::<str>::from("a b"),
        Cow::from("a b"),
    );
    for encoded in [
        set.encode(&string),
        set.encode(&vector),
        set.encode(&boxed),
        set.encode(&cow),
        set.encode(&"a b"),
        set.encode(b"a b"),
    ] {
        assert_eq!(encoded, "a%20b");
    }
    let mut out = "q=".to_owned();
    set.encode_into(&"ä".repeat(300), &mut out);
    assert_eq!(out, format!("q={}", "%C3%A4".repeat(300)));
}

#[test]
fn decode_error_offset_refers_to_input() {
    let try_decode_text = |text| {
        percent_decode(text)
            .map_err(|error| (error.kind(), error.offset()))
            .unwrap_err()
    };
    assert_eq!(try_decode_text("ä%20%4"), (InvalidEscape, 5));
    assert_eq!(try_decode_text("%zz%"), (InvalidEscape, 0));
    assert_eq!(try_decode_text("ä%C3%A4a%FF"), (InvalidUtf8, 9));
    assert_eq!(try_decode_text("%20%C3"), (InvalidUtf8, 3));
    assert_eq!(percent_decode_bytes(b"%FF\xFE").unwrap(), &[0xFF, 0xFE][..]);
    assert_eq!(percent_decode_lossy("%%41%4+%C3"), "%A%4+\u{FFFD}");
}

#[test]
fn result_capacity_is_bounded_by_length() {
    for len in [10, 100, 1_000, 100_000] {
        let (sparse, dense) = (format!(" {}", "a".repeat(len)), "%41".repeat(len));
        let results = [
            percent_encode(&sparse).into_owned(),
            percent_decode(&dense).unwrap().into_owned(),
            form_encode([(&sparse, "")]),
            encode_url(&format!("data:,{sparse}")).unwrap().into_owned(),
        ];
        for result in results {
            assert!(
                result.capacity() <= 2 * result.len() + 64,
                "{} for {}",
                result.capacity(),
                result.len()
            );
        }
    }
}

#[test]
fn set_decodes_plus_according_to_space_encoding() {
    assert_eq!(EncodeSet::FORM.decode("a+b").unwrap(), "a b");
    assert_eq!(EncodeSet::FORM.escape(" ").decode("a+%20").unwrap(), "a+ ");
    assert_eq!(
        *EncodeSet::FORM.decode_bytes(b"+%2B%FF").unwrap(),
        *b" +\xFF"
    );
    assert_eq!(*EncodeSet::PATH.decode_bytes(b"+").unwrap(), *b"+");
    assert_eq!(EncodeSet::FORM.decode("+%FF").unwrap_err().offset(), 1);
}

#[test]
fn encodes_and_decodes_forms() {
    assert_eq!(form_encode(Vec::<(&str, &str)>::new()), "");
    assert_eq!(form_encode([("", ""), ("", "")]), "=&=");
    let map = BTreeMap::from([("a b".to_owned(), "c+d"), ("e".to_owned(), "~")]);
    assert_eq!(form_encode(&map), "a+b=c%2Bd&e=%7E");
    assert_eq!(form_encode([("a", -1), ("b", 2)]), "a=-1&b=2");
    assert_eq!(
        form_encode(&BTreeMap::from([("a", None), ("b", Some(u128::MAX))])),
        format!("b={}", u128::MAX)
    );
    assert_eq!(form_encode([("a", Some("b c")), ("d", None)]), "a=b+c");
    assert_eq!(form_encode([("a", &true), ("b", &false)]), "a=true&b=false");
    assert_eq!(
        form_encode([("a", EncodeSet::RFC_QUERY.display(b"\xFF &=+/"))]),
        "a=%FF+%26%3D%2B/"
    );
    assert_eq!(
        form_encode([("a", 'ä')]) + &form_encode([("b", std::rc::Rc::<str>::from("c"))]),
        "a=%C3%A4b=c"
    );

    let pairs = form_decode_lossy("&a+b=c=%2B+%&&=&e&%FF=secret&");
    assert_eq!(format!("{pairs:?}"), "FormPairs { .. }");
    let pairs: Vec<_> = pairs
        .map(|(name, value)| format!("{name}|{value}"))
        .collect();
    assert_eq!(pairs, ["a b|c=+ %", "|", "e|", "\u{FFFD}|secret"]);
}

#[test]
fn set_equality_and_debug_use_kept_characters() {
    assert_eq!(
        EncodeSet::PATH.escape("/a").keep("a"),
        EncodeSet::UNRESERVED
    );
    assert_ne!(EncodeSet::FORM, EncodeSet::FORM.escape(" "));
    assert_eq!(EncodeSet::FORM.escape(" ").keep("+").encode("+ "), "+%20");
    assert_eq!(
        format!("{:?}", EncodeSet::ALL.keep("~!")),
        "EncodeSet { keeps: `!~`, space: `%20` }"
    );
    assert_eq!(
        format!("{:?}", EncodeSet::FORM.display("a b")),
        "Encoded { .. }"
    );
}

#[test]
fn keep_panics_on_forbidden_characters() {
    for (set, characters) in [
        (EncodeSet::FORM, "+"),
        (EncodeSet::PATH, "%"),
        (EncodeSet::PATH, " "),
        (EncodeSet::ALL, "\x1f"),
        (EncodeSet::ALL, "\x7f"),
        (EncodeSet::ALL, "aä"),
    ] {
        assert!(
            std::panic::catch_unwind(|| set.keep(characters)).is_err(),
            "{characters:?}"
        );
    }
}

#[test]
fn parts_return_authority_and_display_complete_url() {
    for (url, authority) in [
        ("https://me:pw@[::1]:8443/a?b", Some("me:pw@[::1]:8443")),
        ("https://h?a=1&amp;b", Some("h")),
        ("file:///a", Some("")),
        ("db:80", None),
    ] {
        let parts = Parts::parse(url).unwrap();
        assert_eq!((parts.authority(), &*parts.to_string()), (authority, url));
    }
}

#[test]
fn trailing_whitespace_check_matches_unicode() {
    for character in char::MIN..='\u{FFFF}' {
        let kind = Parts::parse(&format!("x1:a{character}"))
            .err()
            .map(|error| error.kind());
        assert_eq!(
            kind == Some(ErrorKind::Whitespace),
            character.is_whitespace(),
            "{character:?}"
        );
    }
}

#[test]
fn parts_convert_from_and_to_str() {
    let parts = Parts::try_from("https://h/a").unwrap();
    assert_eq!((parts.path(), parts.as_ref()), ("/a", "https://h/a"));
    assert_eq!(Parts::try_from("h/a"), Parts::parse("h/a"));
}

#[test]
fn form_decode_accepts_bytes_and_strings() {
    let pairs: Vec<_> = form_decode_lossy(b"a=\xC3%A4&\xFF=\xC3\xA4").collect();
    assert_eq!(
        pairs,
        [("a".into(), "ä".into()), ("\u{FFFD}".into(), "ä".into())]
    );
    let shared = std::sync::Arc::<str>::from("ä=ö");
    assert_eq!(
        form_decode_lossy(&shared).next(),
        Some(("ä".into(), "ö".into()))
    );
}
