//! Tests that the direct path and the general writer produce the same result.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use super::builder::{Builder, PlaceholderInfo};
use crate::EncodeSet;
use crate::syntax::scheme::Scheme;
use crate::writer::NextDelimiter::{End, Other, QueryOrFragment, Slash};
use crate::writer::op::operations::{
    BaseBeforeQuery, BaseBeforeSlash, Copy, Encode, EndAuthority, EndSegment, Pair, Path, Segment,
    StartQuery, StrictSegment,
};

type RunSteps = fn(&mut Builder<true>, &str);

/// Returns every concatenation of at most `max_count` of `pieces`.
fn generate_strings(pieces: &[&str], max_count: usize) -> Vec<String> {
    let mut strings = vec![String::new()];
    for _ in 0..max_count {
        let append_each = |text: String| pieces.iter().map(move |piece| format!("{text}{piece}"));
        strings = strings.into_iter().flat_map(append_each).collect();
        strings.push(String::new());
    }
    strings
}

/// Returns short values, values with a dot or a slash at each offset of two blocks, and values
/// around the direct path's length limit.
fn generate_values() -> Vec<String> {
    let mut values = generate_strings(&["a", ".", "/", "\\", "%2e", "ä"], 4);
    for offset in 0..18 {
        for (infix, suffix_len) in ["/../", "/./", "\\..\\", "/", "\\", " "]
            .into_iter()
            .zip(0..)
        {
            let (prefix, suffix) = ("a".repeat(offset), "b".repeat(suffix_len * 3 + 1));
            values.push(format!("{prefix}{infix}{suffix}"));
        }
    }
    for len in [64, 65, 256, 257] {
        values.extend(["a".repeat(len), " ".repeat(len)]);
    }
    values
}

/// Asserts that `run_steps` produces the same result for each of `values` on both paths. Returns
/// the number of values that completed on the direct path.
fn assert_same_results(scheme: Scheme, values: &[String], run_steps: RunSteps) -> usize {
    let mut direct_count = 0;
    for value in values {
        // With a `capacity` of 12, the literal text does not fit in the output.
        for capacity in [12, 256] {
            let mut direct = Builder::with_capacity(scheme, capacity);
            let mut general = Builder::new(scheme);
            run_steps(&mut direct, value);
            run_steps(&mut general, value);
            direct_count += usize::from(capacity == 256 && direct.buffer.is_none());
            let names = &["first", "second"];
            assert_eq!(direct.finish(names), general.finish(names), "{value:?}");
        }
    }
    direct_count
}

#[test]
fn direct_path_matches_general_writer_for_values() {
    let templates: [RunSteps; 5] = [
        |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Copy>("/");
            url.write_value::<StrictSegment>(PlaceholderInfo(0, Slash), &value, "");
            url.append_literal::<Copy>("/issues");
            url.append_literal::<Pair>("k=");
            url.write_value::<Encode>(PlaceholderInfo(1, Other), &value, "");
            url.append_literal::<Pair>("z");
        },
        |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Copy>("/");
            url.write_value::<Segment>(PlaceholderInfo(0, End), &value, "");
        },
        |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Copy>("/");
            url.write_value::<Path>(PlaceholderInfo(0, QueryOrFragment), &value, "");
            url.append_literal::<EndSegment>("");
            url.append_literal::<Pair>("z");
        },
        |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Copy>("/");
            let value = EncodeSet::ALL.display(value);
            url.write_value::<Path>(PlaceholderInfo(0, End), &value, "");
            url.append_literal::<EndSegment>("");
        },
        |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Pair>("k=");
            url.write_value::<Encode>(PlaceholderInfo(0, End), &value, "");
        },
    ];
    let values = generate_values();
    for run_steps in templates {
        let direct_count = assert_same_results(Scheme::Http, &values, run_steps);
        assert!(
            (100..values.len()).contains(&direct_count),
            "{direct_count}"
        );
    }
}

#[test]
fn direct_path_matches_general_writer_for_base_urls() {
    let templates: [RunSteps; 2] = [
        |url, base| {
            url.write_value::<BaseBeforeSlash>(PlaceholderInfo(0, Slash), &base, "");
            url.append_literal::<Copy>("/");
            url.write_value::<Path>(PlaceholderInfo(1, End), &"C:/a", "");
            url.append_literal::<EndSegment>("");
        },
        |url, base| {
            url.write_value::<BaseBeforeQuery>(PlaceholderInfo(0, QueryOrFragment), &base, "");
            url.append_literal::<StartQuery>("");
            url.append_literal::<Pair>("body=");
            url.write_value::<Encode>(PlaceholderInfo(1, End), &"a\n", "");
        },
    ];
    let suffixes = generate_strings(&["/", "h", ":8", "?", "#", " "], 4);
    let starts = ["https://h", "http://h", "file://", "mailto:", "data:,"];
    let append_each = |start| {
        suffixes
            .iter()
            .map(move |suffix| format!("{start}{suffix}"))
    };
    let bases: Vec<_> = starts.into_iter().flat_map(append_each).collect();
    for run_steps in templates {
        let direct_count = assert_same_results(Scheme::Dynamic, &bases, run_steps);
        assert!((100..bases.len()).contains(&direct_count), "{direct_count}");
    }
}

#[test]
fn direct_path_falls_back_for_scheme_rules_and_length_limit() {
    let templates: [(Scheme, RunSteps); 4] = [
        (Scheme::File, |url, value| {
            url.append_literal::<EndAuthority>("file://");
            url.append_literal::<Copy>("/");
            url.write_value::<Segment>(PlaceholderInfo(0, End), &value, "");
        }),
        // The `/` before the value is part of `://`, and does not start a segment.
        (Scheme::Dynamic, |url, value| {
            url.append_literal::<EndAuthority>("unix://");
            url.write_value::<Path>(PlaceholderInfo(0, End), &value, "");
            url.append_literal::<EndSegment>("");
        }),
        // The `:path` value is not at the end of the path.
        (Scheme::Http, |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Copy>("/");
            url.write_value::<Path>(PlaceholderInfo(0, Slash), &value, "");
            url.append_literal::<EndSegment>("/z");
        }),
        // The output, over 75,000 bytes, exceeds `MAX_HTTP_LEN`.
        (Scheme::Http, |url, value| {
            url.append_literal::<EndAuthority>("https://h");
            url.append_literal::<Pair>("k=");
            for _ in 0..100 {
                url.write_value::<Encode>(PlaceholderInfo(0, Other), &" ".repeat(250), "");
            }
            url.write_value::<Encode>(PlaceholderInfo(1, End), &value, "");
        }),
    ];
    let values = generate_strings(&["a", "/", "C:"], 3);
    for (scheme, run_steps) in templates {
        assert_eq!(assert_same_results(scheme, &values, run_steps), 0);
    }
}
