//! Tests placeholders in the path.

use urlenc::ErrorKind::*;
use urlenc::{format_relative_url, format_url, relative_url, url};

#[test]
fn path_modifier_keeps_slashes() {
    assert_urls! {
        "https://h/{:path}", "a b//c?/" => "https://h/a%20b//c%3F/";
        "https://h/{:path}{:path}", "a", "/b" => "https://h/a/b";
        "https://h/{:path}{:raw}", "a/", "/b" => "https://h/a//b";
        "https://h/{:path}{:text}/z", "a/", "b" => "https://h/a/b/z";
        "https://h/a{:path}z", "/b/" => "https://h/a/b/z";
        "https://h{:path}.json", "/a" => "https://h/a.json";
        "https://h:1{:path}/z", "" => "https://h:1/z";
        "https://h/?to=/{:path}/z#/{:path}", "a/b", "c/" => "https://h/?to=/a/b/z#/c/";
        "https://h/?to=/{:path}/z", "" => "https://h/?to=//z";
        "https://h/?{:path}&{:path}", "", "a/b c" => "https://h/?a/b%20c";
        "unix://{:path}", "/run/a" => "unix:///run/a";
        "file://{:path}", "/a b" => "file:///a%20b";
        "file:{:path}", "/a" => "file:/a";
        "jar:file://{:path}!/z", "/a" => "jar:file:///a!/z";
    }
    assert_errors! { format_url:
        "https://h/b/{:path}", "/top.txt" => DoubledSlash, 0, 0;
        "https://h/a/{:path}/b", "x/" => DoubledSlash, 0, 1;
        "https://h/a/{:path}/b", "/" => DoubledSlash, 0, 0;
        "https://h/{:path}{:path}", "a/", "/b" => DoubledSlash, 1, 0;
        "https://h/?to=/{:path}", "/a" => DoubledSlash, 0, 0;
        "https://h/#{:path}/z", "a/b/" => DoubledSlash, 0, 3;
        "unix:///{:path}", "/run/a" => DoubledSlash, 0, 0;
        "{}/{:path}", "https://h/", "/a" => DoubledSlash, 1, 0;
        "{}{:path}/z", "https://h/", "/" => DoubledSlash, 1, 0;
        "{}{:path}", "https://h/users/12", "3/keys" => ExtendsSegment, 1, 0;
        "{}{:path}", "https://h/users/12", "" => ExtendsSegment, 1, 0;
        "{}{:path}", "https://h", "" => ExtendsHost, 1, 0;
        "{}{:path}", "x1:", "" => ExtendsHost, 1, 0;
    }
}

#[test]
fn default_placeholder_rejects_slash_in_segment() {
    assert_errors! { format_url:
        "https://h/users/{}", "7/keys" => SlashInSegment, 0, 1;
        "https://h/users/{}.json", "ä\\keys" => SlashInSegment, 0, 2;
        "https://h/users/{:comma}", ["1", "../admin"] => SlashInSegment, 0, 2;
        "{}/{}", "s3://bucket", "logs/a" => SlashInSegment, 1, 4;
        "https://h/{}", urlenc::EncodeSet::PATH.display("a/b") => SlashInSegment, 0, 1;
        "file:///{}", "a/b" => SlashInSegment, 0, 1;
        "file:///{}", "a/b\\c" => FileBackslash, 0, 3;
    }
    assert_urls! {
        "https://h/{:text}/{:path}?a={}#{}", "a/b\\", "c/d", "e/f", "g/h" => "https://h/a%2Fb%5C/c/d?a=e%2Ff#g%2Fh";
        "https://h/{}", "a b?#" => "https://h/a%20b%3F%23";
        "amqp://h/{:text}", "/" => "amqp://h/%2F";
        "mailto:{}", "in/box@h" => "mailto:in%2Fbox@h";
        "sms:1&body={}", "a/b" => "sms:1&body=a%2Fb";
        "sqlite:{}", "./a/b.db" => "sqlite:.%2Fa%2Fb.db";
        "{}/{}", "data:,", "a/b" => "data:,/a%2Fb";
    }
    let error = format_url!("https://h/{}", "a/b").unwrap_err().to_string();
    assert!(
        [":path", ":raw", ":text"]
            .iter()
            .all(|modifier| error.contains(modifier)),
        "{error}"
    );
}

