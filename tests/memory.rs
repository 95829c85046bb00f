//! Tests large inputs under an allocator with a memory limit. This binary contains only one test,
//! because the limit applies to all threads.
#![cfg(feature = "alloc")]

use std::alloc::System;
use std::fmt::{self, Display};

use cap::Cap;
use urlenc::{EncodeSet, Error, ErrorKind, format_form, format_relative_url, format_url};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Runs `operation` with a limit of `bytes` additional heap bytes. Exceeding the limit aborts the
/// test.
fn run_with_memory_limit<T>(bytes: usize, operation: impl FnOnce() -> T) -> T {
    HEAP.set_limit(HEAP.allocated() + bytes).unwrap();
    let result = operation();
    HEAP.set_limit(usize::MAX).unwrap();
    result
}

/// A `Display` value that writes its prefix and then unbounded output.
struct InfiniteDisplay(&'static str);

impl Display for InfiniteDisplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)?;
        loop {
            f.write_str("aaaaaaa")?;
        }
    }
}

#[test]
fn peak_memory_is_bounded_by_result_length() {
    let calls: [fn(&str) -> String; 10] = [
        |text| urlenc::percent_encode(text).into(),
        |text| {
            let mut out = String::new();
            EncodeSet::PATH.encode_into(text, &mut out);
            out
        },
        |text| urlenc::form_encode([("a", text)]),
        |text| format_form!(a = text, b = 1),
        |text| format_url!("data:,{text}").unwrap(),
        |text| format_url!("data:;base64,{text:base64}").unwrap(),
        |text| format_url!("mailto:?body={text}&a=1").unwrap(),
        |text| format_url!("x1://h/{text:path}/a").unwrap(),
        |text| format_relative_url!("{:comma}", text.split('/')).unwrap(),
        |text| format_relative_url!("?a={:each}", text.split('/')).unwrap(),
    ];
    let clean = "a".repeat(999) + "/";
    for piece in [&clean, "ä\nö /", "\n"] {
        let text = piece.repeat((2 << 20) / piece.len()) + "a";
        for call in calls {
            let expected = call(&text);
            assert!(run_with_memory_limit(2 * expected.len(), || call(&text)) == expected);
        }
    }
    let url = format!("x1:{} a", clean.repeat(2_000));
    run_with_memory_limit(2 * url.len(), || urlenc::encode_url(&url).unwrap());
    run_with_memory_limit(2 * url.len(), || format_url!("{url}/a").unwrap());

    let url = format!("https://h/{}", clean.repeat(2_000));
    let calls: [&dyn Fn() -> Result<String, Error>; 7] = [
        &|| urlenc::encode_url(&url).map(String::from),
        &|| format_url!("{url}/a"),
        &|| format_url!("{}/a", format_args!("{url}")),
        &|| format_url!("https://h/?a={url}"),
        &|| format_url!("https://h/{}", InfiniteDisplay("")),
        &|| format_url!("{}?a={}", "ws://h", InfiniteDisplay("")),
        &|| format_url!("{}/{}", InfiniteDisplay(" HTTP://h/"), InfiniteDisplay("")),
    ];
    for call in calls {
        assert_eq!(
            run_with_memory_limit(200_000, call).unwrap_err().kind(),
            ErrorKind::TooLong
        );
    }
}
