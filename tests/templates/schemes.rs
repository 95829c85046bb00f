//! Tests the scheme-specific rules.

use urlenc::ErrorKind::*;
use urlenc::{EncodeSet, format_url, url};

#[test]
fn applies_mailto_rules() {
    assert_urls! {
        "mailto:{},{}?cc={}", "a+b@h", "c,d@h", "e@h" => "mailto:a%2Bb@h,c%2Cd@h?cc=e%40h";
        "MAILTO:{}", "me" => "MAILTO:me";
        "mailto:{}@h", "a@b" => "mailto:a%40b@h";
        "mailto:a.{}", "b@h" => "mailto:a.b%40h";
        "mailto:?subject={0:text}&Body=:{0:text}", "a\nb\r\nc\r" => "mailto:?subject=a%0Ab%0D%0Ac%0D&Body=:a%0D%0Ab%0D%0Ac%0D%0A";
        "mailto:?{}={2:text}&{}={2:text}", "body", "bodys", "\n" => "mailto:?body=%0D%0A&bodys=%0A";
        "{}?body={}", "mailto:a@h", "\na" => "mailto:a@h?body=%0D%0Aa";
        "mailto:?body={:path}", "a/\nb" => "mailto:?body=a/%0D%0Ab";
        "{},{}", "mailto:a@h", "b@h" => "mailto:a@h,b@h";
        "mailto:{:path}", "a@h" => "mailto:a@h";
        "mailto:#?body={}", "\na" => "mailto:#?body=%0Aa";
        "{}?body={}", "https://h", "\na" => "https://h?body=%0Aa";
    }
    assert_errors! { format_url:
        "mailto:{}", "a@h,b@h" => SeveralAddresses, 0, 5;
        "mailto:{:comma}", ["a@h", "b@@h"] => SeveralAddresses, 0, 2;
        "mailto:a?x=/{:path}", "/a" => DoubledSlash, 0, 0;
        "mailto:a/{:comma}", [""; 0] => EmptySegment, 0, 0;
    }
    assert_eq!(
        format_url!("mailto:{:comma}?a=1", [""; 0]).unwrap(),
        "mailto:?a=1"
    );
    assert_eq!(
        format_url!(
            "mailto:{:comma}?{:pairs}",
            ["a@h", "b@h"],
            [("body", "\n".repeat(500))]
        ),
        Ok(format!("mailto:a@h,b@h?body={}", "%0D%0A".repeat(500)))
    );
}

#[test]
fn capacity_covers_crlf_expansion_with_path_modifier() {
    for count in [100, 1_000] {
        assert_eq!(
            format_url!("mailto:a@h?body={:path}", "\n".repeat(count)),
            Ok(format!("mailto:a@h?body={}", "%0D%0A".repeat(count)))
        );
    }
}

#[test]
fn capacity_covers_bytes_encoded_despite_custom_set() {
    let (addresses, pairs) = ("someone,".repeat(9_000), "&".repeat(64 * 1024));
    assert_eq!(
        format_url!("mailto:{}", EncodeSet::RFC_PATH.display(&addresses)),
        Ok(format!("mailto:{}", "someone%2C".repeat(9_000)))
    );
    assert_eq!(
        format_url!("tel:1;x={}", EncodeSet::RFC_PATH.display(&pairs)),
        Ok(format!("tel:1;x={}", "%26".repeat(64 * 1024)))
    );
}

