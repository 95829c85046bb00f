//! Tests the placeholder rules. Literals, constants and run-time values must produce the same
//! result.
#![cfg(feature = "alloc")]

use urlenc::ErrorKind::*;
use urlenc::{format_url, relative_url, url};

macro_rules! assert_same_results {
    ($compile_time:ident, $run_time:ident: $($template:literal $(, $value:literal)* => $expected:literal;)*) => {$(
        assert_eq!(concat!($compile_time!($template $(, $value)*)), $expected, "from literals");
        assert_eq!($compile_time!($template $(, const { $value })*), $expected, "from constants");
        assert_eq!($run_time!($template $(, $value)*).as_deref(), Ok($expected), "at run time");
    )*};
}

macro_rules! assert_urls {
    ($($rows:tt)*) => { assert_same_results!(url, format_url: $($rows)*) };
}

/// Asserts that `$run_time` rejects each row with the expected error kind, placeholder and offset.
macro_rules! assert_errors {
    ($run_time:ident: $($template:literal $(, $value:expr)* => $kind:ident, $placeholder:literal, $offset:literal;)*) => {$(
        let error = $run_time!($template $(, $value)*).map_err(|error| (error.kind(), error.hole(), error.offset()));
        assert_eq!(error, Err(($kind, Some(stringify!($placeholder)), $offset)), "{}", $template);
    )*};
}

mod authority;
mod base;
mod path;
mod schemes;

#[test]
fn complete_url_matches_encode_url() {
    macro_rules! check {
        ($compile_time:ident, $function:ident: $($text:literal),*) => {$(
            assert_eq!($compile_time!($text), $compile_time!(const { $text }));
            assert_eq!($compile_time!($text), urlenc::$function($text).unwrap());
        )*};
    }
    check!(url, encode_url: "https://h", "\u{feff}HTTP://ü:p w@[::1]:80/ä/../[?a&&b=\\&#x#y\r\n", "ab:?", "data:,<a b>", "file:///C:/a b");
    check!(relative_url, encode_relative_url: "a", "../a b?c d#e f", "?", "#", "/\n");
    assert_eq!(url!(const { " https://h/a b\t\n" }), "https://h/a%20b");
    assert_eq!(relative_url!(const { "\u{feff} /a " }), "/a");
}

#[test]
fn encodes_all_delimiters_in_value() {
    assert_urls! {
        "x1://{}:{}@h/{:text}?{}={}#{}", "@", ":", "/", "=", "&", "#" => "x1://%40:%3A@h/%2F?%3D=%26#%23";
        "https://h/{1}-{0}/{1}?e={2}", -1, true, "" => "https://h/true--1/true?e=";
        "https://h/{:text}", "a%20b" => "https://h/a%2520b";
        "https://h/{}/{}/.{}/{}{:text}", "...", ".a", "..", "", "b" => "https://h/.../.a/.../b";
        "db:{:text}", 80 => "db:80";
        "sip:{}@{:text}", "a@b", "h" => "sip:a%40b@h";
        "jdbc:x://{:raw}/{}", "h:1", "a:b" => "jdbc:x://h:1/a%3Ab";
    }
}

