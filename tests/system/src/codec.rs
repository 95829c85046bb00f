//! Checks encoding and decoding against percent-encoding, form_urlencoded and naive loops.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode, percent_encode};
use urlenc::{EncodeSet, ErrorKind};

const UNRESERVED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// Asserts that every encoding API matches the reference implementations on `bytes`, and that the
/// output round-trips.
pub fn check_encoding(bytes: &[u8]) {
    let expectations = [
        (
            &EncodeSet::UNRESERVED,
            percent_encode(bytes, UNRESERVED).to_string(),
        ),
        (
            &EncodeSet::PATH,
            percent_encode(bytes, const { &UNRESERVED.remove(b'/') }).to_string(),
        ),
        (
            &EncodeSet::ALL,
            bytes.iter().map(|byte| format!("%{byte:02X}")).collect(),
        ),
        (
            &EncodeSet::FORM,
            form_urlencoded::byte_serialize(bytes).collect(),
        ),
    ];
    for (set, expected) in expectations {
        let mut appended = String::new();
        set.encode_into(bytes, &mut appended);
        assert_eq!(appended, expected);
        assert_eq!(set.encode(bytes), expected);
        assert_eq!(set.display(bytes).to_string(), expected);
        assert_eq!(
            urlenc::percent_decode_bytes(expected.replace('+', " ").as_bytes()).unwrap(),
            bytes
        );
    }

    let text = String::from_utf8_lossy(bytes);
    let pairs: Vec<_> = text
        .split('\n')
        .map(|line| line.split_once(':').unwrap_or((line, "")))
        .collect();
    let form = urlenc::form_encode(&pairs);
    assert_eq!(
        form,
        form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&pairs)
            .finish()
    );
    assert!(
        urlenc::form_decode_lossy(&form).eq(pairs
            .iter()
            .map(|&(name, value)| (name.into(), value.into())))
    );
}

/// Asserts that every decoder matches the reference implementations on `bytes`, and that the strict
/// decoders reject exactly the malformed inputs.
pub fn check_decoding(bytes: &[u8]) {
    assert!(urlenc::form_decode_lossy(bytes).eq(form_urlencoded::parse(bytes)));
    let is_invalid_escape = |index: &usize| {
        bytes[*index] == b'%'
            && !bytes
                .get(index + 1..index + 3)
                .is_some_and(|digits| digits.iter().all(u8::is_ascii_hexdigit))
    };
    let expected = match (0..bytes.len()).find(is_invalid_escape) {
        Some(offset) => Err((ErrorKind::InvalidEscape, offset)),
        None => Ok(percent_decode(bytes).collect::<Vec<u8>>()),
    };
    let decoded = urlenc::percent_decode_bytes(bytes).map(Vec::from);
    assert_eq!(
        decoded.map_err(|error| (error.kind(), error.offset())),
        expected,
        "{bytes:?}"
    );

    let Ok(text) = str::from_utf8(bytes) else {
        return;
    };
    let expected = expected
        .ok()
        .and_then(|decoded| String::from_utf8(decoded).ok());
    assert_eq!(
        urlenc::percent_decode(text).ok().map(String::from),
        expected,
        "{text:?}"
    );
    assert_eq!(
        urlenc::percent_decode_lossy(text),
        percent_decode(bytes).decode_utf8_lossy()
    );
    assert!(
        urlenc::form_decode_lossy(text).eq(form_urlencoded::parse(bytes)),
        "{text:?}"
    );
}