#[test]
fn applies_tel_rules() {
    assert_urls! {
        "tel:{};ext={}", "+1 (202) 555*0#", "1 2" => "tel:+1-(202)-555*0%23;ext=1%202";
        "tel:{};cnam={}#top", " +1 2 ", "Jö Doe" => "tel:+1-2;cnam=J%C3%B6%20Doe#top";
        "{}-{}", "tel:+1", "2 3" => "tel:+1-2-3";
        "sms:{:raw}&body={:raw}", "+1", "a b" => "sms:+1&body=a%20b";
        "fax:+358{}", "9 1;a" => "fax:+3589-1%3Ba";
        "sms:1&body={:path}", "a b/" => "sms:1&body=a%20b/";
        "tel:{:path}", "+1 2/3" => "tel:+1-2-3";
        "tel:{};phone-context={}", "030/123", "+49 1/" => "tel:030-123;phone-context=+49%201%2F";
        "{}/a;phone-context={}", "tel:1", "a b" => "tel:1/a;phone-context=a%20b";
        "{};a={}", "tel:1", "+" => "tel:1;a=+";
        "{}{:text}", "tel:1;a=", "+" => "tel:1;a=+";
        "tel:{:raw}{:text}", "1;a=", "+ " => "tel:1;a=+%20";
        "sms:1;a=1&body={};{}", "+", "+" => "sms:1;a=1&body=%2B;%2B";
        "sms:{}&body={}", "+1 2", "a b+" => "sms:+1-2&body=a%20b%2B";
        "sms:{}?body={}", "+1", "+ " => "sms:+1?body=%2B%20";
    }
    assert_errors! { format_url:
        "tel:{};ext=1", " " => EmptySegment, 0, 0;
        "tel:{}", " +1\u{a0}2" => PhoneCharacter, 0, 3;
        "tel:{:raw}", "+1 2" => PhoneCharacter, 0, 2;
        "tel:{:raw}", "*123#" => PhoneFragment, 0, 0;
        "{}#a", "tel:1" => PhoneFragment, 0, 0;
    }
}

#[test]
fn applies_data_rules() {
    assert_urls! {
        "data:{};base64,{:raw}", "image/svg+xml;a=b_c", "a+/=" => "data:image/svg+xml;a=b_c;base64,a+/=";
        "data:{},a", "text/plain;  charset=utf-8; a=b" => "data:text/plain;charset=utf-8;a=b,a";
        "data:a/b;{},a", " charset=utf-8" => "data:a/b;charset=utf-8,a";
        "data:,a/{}/{}{}?{}", "..", "", "", "&" => "data:,a/../?%26";
        "data:,/{:path}/{:raw}.", "/../", "a?b & &amp;" => "data:,//..//a?b%20&%20&amp;.";
        "data:,a?b & c&amp;" => "data:,a?b%20&%20c&amp;";
    }
    assert_errors! { format_url:
        "data:{},a", "a ;b" => DataMediaType, 0, 1;
        "data:{}/{},a", "", "png" => DataMediaType, 0, 0;
        "{}", "data:/a,x/../y" => DataMediaType, 0, 5;
        "data:{},a", "a,b" => DataMediaType, 0, 1;
        "data:a/b;charset={},a", "x;base64" => DataParameter, 0, 1;
        "data:{},a", "a/b;charset= utf-8" => DataMediaType, 0, 12;
        "{}?v={}", "data:,a", 1 => DataQuery, 0, 0;
        "{}&v={}", "data:,a?b", None::<u8> => DataQuery, 0, 0;
        "{}/{}?{:raw}", "data:;base64,QUJD", "QUI", "v" => DataQuery, 0, 0;
    }
}

#[test]
fn data_list_takes_linear_time_after_long_media_type() {
    // Rescanning the media type for each item would take quadratic time.
    let (kind, items) = ("a".repeat(1 << 20), std::iter::repeat_n(1, 200_000));
    let url = format_url!("data:{kind},{items:comma}").unwrap();
    assert_eq!(url.len(), "data:".len() + kind.len() + 400_000);
}

