//! Tests every byte with every encode set, in macro expansion, in const evaluation and at run time.

use urlenc::{EncodeSet, encode};

const ALPHANUMERIC: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

const EVERY_BYTE: [u8; 256] = {
    let (mut bytes, mut index) = ([0; 256], 0);
    while index < 256 {
        bytes[index] = index as u8;
        index += 1;
    }
    bytes
};

macro_rules! encode_every_byte {
    ($($set:tt)*) => {
        encode!(
            b"\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0A\x0B\x0C\x0D\x0E\x0F\
              \x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1A\x1B\x1C\x1D\x1E\x1F\
              \x20\x21\x22\x23\x24\x25\x26\x27\x28\x29\x2A\x2B\x2C\x2D\x2E\x2F\
              \x30\x31\x32\x33\x34\x35\x36\x37\x38\x39\x3A\x3B\x3C\x3D\x3E\x3F\
              \x40\x41\x42\x43\x44\x45\x46\x47\x48\x49\x4A\x4B\x4C\x4D\x4E\x4F\
              \x50\x51\x52\x53\x54\x55\x56\x57\x58\x59\x5A\x5B\x5C\x5D\x5E\x5F\
              \x60\x61\x62\x63\x64\x65\x66\x67\x68\x69\x6A\x6B\x6C\x6D\x6E\x6F\
              \x70\x71\x72\x73\x74\x75\x76\x77\x78\x79\x7A\x7B\x7C\x7D\x7E\x7F\
              \x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\
              \x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\
              \xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\
              \xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\
              \xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\
              \xD0\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF\
              \xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\
              \xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF",
            $($set)*
        )
    };
}

fn encode_with_reference_model(kept: &str, space: &str) -> String {
    let encode_byte = |byte: u8| match char::from(byte) {
        ' ' => space.to_owned(),
        character if kept.contains(character) => character.to_string(),
        _ => format!("%{byte:02X}"),
    };
    EVERY_BYTE.map(encode_byte).concat()
}

#[test]
fn predefined_sets_keep_documented_characters() {
    macro_rules! assert_set_keeps {
        ($name:ident, $set:ident, $kept:expr, $space:literal) => {
            let expected = encode_with_reference_model($kept, $space);
            assert_eq!(encode_every_byte!($name), expected);
            assert_eq!(encode!(EVERY_BYTE, $name), expected);
            assert_eq!(encode_every_byte!(EncodeSet::$set), expected);
            assert_eq!(EncodeSet::$set.display(&EVERY_BYTE).to_string(), expected);
        };
    }
    let add_alphanumerics = |marks: &str| format!("{ALPHANUMERIC}{marks}");
    assert_set_keeps!(unreserved, UNRESERVED, &add_alphanumerics("-._~"), "%20");
    assert_set_keeps!(path, PATH, &add_alphanumerics("-._~/"), "%20");
    assert_set_keeps!(form, FORM, &add_alphanumerics("*-._"), "+");
    assert_set_keeps!(all, ALL, "", "%20");
    assert_set_keeps!(
        rfc_userinfo,
        RFC_USERINFO,
        &add_alphanumerics("-._~!$&'()*+,;=:"),
        "%20"
    );
    assert_set_keeps!(
        rfc_segment,
        RFC_SEGMENT,
        &add_alphanumerics("-._~!$&'()*+,;=:@"),
        "%20"
    );
    assert_set_keeps!(
        rfc_path,
        RFC_PATH,
        &add_alphanumerics("-._~!$&'()*+,;=:@/"),
        "%20"
    );
    assert_set_keeps!(
        rfc_query,
        RFC_QUERY,
        &add_alphanumerics("-._~!$&'()*+,;=:@/?"),
        "%20"
    );
    assert_set_keeps!(
        rfc_fragment,
        RFC_FRAGMENT,
        &add_alphanumerics("-._~!$&'()*+,;=:@/?"),
        "%20"
    );
}

#[test]
fn default_set_keeps_unreserved_characters() {
    assert_eq!(encode_every_byte!(), encode_every_byte!(unreserved));
    assert_eq!(encode_every_byte!().matches('%').count(), 256 - 66);
}

#[test]
fn adjustments_apply_in_order() {
    const MARKS: &str = ":@";
    let expected = encode_with_reference_model(&format!("{ALPHANUMERIC}-._/:"), "%20");
    assert_eq!(
        encode_every_byte!(path, keep = ":@", escape = "~@"),
        expected
    );
    assert_eq!(
        encode_every_byte!(path, keep = MARKS, escape = "~@"),
        expected
    );
    assert_eq!(
        encode_every_byte!(EncodeSet::PATH.keep(MARKS), escape = "~@"),
        expected
    );
}

#[test]
fn documented_ascii_table_matches_sets() {
    let sets = [
        EncodeSet::UNRESERVED,
        EncodeSet::PATH,
        EncodeSet::FORM,
        EncodeSet::RFC_USERINFO,
        EncodeSet::RFC_SEGMENT,
        EncodeSet::RFC_PATH,
        EncodeSet::RFC_QUERY,
    ];
    let format_row = |byte: u8| {
        let name = match byte {
            b' ' => "space".to_owned(),
            b'`' => "`` ` ``".to_owned(),
            b'|' => r"`\|`".to_owned(),
            _ => format!("`{}`", char::from(byte)),
        };
        let escape = EncodeSet::ALL.display(&[byte]).to_string();
        let cells = sets.map(|set| match set.display(&[byte]).to_string() {
            encoding if encoding == escape => String::new(),
            encoding if encoding.as_bytes() == [byte] => "kept".to_owned(),
            encoding => format!("`{encoding}`"),
        });
        format!("| {name} | `{escape}` | {} |", cells.join(" | "))
    };
    let table: Vec<_> = (b' '..=b'~')
        .filter(|byte| !byte.is_ascii_alphanumeric())
        .map(format_row)
        .collect();
    let documented = include_str!("../docs/sets.md")
        .lines()
        .skip_while(|line| !line.starts_with("| space |"));
    assert!(
        documented.take(table.len()).eq(&table),
        "the rows should be:\n{}",
        table.join("\n")
    );
}
