//! The snapshot of outcomes. Each row contains a digest of all outcomes and the count of each
//! outcome kind, for one form macro or function, or for one base URL, modifier and placeholder
//! count.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::LazyLock;
use std::{env, fs};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/exhaustive/outcomes.txt");

#[derive(Default)]
pub struct Snapshot {
    rows: BTreeMap<String, Row>,
}

#[derive(Default)]
struct Row {
    /// The FNV-1a hash of every call, value and outcome. The standard hasher may change between
    /// Rust releases.
    digest: u32,
    counts: BTreeMap<String, usize>,
    /// One line per outcome. Empty unless `URLENC_LIST` is set.
    listing: String,
}

impl Snapshot {
    /// Adds the `outcome` of `call` to `row`. An outcome is `Ok` with a URL, `Err` with the error's
    /// kind, placeholder and offset, or the first line of a compile error.
    pub fn add_outcome(&mut self, row: &str, call: &str, outcome: &str) {
        static IS_LISTING: LazyLock<bool> = LazyLock::new(|| env::var_os("URLENC_LIST").is_some());
        if !self.rows.contains_key(row) {
            self.rows.insert(row.to_owned(), Row::default());
        }
        let row = self.rows.get_mut(row).unwrap();
        let line = format!("{call} => {outcome}\n");
        // Avoids iterators, because this loop runs unoptimized on millions of lines.
        let mut rest = line.as_bytes();
        while let [byte, after @ ..] = rest {
            (row.digest, rest) = ((row.digest ^ *byte as u32).wrapping_mul(0x0100_0193), after);
        }
        *row.counts.entry(classify_outcome(outcome)).or_default() += 1;
        if *IS_LISTING {
            row.listing += &line;
        }
    }

    pub fn merge_rows(&mut self, other: Self) {
        self.rows.extend(other.rows);
    }

    /// Asserts that each row matches the recorded row in `outcomes.txt`.
    pub fn compare_rows(&self) {
        let recorded = fs::read_to_string(PATH).unwrap();
        let text = self.render_rows();
        let is_changed = |line: &&str| !recorded.lines().any(|old| old == *line);
        let changed: Vec<_> = text.lines().filter(is_changed).collect();
        assert!(
            !self.rows.is_empty() && changed.is_empty(),
            "these rows differ from outcomes.txt:\n{}",
            changed.join("\n")
        );
    }

    /// Asserts that the rows match `outcomes.txt` and that no recorded row is missing. First writes
    /// the listing if `URLENC_LIST` is set, and overwrites `outcomes.txt` if `URLENC_RECORD` is
    /// set.
    pub fn record_or_compare_rows(&self) {
        if let Some(path) = env::var_os("URLENC_LIST") {
            let listings = self.rows.values().map(|row| &*row.listing);
            fs::write(path, listings.collect::<String>()).unwrap();
        }
        if env::var_os("URLENC_RECORD").is_some() {
            fs::write(PATH, self.render_rows()).unwrap();
        }
        self.compare_rows();
        let recorded = fs::read_to_string(PATH).unwrap();
        assert_eq!(
            self.rows.len(),
            recorded.lines().count(),
            "a row is missing"
        );
    }

    fn render_rows(&self) -> String {
        let mut text = String::new();
        for (name, row) in &self.rows {
            let counts = row
                .counts
                .iter()
                .map(|(kind, count)| format!("{kind} {count}"));
            let counts = counts.collect::<Vec<_>>().join(", ");
            writeln!(text, "{name:<44}{:08x}  {counts}", row.digest).unwrap();
        }
        text
    }
}

/// Returns the kind of `outcome`: `URL`, an `ErrorKind` name, or the first five words of a compile
/// error message.
fn classify_outcome(outcome: &str) -> String {
    match outcome.split_once(' ') {
        Some(("Ok", _)) => "URL".to_owned(),
        Some(("Err", error)) => error.split(' ').next().unwrap().to_owned(),
        _ => {
            let message = outcome
                .split_once(": ")
                .map_or(outcome, |(_, message)| message);
            let words: Vec<_> = message.split(' ').take(5).collect();
            format!("\"{}\"", words.join(" ").trim_end_matches(','))
        }
    }
}