#[test]
fn rejects_parent_segment_after_decoding() {
    assert_errors! { format_url:
        "https://h/{:text}/keys", "../admin" => DotSegment, 0, 0;
        "https://h/{:text}", "..\\admin" => DotSegment, 0, 0;
        "https://h/{:text}", "a\\.." => DotSegment, 0, 0;
        "https://h/{:text};v=1", "a/.." => DotSegment, 0, 0;
        "{}/{:segments}", "ftp://h", ["a", "b/../c"] => DotSegment, 1, 0;
        "https://h/{:segments}.", ["a/."] => DotSegment, 0, 0;
        "https://h/{:path}", "a\\..\\b" => DotSegment, 0, 0;
        "https://h/.{:path}", ".\\b" => DotSegment, 0, 0;
        "https://h/{:path}", urlenc::EncodeSet::ALL.display("a\\..\\b") => DotSegment, 0, 0;
        "https://h/.{:text}", "./admin" => DotSegment, 0, 0;
        "https://h/..{:text}", "/admin" => DotSegment, 0, 0;
        "https://h/{:text}..", "a/" => DotSegment, 0, 0;
        "https://h/{}.{:text}", ".", "/admin" => DotSegment, 1, 0;
        "https://h/{}%2e%5cadmin", "." => DotSegment, 0, 0;
        "https://h/a%2f.{}", "." => DotSegment, 0, 0;
        "https://h/{}{:raw}", "..", "%2Fadmin" => DotSegment, 1, 0;
        "https://h/{:raw}{:text}", "..", "/admin" => DotSegment, 1, 0;
        "https://h/..{:comma}%2Fa", [""; 0] => DotSegment, 0, 0;
        "sftp://h/home/{:text}", "../root" => DotSegment, 0, 0;
        "unix:run/{:text}", "../a" => DotSegment, 0, 0;
        "unix:{:raw}{:text}", "", "../a" => DotSegment, 1, 0;
        "unix:{:segments}", ["../a"] => DotSegment, 0, 0;
        "unix:{:path}", "..\\a" => DotSegment, 0, 0;
        "urn:{:text}", ".." => DotSegment, 0, 0;
        "https://h/{:text}", "../ ä" => DotSegment, 0, 0;
        "https://h/{:path}", "a/.." => DotSegment, 0, 0;
        "https://h/{:path}", "012345/." => DotSegment, 0, 0;
        "https://h/{:path}", "0123456789/abcdef/../z" => DotSegment, 0, 0;
        "https://h/{:path}.", "a/." => DotSegment, 0, 0;
        "https://h/{:path}./z", "a/b/." => DotSegment, 0, 0;
        "https://h/{:path}", urlenc::EncodeSet::ALL.display("a/../b") => DotSegment, 0, 0;
    }
    assert_errors! { format_relative_url:
        "/{:text}", "../a" => DotSegment, 0, 0;
        "{:text}", "../a" => DotSegment, 0, 0;
    }
    assert_urls! {
        "https://h/{:text}", "./a..b/.../..c" => "https://h/.%2Fa..b%2F...%2F..c";
        "https://h/a{:text}", ".." => "https://h/a..";
        "https://h/..%2Fa{:text}", " " => "https://h/..%2Fa%20";
        "https://h/..%2Fa{:text}", "/  " => "https://h/..%2Fa%2F%20%20";
        "https://h/a{:text}", "../b" => "https://h/a..%2Fb";
        "https://h/{:path}.json", "a/.." => "https://h/a/...json";
        "https://h/{:text}..{:text}", "a/b", "c/d" => "https://h/a%2Fb..c%2Fd";
        "https://h/..%2F{}%2F..%2F{}%2F..", "a", "b" => "https://h/..%2Fa%2F..%2Fb%2F..";
        "https://h/{:raw}{:text}", "..%2Fa", "b" => "https://h/..%2Fab";
        "https://h/{}{:raw}", "a", "%2F..%2Fb" => "https://h/a%2F..%2Fb";
        "https://h/{}.json/..%2F{:raw}", "a", ".." => "https://h/a.json/..%2F..";
        "unix:{:text}", "../app.sock" => "unix:..%2Fapp.sock";
        "unix:{:text}/app.sock", ".." => "unix:../app.sock";
        "urn:doi:{}", "10.1000/../182" => "urn:doi:10.1000%2F..%2F182";
        "mailto:{}", "../a@h" => "mailto:..%2Fa@h";
    }
}

