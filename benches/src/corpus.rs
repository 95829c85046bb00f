//! Loads real text from `../shared/corpus`, relative to the repository root.

use std::fs;

use fastrand::Rng;

/// The input categories. A page is 60 sentences, and `random` is generated as a worst case.
pub const KINDS: [&str; 15] = [
    "ids",
    "links",
    "names-en",
    "names-fi",
    "names-ru",
    "names-ja",
    "sentences-en",
    "sentences-fi",
    "sentences-ru",
    "sentences-ja",
    "pages-en",
    "pages-fi",
    "pages-ru",
    "pages-ja",
    "random",
];

/// Returns a random number generator with a fixed seed.
pub fn create_seeded_rng() -> Rng {
    Rng::with_seed(1)
}

/// Returns inputs of category `kind`, sampled randomly so that the branch predictor cannot learn
/// their order.
pub fn load_inputs(kind: &str) -> Vec<String> {
    let mut rng = create_seeded_rng();
    if kind == "random" {
        let characters = ['a', 'b', 'c', ' ', '/', 'ä', '語'];
        let mut generate_text = |_| {
            (0..rng.usize(1..100))
                .map(|_| characters[rng.usize(..7)])
                .collect()
        };
        return (0..8192).map(&mut generate_text).collect();
    }
    let lines = read_lines(&kind.replace("pages", "sentences"));
    let (count, joined) = if kind.starts_with("pages") {
        (128, 60)
    } else {
        (8192, 1)
    };
    let mut generate_input = |_| {
        (0..joined)
            .map(|_| &*lines[rng.usize(..lines.len())])
            .collect::<Vec<_>>()
            .join(" ")
    };
    (0..count).map(&mut generate_input).collect()
}

/// Returns every second line of the corpus file `name`. `HALF=tune` selects the tuning set, and the
/// default is the other half, which the published results use.
fn read_lines(name: &str) -> Vec<String> {
    let path = format!(
        "{}/../../shared/corpus/{name}.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let is_tuning = std::env::var("HALF").is_ok_and(|half| half == "tune");
    text.lines()
        .skip(usize::from(!is_tuning))
        .step_by(2)
        .map(String::from)
        .collect()
}

/// Returns a string of two to nine lowercase letters drawn from `rng`.
pub fn generate_word(rng: &mut Rng) -> String {
    (0..rng.u8(2..10)).map(|_| rng.lowercase()).collect()
}
