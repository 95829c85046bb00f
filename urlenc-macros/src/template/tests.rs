//! Tests the template compiler on random templates, most of which are invalid. rustc would report a
//! panic in the template compiler only as "proc macro panicked".

use fastrand::Rng;
use quote::quote;
use urlenc_core::__private::compiler::Reference;

use super::ir::{Phase, Template};
use crate::args::{Literal, split_arguments};

const STARTS: &str = "|{a}|{a}://|https://|https://h|x1://|x1:|file:|file://|data:|mailto:|tel:|sqlite:|git+|\u{feff}";
const PIECES: &str = "{a}|{a}|{a:text}|{a:path}|{a:raw}|{a:comma}|{a:segments}|{a:each}|{a:pairs}|{url}|{encoded}|\
                      /|/|/|?|?k=|&k=|&|#|.|:|@|;|,|=|[|]|a|1| |ä|%2e|%|{{|}}|{|\n";

#[test]
fn random_templates_compile_or_fail_without_panic() {
    let seed = std::env::var("URLENC_SEED").map_or(1, |seed| seed.parse().unwrap());
    println!("URLENC_SEED={seed}");
    let mut rng = Rng::with_seed(seed);
    let mut compiled_count = 0;
    for _ in 0..30_000 {
        let mut choose_piece =
            |pieces: &'static str| rng.choice(pieces.split('|').collect::<Vec<_>>()).unwrap();
        let text = [
            choose_piece(STARTS),
            choose_piece(PIECES),
            choose_piece(PIECES),
            choose_piece(PIECES),
            choose_piece(PIECES),
        ]
        .concat();
        let reference = if rng.u8(..4) == 0 {
            Reference::Relative
        } else {
            Reference::Absolute
        };
        let Ok(Some(Literal::Str(literal))) = split_arguments(quote!(#text)).unwrap()[0]
            .value
            .parse_literal()
        else {
            unreachable!("a string literal is text");
        };
        let span = literal.find_span_at(0);
        compiled_count += usize::from(
            Template::compile(literal, span, Vec::new(), reference, Phase::Runtime).is_ok(),
        );
    }
    assert!(
        compiled_count > 1_000,
        "too few templates compiled: {compiled_count}"
    );
}
