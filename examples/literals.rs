//! Percent-encodes human-readable URL literals at compile time.

use urlenc::{encode, form, url};

const ARTICLE: &str = url!("https://fi.wikipedia.org/wiki/Jyväskylä#Väestö");
const SEARCH: &str = url!("https://example.com/search?q={}", "c++ & rust");
const FEEDBACK: &str = url!("mailto:{}?subject={}", "team@example.com", "Bug: 100% CPU");
const DISPOSITION: &str = concat!("attachment; filename*=UTF-8''", encode!("€ rates.csv"));
const TOKEN_REQUEST: &str = form!(grant_type = "client_credentials", scope = "read write");

fn main() {
    for text in [ARTICLE, SEARCH, FEEDBACK, DISPOSITION, TOKEN_REQUEST] {
        println!("{text}");
    }
}