#[test]
fn only_raw_value_may_be_empty_before_dot_or_colon() {
    assert_errors! { format_url:
        "https://h/users/{}.json", "" => EmptySegment, 0, 0;
        "https://h/{:path}{:raw}.json", "", "" => EmptySegment, 0, 0;
        "{}/{:comma}.json", "x1://h", [""; 0] => EmptySegment, 1, 0;
        "https://h/users/{}%2Ejson", "" => EmptySegment, 0, 0;
        "https://h/users/{}%2ejson", "" => EmptySegment, 0, 0;
        "https://h/users/{}:delete", "" => EmptySegment, 0, 0;
        "https://h/users/{:text}%3Adelete", "" => EmptySegment, 0, 0;
        "https://h/users/{:path}.json", "a/" => EmptySegment, 0, 0;
        "https://h/users/{:path}{:raw}:delete", "a/", "" => EmptySegment, 0, 0;
        "{}{:path}.json", "https://h/users/", "/" => EmptySegment, 1, 0;
    }
    assert_urls! {
        "https://h/tool{}.tar.gz", "" => "https://h/tool.tar.gz";
        "https://h/{:raw}.well-known", "" => "https://h/.well-known";
        "https://h/{}{:text}", "", ".a" => "https://h/.a";
        "https://h/{}-avatar", "" => "https://h/-avatar";
        "https://h/{:raw}:batch", "a/" => "https://h/a/:batch";
        "https://h/{:path}{:text}.json", "a/", "b" => "https://h/a/b.json";
        "https://h/{:path};v=1", "a/" => "https://h/a/;v=1";
        "{}/{:path}.a", "data:,", "a/" => "data:,/a/.a";
    }
}

#[test]
fn rejects_dot_segments_and_empty_segments() {
    assert_errors! { format_url:
        "https://h/{}/{}", ".", "a" => DotSegment, 0, 0;
        "https://h/{}/{}?a", "a", ".." => DotSegment, 1, 0;
        "https://h/%2e%2e{}", "" => DotSegment, 0, 0;
        "https://h/%2e{}#a", "." => DotSegment, 0, 0;
        "https://h/%2E{}%2E/a", "" => DotSegment, 0, 0;
        "https://h/{}{:text}", ".", "." => DotSegment, 1, 0;
        "https://h/{:path}", "a/../b" => DotSegment, 0, 0;
        "https://h/{:path}", "a/b/." => DotSegment, 0, 0;
        "https://h/{:path}.", "a/." => DotSegment, 0, 0;
        "https://h/..{:path}", "/a" => DotSegment, 0, 0;
        "https://h/{:raw}", "a/.%2E/b" => DotSegment, 0, 0;
        "https://h/{:raw}", "%2e%2E?a" => DotSegment, 0, 0;
        "{}{:raw}", "https://h/", "\u{feff}/a/.." => DotSegment, 1, 0;
        "file:///srv/{}", "a/../../etc" => DotSegment, 0, 0;
        "https://h/{}/{}", "", "." => EmptySegment, 0, 0;
        "{}/{:path}/acl", "https://h/b/", "" => EmptySegment, 1, 0;
        "https://h/{:path}", "" => EmptySegment, 0, 0;
        "https://h/u/{};v=1", ".." => DotSegment, 0, 0;
        "https://h/u/.{};v=1", "." => DotSegment, 0, 0;
        "https://h/u/{};v=1", "" => EmptySegment, 0, 0;
        "https://h/r/{}{:raw}", "", "/wiki" => EmptySegment, 0, 0;
        "https://h/{}{:text}", "", "" => EmptySegment, 0, 0;
        "{}{:text}/z", "https://h/", "" => EmptySegment, 1, 0;
        "https://h/{:raw}{:text}", "", "" => EmptySegment, 1, 0;
        "https://h/{}{:raw}", "", "" => EmptySegment, 0, 0;
        "{}{:path}", "https://h/", "" => EmptySegment, 1, 0;
        "jar:file://{:path}", "" => EmptySegment, 0, 0;
        "mailto:{}", "" => EmptySegment, 0, 0;
        "file:///{:path}", "a\\b" => FileBackslash, 0, 1;
    }
    assert_urls! {
        "https://h/../{}/./{:path}/..", "a", "b" => "https://h/../a/./b/..";
        "https://h/{:raw}", "a/%2e%2e%2e/%2f/%3e/b" => "https://h/a/%2e%2e%2e/%2f/%3e/b";
        "https://h/a%2E%2E{}/{:raw}%2E%2Ea", "", "" => "https://h/a%2E%2E/%2E%2Ea";
        "https://h/{:path}/..", "a" => "https://h/a/..";
        "https://h/a;v={};{}/{}.", "..", "", "b" => "https://h/a;v=..;/b.";
        "file:///{:text}/.{}", "a/b", ".." => "file:///a%2Fb/...";
    }
    assert_eq!(
        format_url!("https://h/{:path}", "a/%2e/b").unwrap(),
        "https://h/a/%252e/b"
    );
}

