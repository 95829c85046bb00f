use urlenc::format_url;

fn main() {
    let (page, file, names) = (Some(1), std::path::Path::new("a"), vec!["a"]);
    format_url!("https://example.com/{}", page);
    format_url!("https://example.com/?file={}", file);
    format_url!("https://example.com/?id={}", names);
    format_url!("https://example.com/{:comma}", "a");
    format_url!("https://example.com/?a={:comma}", page);
    format_url!("https://example.com/?{:pairs}", names);
    format_url!("https://example.com/?id={:any}", "1".parse::<u8>());
    format_url!("https://example.com/{missing}");
    format_url!("https://example.com/?{:raw}={}", "a=1&b", page);
    format_url!("https://example.com/{}", PercentEncode);
    format_url!("https://example.com/?id={:each}", [PercentEncode]);
    urlenc::format_form!(id = names);
    urlenc::form_encode([("id", vec![1, 2])]);
}

struct PercentEncode;

impl Iterator for PercentEncode {
    type Item = &'static str;

    fn next(&mut self) -> Option<&'static str> {
        None
    }
}

impl std::fmt::Display for PercentEncode {
    fn fmt(&self, _: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Ok(())
    }
}