#[test]
fn raw_value_keeps_escapes_and_delimiters() {
    assert_urls! {
        "https://h/{:raw}/z", "a%2Fb/c d;e" => "https://h/a%2Fb/c%20d;e/z";
        "https://h/{:raw}/z", "" => "https://h//z";
        "https://h/{:raw}", "\u{feff}a b?c d#e#f\n" => "https://h/a%20b?c%20d#e%23f";
        "https://h{:raw}", "#top" => "https://h#top";
        "https://h/?{:raw}&z#{:raw}", "a=1&b=?", "#" => "https://h/?a=1&b=?&z#%23";
        "https://h/?{:raw}#{:raw}", " a", " b" => "https://h/?%20a#%20b";
        "https://h/?{:raw}", "a#top" => "https://h/?a#top";
        "file:{:raw}", "/a?" => "file:/a?";
        "https://h/?{{{}}}=", 1 => "https://h/?%7B1%7D=";
        "https://h/?a={:raw}", "1#top" => "https://h/?a=1#top";
        "https://h/?{:raw}", "a&amp;b" => "https://h/?a&amp;b";
        "https://h/?{:raw}&{:raw}", "?a", "&&b" => "https://h/?a&&b";
        "https://h/?{:raw}=1&b={:raw}#{:raw}", "?a", "?c", "?d" => "https://h/?a=1&b=?c#?d";
        "https://h/?{:raw}{:raw}", "", "&a" => "https://h/?a";
        "https://h/?{:raw}{:raw}", "a=?", "&b" => "https://h/?a=?&b";
        "https://h/?{:raw}", "?" => "https://h/";
        "https://h/#{:raw}?b=2", "/r?a=1" => "https://h/#/r?a=1&b=2";
        "https://h/#{:raw}?b=2", "/r" => "https://h/#/r?b=2";
        "https://h/#/r?{:raw}", "?a#b" => "https://h/#/r?a%23b";
        "https://h/?{:raw}&z", "" => "https://h/?z";
        "https://h/{:raw}{:raw}z", " a ", " " => "https://h/%20a%20%20z";
    }
    assert_errors! { format_url:
        "https://h/{:raw}/z", "a?b" => RawLeavesPart, 0, 1;
        "https://h/?a={:raw}&z", "1#b" => RawLeavesPart, 0, 1;
        "https://h/?{:raw}&z", "a#b" => RawLeavesPart, 0, 1;
        "https://h/{:raw}0", "\u{feff}a%2" => InvalidEscape, 0, 4;
        "https://h/{:raw}", "a\\b" => Backslash, 0, 1;
        "https://h/{:raw}", "a " => Whitespace, 0, 1;
        "https://h/?{:raw}", "?a%" => InvalidEscape, 0, 2;
        "https://h/?{:raw}", "\u{feff}&a%" => InvalidEscape, 0, 5;
        "https://h/?a={:raw}", "\u{feff}a " => Whitespace, 0, 4;
        "data:,{:raw}", "a#b" => DataFragment, 0, 1;
    }
}

#[test]
fn port_of_nested_url_accepts_only_digits() {
    assert_urls! {
        "https://h/?to=http://localhost:{}/cb&state={}", 8080, "a/b" => "https://h/?to=http://localhost:8080/cb&state=a%2Fb";
        "https://h/?to=https%3A%2F%2F[::1]%3A80{}", 80 => "https://h/?to=https%3A%2F%2F%5B::1%5D%3A8080";
        "https://h/?to=http://{:text}:{:text}", "a/", "b/" => "https://h/?to=http://a%2F:b%2F";
        "https://h/?to=http://a:1/{:text}", "b" => "https://h/?to=http://a:1/b";
        "https://h/?to=x1://a:{}&q=in:/{}", "b", "c" => "https://h/?to=x1://a:b&q=in:/c";
    }
    assert_errors! { format_url:
        "https://h/?to=http://localhost:{}/cb", "1@other.example" => InvalidPort, 0, 1;
        "https://h/#/r?to=HTTP%3a//localhost:{}", "" => EmptyPort, 0, 0;
    }
    // At compile time the value is known, so the placeholder needs no modifier.
    assert_eq!(url!("https://h/?next=/{}", "a b"), "https://h/?next=/a%20b");
}

#[test]
fn http_url_has_length_limit() {
    let repeat_letter = |len| "a".repeat(len);
    assert_eq!(
        format_url!("http://h/{}", repeat_letter(65_525))
            .unwrap()
            .len(),
        65_534
    );
    assert_eq!(
        format_url!("data:,{}", " ".repeat(70_000)).unwrap().len(),
        210_006
    );
    assert_errors! { format_url:
        "http://h/{}/{}", " ".repeat(22_000), 1 => TooLong, 0, 0;
        "http://h/{}/", repeat_letter(65_525) => TooLong, 0, 0;
        "{}?q={}", "ws://h", repeat_letter(1 << 20) => TooLong, 1, 0;
    }
}