#[test]
fn values_cannot_extend_or_create_host() {
    assert_errors! { format_url:
        "{}.sig", "https://h" => ExtendsHost, 0, 0;
        "{}{:text}", "https://ü@h", "a" => ExtendsHost, 1, 0;
        "{}//a", "db:" => CreatesHost, 0, 0;
        "{}{:text}", "db:", "80" => ExtendsHost, 1, 0;
        "https://h{:raw}", "@other" => ExtendsHost, 0, 0;
        "https://h{:raw}.other", "" => ExtendsHost, 0, 0;
        "{}://{:path}", "s3", "bucket/key" => ExtendsHost, 1, 0;
        "unix://{:path}", "" => ExtendsHost, 0, 0;
        "file://{:path}", "a" => FileRelativePath, 0, 0;
        "file://{:path}", "//a" => FileDoubleSlash, 0, 0;
        "x1:/{:raw}/{}", "", "a" => CreatesHost, 0, 0;
        "x1:{:path}", "//a" => CreatesHost, 0, 0;
        "data:{},a", "//a" => DataMediaType, 0, 0;
        "https://{}//a", "https" => DoubledScheme, 0, 0;
    }
}

#[test]
fn values_cannot_make_relative_url_absolute() {
    assert_same_results! { relative_url, format_relative_url:
        "{:text}/z", "a:b" => "a%3Ab/z";
        "a/{:raw}", "b:c" => "a/b:c";
        "{:path}:cancel", "a:/b" => "a%3A/b:cancel";
        "{:raw}", "a/b:c?d" => "a/b:c?d";
        "{:raw}/a.js", "" => "/a.js";
        "{:raw}/a.js", "/" => "/a.js";
        "{:raw}/a.js", "/app/" => "/app/a.js";
        "{:raw}{:path}", "/app/", "/a" => "/app/a";
        "{:raw}{:raw}", "/app", "&a" => "/app&a";
        "{:path}", "/a:b" => "/a%3Ab";
        "../{}?{}=1#{}", "a", "b", "c" => "../a?b=1#c";
    }
    assert_errors! { format_relative_url:
        "{:raw}", "https://h" => RelativeScheme, 0, 5;
        "a{:raw}{:raw}", "b", "c:d" => RelativeScheme, 1, 1;
        "{:path}:cancel", "a" => RelativeScheme, 0, 0;
        "{:path}", "//h" => RelativeHost, 0, 0;
        "{:raw}//h", "/" => RelativeHost, 0, 0;
        "/{:raw}", "/h" => RelativeHost, 0, 0;
        "{:raw}/z", " a" => Whitespace, 0, 0;
        "{:text}/z", "" => EmptySegment, 0, 0;
    }
}

#[test]
fn rfc_modifiers_keep_path_characters_except_delimiters() {
    assert_urls! {
        "https://h/users/{:rfc_segment}", "@me" => "https://h/users/@me";
        "https://h/{:rfc_segment}.json/{}", "a:b+c!$&'()*,= ;?#ä", "@" => "https://h/a:b+c!$&'()*,=%20%3B%3F%23%C3%A4.json/%40";
        "https://h/{:rfc_segment}/{}", "a", "@" => "https://h/a/%40";
        "https://h/{:rfc_path}?q={}", "@scope/pkg:1;2", "@" => "https://h/@scope/pkg:1%3B2?q=%40";
        "https://h{:rfc_path}/R&D", "/a&b" => "https://h/a%26b/R&D";
        "{}/{:rfc_segment}", "oci://h/app", -1 => "oci://h/app/-1";
        "mailto:{:rfc_segment}", "a+b,c@h" => "mailto:a+b%2Cc@h";
    }
    assert_same_results! { relative_url, format_relative_url:
        "{:rfc_path}", "a:b/c:d" => "a%3Ab/c%3Ad";
        "./{:rfc_segment}", "a:b" => "./a:b";
    }
    assert_errors! { format_url:
        "https://h/{:rfc_segment}", "7/keys" => SlashInSegment, 0, 1;
        "https://h/{:rfc_segment}", ".." => DotSegment, 0, 0;
        "https://h/{:rfc_path}", "a/../b" => DotSegment, 0, 0;
    }
}
