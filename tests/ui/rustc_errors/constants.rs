use urlenc::{EncodeSet, encode, url};

const DATABASE: &str = "postgres://app:secret@db:99999/app";
const DOTS: &str = "..";
const KEY: &str = "secret\n";
const REPO: &str = "team/app";
const RATIO: f32 = 0.5;

fn main() {
    url!(DATABASE);
    url!("https://example.com/{DOTS}/a");
    url!("https://example.com/{}", RATIO);
    encode!("a", EncodeSet::PATH.keep("%"));
    encode!([0_u8; 384 * 1024 + 1]);
    url!("https://example.com/?key={KEY}");
    url!("https://example.com/?key={}", const { "\u{feff}key" });
    url!("https://example.com/repos/{REPO}");
    encode!();
}
