//! Fuzzes decoding and encoding with arbitrary bytes.
#![no_main]

use urlenc_system::codec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    codec::check_decoding(bytes);
    codec::check_encoding(bytes);
});
