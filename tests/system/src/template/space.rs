//! The input space: every combination of scheme group, placeholder position and modifier.

use super::ITEM_SEPARATOR;

/// Every modifier that selects an operation. The empty string represents a placeholder without a
/// modifier.
pub const MODIFIERS: &[&str] = &[
    "", "text", "path", "raw", "comma", "segments", "each", "any", "pairs", "base64",
];

/// The modifiers that select an encode set, each with its equivalent in [`MODIFIERS`].
pub const RFC_MODIFIERS: [(&str, &str); 2] = [("rfc_segment", ""), ("rfc_path", "path")];

/// Returns [`MODIFIERS`] and [`RFC_MODIFIERS`].
pub fn list_modifiers() -> impl Iterator<Item = &'static str> {
    MODIFIERS
        .iter()
        .copied()
        .chain(RFC_MODIFIERS.map(|(modifier, _)| modifier))
}

/// Returns the entry of [`MODIFIERS`] that selects the same operation as `modifier`.
pub fn to_base_modifier(modifier: &str) -> &str {
    let entry = RFC_MODIFIERS.iter().find(|(name, _)| *name == modifier);
    entry.map_or(modifier, |(_, equivalent)| equivalent)
}

/// A valid base URL for each scheme group, and for each distinct syntax within a group.
pub const BASE_URLS: &[&str] = &[
    "https://h.example/a",
    "ftp://h.example",
    "file:///srv",
    "data:text/plain,a",
    "data:;base64,QUJD",
    "mailto:a",
    "tel:+1",
    "sms:1&body=a",
    "sqlite:db",
    "sqlite://h/a",
    "sip:a",
    "urn:a",
    "x1://h/a",
    "x1:a",
    "javascript:a",
];

/// The path that substitutes for a base URL in relative URL templates.
pub const RELATIVE: &str = "/a";

/// The patterns that are appended to a base URL. `^` marks the position of the placeholders.
const SUFFIXES: &[&str] = &[
    "^", "/^", "/^/z", "/.^", "/^.", "/^:z", "/^%2Fz", "/^;k=1", ",^", ";k=^", "?^", "?k=^&z",
    "?body=^", "?k=/^/", "?^=v", "#^", "#k=^&z", "#/r?k=^",
];

/// The patterns that are appended to each base URL's scheme, for positions in the authority or at
/// the start of the path.
const SCHEME_SUFFIXES: &[&str] = &[
    ":^",
    ":/^",
    "://^",
    "://^.h/z",
    "://h-^/z",
    "://h.a^.b/z",
    "://^:1/z",
    "://10.0.^.1/z",
    "://^:p@h/z",
    "://u:^@h/z",
    "://h:^/z",
    ":///^",
];

/// The positions that are specific to one scheme, or at the start of a relative URL.
const SPECIAL_POSITIONS: &[&str] = &[
    "data:^,a",
    "data:a/b;k=^,a",
    "data:a/^;base64,QUJD",
    "data:;base64,^",
    "mailto:^,b?subject=a",
    "tel:1;a=1&b=^",
    "sms:^&body=a",
    "sms:1&body=^&k=1",
    "sqlite:^?mode=rwc",
    "sqlite:^.db",
    "sqlite:^/z",
    "sqlite://^/z",
    "^",
    "^/z",
    "^:z",
];

/// A placeholder position, defined by the surrounding URL text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    /// The URL text before the placeholders.
    pub before: String,
    /// The URL text after the placeholders.
    pub after: &'static str,
    /// The prefix of `before` that can be passed as a base URL, if any.
    pub base_url: Option<&'static str>,
}

/// Returns every position in the input space, sorted and deduplicated.
pub fn list_positions() -> Vec<Position> {
    let create_position = |start: &str, rest: &'static str, base_url| {
        let (before, after) = rest.split_once('^').unwrap();
        let before = format!("{start}{before}");
        Position {
            before,
            after,
            base_url,
        }
    };
    let mut positions: Vec<_> = SPECIAL_POSITIONS
        .iter()
        .map(|text| create_position("", text, None))
        .collect();
    positions.extend(
        SUFFIXES
            .iter()
            .map(|suffix| create_position(RELATIVE, suffix, None)),
    );
    for base_url in BASE_URLS {
        let (scheme, _) = base_url.split_once(':').unwrap();
        positions.extend(
            SUFFIXES
                .iter()
                .map(|suffix| create_position(base_url, suffix, Some(*base_url))),
        );
        positions.extend(
            SCHEME_SUFFIXES
                .iter()
                .map(|start| create_position(scheme, start, None)),
        );
    }
    positions.sort();
    positions.dedup();
    positions
}

