//! Fuzzes a subset of the exhaustive test's templates with two arbitrary values and each base URL.
#![no_main]

use urlenc::format_url;
use urlenc_system::template::space::BASE_URLS;
use urlenc_system::template::{Call, Value};

libfuzzer_sys::fuzz_target!(|input: (u8, &str, &str)| {
    let (base_index, first, second) = input;
    let base = BASE_URLS[usize::from(base_index) % BASE_URLS.len()];
    let [first_value, second_value] = [first, second].map(|text| Value {
        text,
        is_none: false,
    });
    macro_rules! check {
        ($($before:literal $first_value:literal $second_value:literal $after:literal;)*) => {$(
            let url = format_url!(
                concat!("{}", $before, "{:", $first_value, "}{:", $second_value, "}", $after),
                base, first, second
            );
            if let Ok(url) = url {
                let (before, placeholders) = (&format!("{base}{}", $before), &[($first_value, first_value), ($second_value, second_value)]);
                Call { before, placeholders, after: $after }.check_url(&url);
            }
        )*};
    }
    check! {
        "/" "text" "text" "/z";
        "/" "path" "raw" "/z";
        "/." "raw" "path" ";k=1";
        "," "text" "path" "";
        "?body=" "text" "path" "";
        "?k=" "raw" "text" "&z";
        "#/r?k=" "path" "raw" "";
        "/" "" "text" "%2Fz";
        "/" "text" "path" ":z";
    }

    // Placeholders in the authority or at the start of the path cannot follow a base URL.
    macro_rules! check_start {
        ($($before:literal $modifier:literal $after:literal;)*) => {$(
            if let Ok(url) = format_url!(concat!($before, "{:", $modifier, "}", $after), first) {
                Call { before: $before, placeholders: &[($modifier, first_value)], after: $after }.check_url(&url);
            }
        )*};
    }
    check_start! {
        "https://h-" "text" "/z";
        "https://h.a" "text" ".b/z";
        "https://" "" ".h/z";
        "sqlite:" "" ".db";
        "sqlite://" "" "/z";
        "sqlite://u:" "" "@h/z";
    }
});
