use urlenc::url;

fn main() {
    url!(concat!("https://example.com/päivä/день/日本語/🦀/", "100%"));
    url!(concat!("https://example.com/e\u{301}/\u{645}/", "100%"));
    url!(concat!("https://example.com/a/rather/long/path", "https://example.com/a/rather/long/path", "/100%/", "https://example.com/a/rather/long/path"));
}