impl Position {
    /// Returns whether the URL has no scheme.
    pub fn is_relative(&self) -> bool {
        !self.before.starts_with(char::is_alphabetic)
    }

    /// Returns the base URL that this position is grouped under: `base_url` if set, otherwise the
    /// first of [`BASE_URLS`] with the same scheme, otherwise [`RELATIVE`].
    pub fn select_group_base_url(&self) -> &'static str {
        let extract_scheme = |url: &str| url.split_once(':').map(|(scheme, _)| scheme.to_owned());
        let mut base_urls = BASE_URLS.iter().copied();
        let same_scheme =
            base_urls.find(|base_url| extract_scheme(base_url) == extract_scheme(&self.before));
        self.base_url.or(same_scheme).unwrap_or(RELATIVE)
    }

    /// Returns whether a placeholder at this position is an entire query pair or query value, and
    /// therefore accepts `None`.
    pub fn accepts_option(&self) -> bool {
        let pair = self.before.rsplit_once('?').map(|(_, pair)| pair);
        matches!(pair, Some("" | "k=" | "body="))
            && matches!(self.after, "" | "&z")
            && !self.before.starts_with("data:")
    }

    /// Returns the name of the compile-time macro for this position.
    pub fn select_macro_name(&self) -> &'static str {
        if self.is_relative() {
            "relative_url"
        } else {
            "url"
        }
    }

    /// Returns a template and its `{start}` value for each scheme source. The first template has a
    /// literal scheme. `modifiers` contains the modifiers of `{first}` and `{second}`.
    pub fn build_templates(&self, modifiers: &[&str]) -> Vec<(String, &str)> {
        let placeholders = ["first", "second"].iter().zip(modifiers);
        let placeholders: String = placeholders
            .map(|(name, modifier)| format!("{{{name}:{modifier}}}"))
            .collect();
        let whole = format!("{}{placeholders}{}", self.before, self.after);
        let scheme = self.before.split_once("://").map(|(scheme, _)| scheme);
        let starts = self.base_url.into_iter().chain(scheme);
        let from_values = starts.map(|start| (whole.replacen(start, "{start}", 1), start));
        [(whole.clone(), "")]
            .into_iter()
            .chain(from_values)
            .collect()
    }
}

/// Returns the values for each of two adjacent placeholders. Their concatenations include
/// dot-segments, `//` and SQLite's special file names.
pub fn list_adjacent_placeholder_values() -> Vec<String> {
    let two_placeholder_values = "|1|.|/|./a|a/.|%2e|%2Fa|?|@| \n|fi|le:a|:mem|ory:";
    two_placeholder_values
        .split('|')
        .map(String::from)
        .collect()
}

/// Returns the values for a single placeholder: short strings, integers and lists.
pub fn list_single_placeholder_values() -> Vec<String> {
    const SHORT: &str = "v..a^a.^..^../a^a/../b^/a^a/^//a^..%2Fa^%2e%2E^..%5ca^a\\b^a\\..^%^%41^a?b^a#b^\
        a&b=c^&a^a+b^a;base64^a; b=c^a,b^a:b^a@b^a@b@c^ 1 (2) ^+1 2/3^a\nb\r\nc\r^ä^\u{a0}^\u{feff}a^\
        []{}|\"^a&amp;b^C:/a^C|^::1^:memory:^file:a^QQ==^+/+/^0^-1^256^65536^-9223372036854775808";
    let short = SHORT.split('^').map(String::from);
    let lists = ["|", "a|..", "a@b|c,d"];
    let lists = lists.map(|list| list.replace('|', &ITEM_SEPARATOR.to_string()));
    list_adjacent_placeholder_values()
        .into_iter()
        .chain(short)
        .chain(lists)
        .collect()
}

/// The strings that are repeated to build long values. Each is 12 bytes long, so it needs no
/// padding as base64 input or output.
pub const REPEATED_TEXTS: &[&str] = &[
    "QUJDQUJDQUJD",
    "a,&+ /\n(ä)1",
    "1,&,&,&,&,&1",
    "aa\n\n\n\n\n\n\n\naa",
];

/// The repeat counts for [`REPEATED_TEXTS`], chosen around the buffer thresholds. A value overflows
/// the stack buffer at about 48 bytes in a `mailto:` URL and 100 elsewhere, and the `Display`
/// buffer at 128 bytes. From 64 KiB, its encoded length is computed before allocation.
pub const REPEATS: &[usize] = &[3, 4, 5, 7, 8, 9, 10, 11, 43, 5461, 5462];
