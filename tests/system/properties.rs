//! Property tests on generated input. `URLENC_SEED` seeds the generator, so failures are
//! reproducible.

use std::net::Ipv6Addr;

use urlenc_system::random::{
    EDGE_CASES, URL_PREFIXES, choose_item, create_seeded_rng, generate_edge_case_text,
};
use urlenc_system::{codec, url};

#[test]
fn codec_matches_reference_crates_at_every_length_and_alignment() {
    let mut rng = create_seeded_rng();
    let alphabets = [
        "a,b,Z,9,-,_,.",
        "a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,a,%20, ,+",
        "%D0%B0,%e2%82%ac,%41",
        "%C3,%A4,%,%4,a,+,&,=,ä",
        EDGE_CASES,
    ];
    for alphabet in alphabets {
        for len in (0..300).chain([511, 512, 513, 1000, 5000]) {
            let text: String = (0..len + 16)
                .map(|_| choose_item(&mut rng, alphabet))
                .collect();
            for start in 0..if len < 300 { 8 } else { 16 } {
                let bytes = &text.as_bytes()[start..start + len];
                codec::check_encoding(bytes);
                codec::check_decoding(bytes);
            }
        }
    }
    for len in 0..500 {
        codec::check_encoding(&(0..len).map(|_| rng.u8(..)).collect::<Vec<_>>());
    }
}

#[test]
fn accepted_urls_satisfy_invariants() {
    let mut rng = create_seeded_rng();
    let (mut absolute, mut relative) = (0, 0);
    for _ in 0..20_000 {
        let (start, rest) = (
            choose_item(&mut rng, URL_PREFIXES),
            generate_edge_case_text(&mut rng, 7),
        );
        absolute += usize::from(url::check_absolute_url(&format!("{start}{rest}")).is_some());
        relative += usize::from(url::check_relative_url(&rest).is_some());
    }
    assert!(
        absolute > 4_000 && relative > 4_000,
        "too few were accepted: {absolute}, {relative}"
    );
}

#[test]
fn drive_letter_segment_is_encoded_outside_file_scheme() {
    assert_eq!(
        url::check_relative_url("t|/|b/../..").unwrap(),
        "t%7C/%7Cb/../.."
    );
}

#[test]
fn ipv6_validation_matches_std() {
    let mut rng = create_seeded_rng();
    let mut accepted = 0;
    for _ in 0..20_000 {
        let pieces = "1:,1:,1:,ab:,0F0f:,:,::,1,1,12345,1.2.3.4,1.2.3.04,256.0.0.1";
        let address: String = (0..rng.usize(..10))
            .map(|_| choose_item(&mut rng, pieces))
            .collect();
        let is_accepted = urlenc::encode_url(&format!("http://[{address}]")).is_ok();
        assert_eq!(
            is_accepted,
            address.parse::<Ipv6Addr>().is_ok(),
            "{address}"
        );
        accepted += usize::from(is_accepted);
    }
    assert!(accepted > 300, "too few were accepted: {accepted}");
}
