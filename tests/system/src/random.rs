//! Generates random edge-case text for the validation rules.

use fastrand::Rng;

/// A comma-separated list of edge-case substrings.
pub const EDGE_CASES: &str = "/,/,//,.,.,..,%2e,%2E,?,#,&,=,+, ,:,@,;,%,%41,%2F,\\,|,[,],{,},\",ä,ÿ,🦀,\n,\r,\u{200b},\u{feff},&amp;,-,_,~,0,80,65536,0x,http,C:,::1,xn--,a,b,a,b,user,x.example";

/// A comma-separated list of URL prefixes.
pub const URL_PREFIXES: &str = "https://,https://h.example,https://h.example/,http://u:p@h:80/,ws://[::1],ftp://1.2.3.,file:,file://,file:///,data:,mailto:,tel:,foo:,foo:/,foo://,foo://h/,jdbc:x://,";

/// Returns a random number generator seeded with `URLENC_SEED`, which defaults to 1. Prints the
/// seed, so that it appears in the output of a failed test.
pub fn create_seeded_rng() -> Rng {
    let seed = std::env::var("URLENC_SEED").map_or(1, |seed| seed.parse().unwrap());
    println!("URLENC_SEED={seed}");
    Rng::with_seed(seed)
}

/// Returns a random item of the comma-separated list `items`.
pub fn choose_item<'a>(rng: &mut Rng, items: &'a str) -> &'a str {
    rng.choice(items.split(',').collect::<Vec<_>>()).unwrap()
}

/// Returns a concatenation of up to `max_count` random substrings, each an item of `EDGE_CASES` or
/// a comma.
pub fn generate_edge_case_text(rng: &mut Rng, max_count: usize) -> String {
    (0..rng.usize(..=max_count))
        .map(|_| {
            if rng.u8(..40) == 0 {
                ","
            } else {
                choose_item(rng, EDGE_CASES)
            }
        })
        .collect()
}
