use urlenc::{parsed_url, url};

fn main() {
    url!("https://example。com");
    url!("https://①.example");
    url!("https://a\u{200d}b.example");
    url!("https://bücher.example:99999");
    url!("https://bü{}.example", 1);
    url!("https://a\u{fe0f}b.example");
    parsed_url!("https://xn--a.example/");
    urlenc::format_parsed_url!("https://xn--a.example/{}", 1);
    parsed_url!("https://xn--a.example/{NAME}");
    parsed_url!("https://{NAME}.مثال.example/");
}