#[test]
fn applies_base64_rules() {
    assert_urls! {
        "data:a/b;base64,{:base64}", b"\xFB\xFF\xFE!" => "data:a/b;base64,+//+IQ==";
        "data:{};BASE64,{:base64}", "a/b", "<a/>\n" => "data:a/b;BASE64,PGEvPgo=";
        "data:;base64,{:base64}", "" => "data:;base64,";
        "data:;base64,{}", "\u{feff}a+b/\r\n cQ==\n" => "data:;base64,a+b/cQ==";
        "data:;base64,{:path}{:text}", "a/", "+" => "data:;base64,a/+";
        "data:{},{}", "a/b;base64", "+/8" => "data:a/b;base64,+/8";
        "{}{:text}", "data:;base64,", "+/8=" => "data:;base64,+/8=";
        "data:;base64,{}%3D", "QUI" => "data:;base64,QUI%3D";
        "data:;base64,{:raw}", "QUJDQ" => "data:;base64,QUJDQ";
        "data:{},QQ==", ";base64" => "data:;base64,QQ==";
        "data:{},{:raw}", "a/b;base64", "QUJD" => "data:a/b;base64,QUJD";
        "data:;base64=1,{}", "+" => "data:;base64=1,%2B";
    }
    assert_eq!(url!("data:;base64,{:text}", b"QQ=="), "data:;base64,QQ==");
    assert_errors! { format_url:
        "data:;base64,{}", "a-b_" => NotBase64, 0, 1;
        "data:;base64,{}", "QQ==QQ" => NotBase64, 0, 4;
        "data:;base64,{}", "Q===" => NotBase64, 0, 3;
        "data:;base64,{}", "QQ=" => NotBase64, 0, 0;
        "data:;base64,{}", "hello" => NotBase64, 0, 0;
        "data:;base64,{}", EncodeSet::RFC_QUERY.display("not-base64!") => NotBase64, 0, 3;
        "data:;base64,{}{}", "QQ==", "QUJD" => NotBase64, 1, 0;
        "data:;base64,QUJD{}", "Q" => NotBase64, 0, 0;
        "data:;base64,{}Q", "QUJD" => NotBase64, 0, 0;
        "data:;base64,{:raw}", "QUJD?v=1" => NotBase64, 0, 0;
        "data:;base64,{}{:raw}", "Q", "" => NotBase64, 1, 0;
        "data:{},a.b", ";base64" => NotBase64, 0, 0;
        "{}.png", "data:;base64,QUJD" => NotBase64, 0, 0;
        "{},{:comma}", "data:;base64,", ["QUJD", "QUJD"] => NotBase64, 1, 0;
    }
}

#[test]
fn applies_file_rules() {
    assert_urls! {
        "file:///{:path}", "D:/my app/a:b" => "file:///D:/my%20app/a%3Ab";
        "file:///{:path}", "/d:" => "file:///d:";
        "file://{:path}", "/D:/a" => "file:///D:/a";
        "{}{:path}", "file:///", "D:/a" => "file:///D:/a";
        "file:///{:path}", "1:/a" => "file:///1%3A/a";
        "file:///{:path}", "D:a" => "file:///D%3Aa";
        "file:///a/{:path}", "D:/a" => "file:///a/D%3A/a";
        "file://h/{:path}", "D:/a" => "file://h/D%3A/a";
        "file:///{}/a", "D:" => "file:///D:/a";
        "file:///a?q={}#{}", "\\", "\\" => "file:///a?q=%5C#%5C";
        "{}/c", "file:///a|b" => "file:///a%7Cb/c";
        "x1:/{:path}", "D:/a" => "x1:/D%3A/a";
        "file:///srv/{:path}/z", "/a/" => "file:///srv/a/z";
        "{}/{:path}", "file:///srv/", "/a" => "file:///srv/a";
    }
    assert_errors! { format_url:
        "file:///srv/{}.{:text}", ".", "/etc/passwd" => DotSegment, 1, 0;
        "file:///srv/{:text}", "./a" => DotSegment, 0, 0;
        "file:///srv/{:raw}", "..%2Fetc/passwd" => DotSegment, 0, 0;
        "{}/{:raw}", "file:///srv", "%2e%2e%5cetc" => DotSegment, 1, 0;
        "file:///{:path}", "/" => EmptySegment, 0, 0;
        "file:///{:path}", "/D:/.." => DotSegment, 0, 0;
        "file:///a#/r/{:path}", "/a" => DoubledSlash, 0, 0;
        "file:///{:raw}", "C|/a" => FilePipe, 0, 1;
        "file:{:path}", "" => FileRelativePath, 0, 0;
        "file:{:raw}", "?a" => FileRelativePath, 0, 0;
    }
}

