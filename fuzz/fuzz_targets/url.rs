//! Fuzzes `encode_url` and `encode_relative_url` with arbitrary text.
#![no_main]

use urlenc_system::url;

libfuzzer_sys::fuzz_target!(|source: &str| {
    url::check_absolute_url(source);
    url::check_relative_url(source);
});
