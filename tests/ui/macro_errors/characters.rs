use urlenc::url;

fn main() {
    url!("");
    url!(" https://example.com");
    url!("https://example.com/\u{a0}");
    url!("https://example.com/a\n    /b");
    url!("https://example.com/a\u{200b}b");
    url!("https://example.com/100%");
    url!(r"https://example.com\a");
}