#[test]
fn applies_sqlite_rules() {
    assert_urls! {
        "sqlite:{:path}?mode=rwc", "./my data/../a?.db" => "sqlite:./my%20data/../a%3F.db?mode=rwc";
        "sqlite:{:path}?mode=rwc", ":memory:" => "sqlite::memory:?mode=rwc";
        "sqlite:{}{:text}", ":mem", "ory:" => "sqlite::memory:";
        "sqlite:{}", ":memory:a" => "sqlite:%3Amemory%3Aa";
        "sqlite:{:raw}", "file:a?mode=memory" => "sqlite:file:a?mode=memory";
        "sqlite:a/{}", "file:a" => "sqlite:a/file%3Aa";
        "{}://{:path}", "sqlite", "/../a.db" => "sqlite:///../a.db";
        "sqlite://{:path}", "/var/../a.db" => "sqlite:///var/../a.db";
        "sqlite:{:path}", "a/.." => "sqlite:a/..";
        "sqlite:{:raw}", "..?a" => "sqlite:..?a";
        "sqlite:{}?a", ".." => "sqlite:..?a";
        "sqlite:{:text}", "a/b.db" => "sqlite:a%2Fb.db";
    }
    assert_errors! { format_url:
        "sqlite:data/{:path}", "../a.db" => DotSegment, 0, 0;
        "sqlite:{:path}", "" => EmptySegment, 0, 0;
        "sqlite:{:path}", "//a" => CreatesHost, 0, 0;
        "sqlite:{:path}", "file:a?mode=memory" => SqliteFileUri, 0, 0;
        "sqlite:{}:{}", "file", "a" => SqliteFileUri, 0, 0;
        "{}://{:text}", "sqlite", "file:a" => SqliteFileUri, 1, 0;
        "sqlite://{:text}", ":memory:" => SqliteMemoryHost, 0, 0;
        "app:{:path}", "./a" => DotSegment, 0, 0;
    }
}

#[test]
fn sqlite_url_rejects_path_traversal() {
    assert_errors! { format_url:
        "sqlite:data/{}.db?mode=rwc", "../admin/users" => SlashInSegment, 0, 2;
        "sqlite:data/{}", "a\\b" => SlashInSegment, 0, 1;
        "sqlite:{}.db", "../admin" => SlashInSegment, 0, 2;
        "sqlite:{}/a.db", ".." => DotSegment, 0, 0;
        "sqlite:data/{:text}.db", "../admin" => DotSegment, 0, 0;
        "{}/{:path}", "sqlite:data", "..\\admin" => DotSegment, 1, 0;
        "sqlite:{:segments}/a.db", ["../a"] => DotSegment, 0, 0;
        "sqlite:{:path}/{:text}", "./data", "../a" => DotSegment, 1, 0;
        "sqlite:{:raw}{:text}", "", "../a" => DotSegment, 1, 0;
        "sqlite:{:raw}/a.db", "../data" => DotSegment, 0, 0;
        "sqlite://data{:path}", "/../a.db" => DotSegment, 0, 0;
        "sqlite://{}/{}", "..", "a.db" => DotSegment, 0, 0;
        "{}://.{}/a.db", "sqlite", "." => DotSegment, 1, 0;
        "sqlite://a{}@b", "/../../c" => DotSegment, 0, 0;
        "sqlite://a@{:text}", "/../../c" => DotSegment, 0, 0;
    }
    assert_urls! {
        "sqlite:data/{:path}.db", "eu/a b" => "sqlite:data/eu/a%20b.db";
        "sqlite:{}", "../a.db" => "sqlite:..%2Fa.db";
        "sqlite:{:text}/{}.db", "../data", "a" => "sqlite:..%2Fdata/a.db";
        "sqlite:{:text}.db", "../a" => "sqlite:..%2Fa.db";
        "sqlite:{:path}/b", "a/.." => "sqlite:a/../b";
        "sqlite://{:text}/a.db", "../data" => "sqlite://..%2Fdata/a.db";
        "sqlite://{}/a.db", "." => "sqlite://./a.db";
        "sqlite://../{}", "a.db" => "sqlite://../a.db";
    }
}

#[test]
fn rejects_ipv6_literal_in_opaque_path() {
    assert_urls! {
        "urn:a[{}]", 1 => "urn:a%5B1%5D";
        "x1://h/[{}]", 1 => "x1://h/%5B1%5D";
        "x1://h/{:raw}", "[::1]" => "x1://h/%5B::1%5D";
        "x1:{:raw}", "a[1]?[::1]" => "x1:a%5B1%5D?%5B::1%5D";
        "mailto:{:raw}", "a@[::1]" => "mailto:a@%5B::1%5D";
    }
    assert_errors! { format_url: "jdbc:x://{:raw}/db", "u@[::1]:1" => Ipv6InPath, 0, 2; }
}
