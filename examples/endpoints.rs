//! Concatenates and validates the endpoint URLs of an API client at compile time.
//!
//! Build with `API_URL=https://staging.example.com/v2` to change the base URL of every endpoint. An
//! invalid `API_URL` is a compile error.

use urlenc::{Parts, url};

const API: &str = url!(match option_env!("API_URL") {
    Some(url) => url,
    None => "https://api.example.com/v1",
});
const TEAM: &str = "R&D Oulu";
const PAGE_SIZE: u32 = 50;

const MEMBERS: &str = url!("{API}/teams/{TEAM}/members?limit={PAGE_SIZE}");
const UPDATES: &str = url!("{API}/updates?since={}", env!("CARGO_PKG_VERSION"));
const HOST: Option<&str> = match Parts::parse(API) {
    Ok(parts) => parts.host(),
    Err(_) => None,
};

fn main() {
    println!("{MEMBERS}\n{UPDATES}\nall on {}", HOST.unwrap_or("no host"));
}
