//! Tests values from `EncodeSet::display`, which supply a custom encode set.

use std::fmt::Display;

use urlenc::{EncodeSet, ErrorKind, format_relative_url, format_url};

/// A set that leaves every permitted character unencoded.
const PERMISSIVE: EncodeSet = EncodeSet::RFC_QUERY.keep("\"#<>[\\]^`{|}");

#[test]
fn placeholder_encodes_original_bytes_with_custom_set() {
    let form = EncodeSet::FORM.display(b"a b+~*\xFF");
    assert_urls! {
        "/{form}?a={}&b={:each}", Some(&form), [form] => "/a%20b%2B%7E*%FF?a=a%20b%2B%7E*%FF&b=a%20b%2B%7E*%FF";
        "?{:pairs}", [(PERMISSIVE.display("a=:"), Some(PERMISSIVE.display("b=:")))] => "?a%3D:=b=:";
        "/{:text}", EncodeSet::UNRESERVED.keep("@").display("@team/tool") => "/@team%2Ftool";
        "/{:path}", EncodeSet::UNRESERVED.keep("@").display("@team/tool") => "/@team/tool";
        "/{:raw}", EncodeSet::PATH.display("a/b c%41") => "/a/b%20c%2541";
    }
    assert_errors! { "/{}", EncodeSet::ALL.display("..") => DotSegment; }
}

#[test]
fn component_delimiters_override_custom_set() {
    let all = PERMISSIVE.display(":@/?#;&+=,");
    assert_urls! {
        "/{all:text}" => "/:@%2F%3F%23%3B&+=,";
        "/{all:path}" => "/:@/%3F%23%3B&+=,";
        "/{:comma}", [PERMISSIVE.display(":@?#;&+=,")] => "/:@%3F%23%3B&+=%2C";
        "?{all}={all}" => "?:@/?%23%3B%26%2B%3D,=:@/?%23%3B%26%2B=,";
        "?{:comma}={:comma}", [all], [all] => "?:@/?%23%3B%26%2B%3D%2C=:@/?%23%3B%26%2B=%2C";
        "#{all}" => "#:@/?%23;&+=,";
        "#{all}?a={all}" => "#:@/%3F%23;&+=,?a=:@/?%23%3B%26%2B=,";
        "{:text}/{}", PERMISSIVE.display("a:"), PERMISSIVE.display("b:") => "a%3A/b:";
        "{:path}", PERMISSIVE.display("a:/b:") => "a%3A/b%3A";
        "#a={all}&b" => "#a=:@/?%23;%26+=,&b";
        "/{:text}", PERMISSIVE.display("\"<>[\\]^`{|}") => "/%22%3C%3E%5B%5C%5D%5E%60%7B%7C%7D";
    }
    assert_eq!(
        format_url!("x1://{all}@{all:text}").unwrap(),
        "x1://%3A%40%2F%3F%23;&+=,@%3A%40%2F%3F%23;&+=,"
    );
    assert_eq!(
        format_url!("mailto:{all}").unwrap(),
        "mailto::@%2F%3F%23%3B&+=%2C"
    );
    assert_eq!(
        format_url!("data:,{:comma}", [all]).unwrap(),
        "data:,:@/?%23;&+=%2C"
    );
    assert_eq!(
        format_url!("tel:{}", EncodeSet::ALL.display("+1 2")).unwrap(),
        "tel:+%31-%32"
    );
}

#[test]
fn type_erased_encoded_value_is_encoded_again() {
    fn format_generic_value(value: impl Display) -> String {
        format_relative_url!("?a={value}").unwrap()
    }
    let value = EncodeSet::PATH.display("/a?b");
    assert_eq!(format_generic_value(value), "?a=%2Fa%253Fb");
    assert_urls! { "?a={}&b={}", format_args!("{value}"), format_args!("{value}{}", "") => "?a=%2Fa%253Fb&b=%2Fa%253Fb"; }
}

#[test]
fn rfc_modifiers_accept_every_value_type() {
    fn format_generic_value(file_path: impl Display) -> String {
        format_relative_url!("/{file_path:rfc_segment}").unwrap()
    }
    assert_eq!(format_generic_value("sha256:9f 86"), "/sha256:9f%2086");
    assert_urls! {
        "/{:rfc_segment}/{:rfc_path}", "@".to_owned(), Box::<str>::from("@/+") => "/@/@/+";
        "/{:rfc_segment}/{:rfc_segment}", '@', format_args!("{}:{}", 1, 2) => "/@/1:2";
        "/{:rfc_path}", &EncodeSet::ALL.display(b"a@/\xFF") => "/a@/%FF";
    }
}
