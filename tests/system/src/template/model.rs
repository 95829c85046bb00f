//! The reference model of what a consumer must parse from a URL. The model is derived from the
//! documentation and shares no code with urlenc.

use std::net::{Ipv4Addr, Ipv6Addr};

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use base64::prelude::BASE64_STANDARD;

use super::{Call, Value};
use crate::url::{
    check_parsers_accept_url, check_same_origin, decode_percent, parse_rfc_components,
};

/// A URL byte as a parser classifies it. A parser splits at delimiters before it decodes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Delimiter(u8),
    Data(u8),
}

use Token::{Data, Delimiter};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Component {
    Userinfo,
    HostOrPort,
    Path,
    MediaType,
    Content,
    Query,
    Fragment,
}

impl Call<'_> {
    /// Asserts that `url` satisfies the template invariants for this call.
    pub fn check_url(&self, url: &str) {
        if self.extract_scheme().is_empty() {
            check_same_origin(url);
        } else {
            check_parsers_accept_url(url);
        }
        let delimiters = self.select_delimiters();
        let (actual, expected) = (
            tokenize_text(url, &delimiters),
            self.build_expected_tokens(&delimiters),
        );
        assert!(
            self.normalize_tokens(actual) == self.normalize_tokens(expected),
            "{url} does not round-trip to {self:?}"
        );
        if let Some(rule) = self
            .find_violated_rule(url)
            .or_else(|| self.find_containment_violation(url))
        {
            panic!("{url} {rule}: {self:?}");
        }
    }

    pub(super) fn extract_scheme(&self) -> &str {
        self.before.split_once(':').map_or("", |(scheme, _)| scheme)
    }

    fn has_modifier(&self, expected: &str) -> bool {
        self.placeholders
            .iter()
            .any(|(modifier, _)| *modifier == expected)
    }

    /// Returns the component that contains the first placeholder.
    pub(super) fn classify_component(&self) -> Component {
        let authority = self.before.split_once("://").map(|(_, rest)| rest);
        match self.extract_scheme() {
            _ if authority.is_some_and(|rest| !rest.contains(['/', '?', '#'])) => {
                match self.placeholders[0].0 {
                    _ if self.after.contains('@') => Component::Userinfo,
                    "path" | "raw" => Component::Path,
                    _ => Component::HostOrPort,
                }
            }
            "data" if self.before.contains(',') => Component::Content,
            "data" => Component::MediaType,
            _ if self.before.contains('#') => Component::Fragment,
            _ if self.before.contains('?') => Component::Query,
            _ => Component::Path,
        }
    }

    fn is_base64(&self) -> bool {
        self.before.starts_with("data:;base64,")
    }

    fn is_tel_path(&self) -> bool {
        matches!(self.extract_scheme(), "tel" | "sms")
            && self.classify_component() == Component::Path
    }

    fn is_tel_number(&self) -> bool {
        self.is_tel_path() && !self.before.contains([';', '&'])
    }

    fn is_tel_parameter(&self) -> bool {
        self.is_tel_path() && self.before.contains(';') && !self.before.contains('&')
    }

    fn is_complete_address(&self) -> bool {
        (
            self.extract_scheme(),
            self.classify_component(),
            self.placeholders.len(),
        ) == ("mailto", Component::Path, 1)
            && self.before.ends_with([':', ','])
            && (self.after.is_empty() || self.after.starts_with(','))
    }

    /// Returns the characters that a parser splits at, or requires unencoded, at the position of
    /// the placeholders.
    fn select_delimiters(&self) -> String {
        let is_in_pairs = self.before.contains('?') && self.extract_scheme() != "data";
        let mut delimiters = match self.classify_component() {
            Component::Userinfo => ":@/?#",
            Component::HostOrPort => "@/?#",
            Component::MediaType => ",#",
            Component::Content if self.is_base64() => "+/=#",
            Component::Path if self.is_tel_number() => "/?#;+()*",
            Component::Path if self.is_tel_parameter() => "/?#;+",
            Component::Path => "/?#;",
            _ if is_in_pairs && self.before.ends_with('?') => "&+;#=",
            _ if is_in_pairs => "&+;#",
            _ => "#",
        }
        .to_owned();
        let is_in_addresses =
            self.extract_scheme() == "mailto" && self.classify_component() == Component::Path;
        let more = [
            (',', self.has_modifier("comma") || is_in_addresses),
            ('@', self.is_complete_address()),
            ('&', self.after.contains('&')),
        ];
        delimiters.extend(more.iter().filter(|(_, is)| *is).map(|(more, _)| more));
        // A `:pairs` value may contain an unencoded `=`, although its name may not.
        if self.has_modifier("pairs") {
            delimiters.retain(|delimiter| delimiter != '=');
        }
        delimiters
    }

    fn build_expected_tokens(&self, delimiters: &str) -> Vec<Token> {
        let tokenize_literal = |text| tokenize_text(text, delimiters);
        let pair_start = self.before.rfind('?').map_or(0, |index| index + 1);
        let (before_pair, name) = self.before.split_at(pair_start);
        let mut out = tokenize_literal(self.before);
        // Accumulates the `:raw` values, because their delimiters can end a telephone number.
        let mut pre_encoded = self.before.to_owned();
        for (modifier, value) in self.placeholders {
            let items = value.split_items(modifier);
            if value.is_none || *modifier == "any" && items.is_empty() {
                out = tokenize_literal(before_pair);
                out.extend(tokenize_literal(self.after.trim_start_matches('&')));
                return out;
            }
            for (index, item) in items.iter().enumerate() {
                match *modifier {
                    _ if index == 0 => {}
                    "comma" => out.push(Delimiter(b',')),
                    "segments" => out.extend(tokenize_literal("/")),
                    _ => out.extend([tokenize_literal("&"), tokenize_literal(name)].concat()),
                }
                if *modifier == "pairs" {
                    out.extend(self.build_value_tokens(modifier, item, delimiters, &pre_encoded));
                    out.extend(tokenize_literal("="));
                }
                if *modifier == "raw" {
                    let starts_pair =
                        self.before.ends_with('?') && out == tokenize_literal(self.before);
                    out.extend(tokenize_text(
                        self.trim_raw_value(*value, starts_pair),
                        delimiters,
                    ));
                    pre_encoded += value.text;
                } else {
                    out.extend(self.build_value_tokens(modifier, item, delimiters, &pre_encoded));
                }
            }
        }
        out.extend(tokenize_literal(self.after));
        out
    }

    /// Returns the `:raw` `value` without a byte order mark or trailing newlines. If `starts_pair`
    /// is true, also removes a leading `?` or `&`, except in a `data:` URL.
    fn trim_raw_value<'v>(&self, value: Value<'v>, starts_pair: bool) -> &'v str {
        let text = value.text.trim_prefix('\u{feff}');
        let text = text.trim_end_matches(['\r', '\n']);
        let rest = text.strip_prefix(['?', '&']);
        rest.filter(|_| starts_pair && self.extract_scheme() != "data")
            .unwrap_or(text)
    }

    /// Returns the expected tokens of `item` after the scheme-specific rules are applied.
    /// `modifier` affects the result only if it is `path` or `base64`.
    fn build_value_tokens(
        &self,
        modifier: &str,
        item: &str,
        delimiters: &str,
        pre_encoded: &str,
    ) -> Vec<Token> {
        let is_body = self.extract_scheme() == "mailto" && self.before.ends_with("?body=");
        let (text, kept) = match self.classify_component() {
            _ if modifier == "base64" => (BASE64_STANDARD.encode(item), "+/="),
            _ if self.is_base64() => {
                let text = item.trim_start_matches('\u{feff}');
                (text.split_ascii_whitespace().collect(), "+/=")
            }
            // This value starts the path, because the preceding placeholder is the host.
            Component::HostOrPort
                if modifier == "path" && matches!(self.extract_scheme(), "tel" | "sms") =>
            {
                (item.trim_ascii().replace(' ', "-"), "")
            }
            _ if self.is_tel_path() && pre_encoded.contains('&') => (item.to_owned(), ""),
            _ if self.is_tel_path() && pre_encoded.contains(';') => (item.to_owned(), "+"),
            _ if self.is_tel_path() => (item.trim_ascii().replace([' ', '/'], "-"), "+()*"),
            Component::MediaType => {
                let pieces = item.split(';').map(|piece| piece.trim_start_matches(' '));
                (pieces.collect::<Vec<_>>().join(";"), "")
            }
            _ if self.is_complete_address() => (item.to_owned(), "@"),
            Component::Query if is_body => {
                let text = item.replace("\r\n", "\n").replace('\r', "\n");
                (text.replace('\n', "\r\n"), "")
            }
            Component::HostOrPort if modifier != "path" && item.parse::<Ipv6Addr>().is_ok() => {
                (format!("[{item}]"), "")
            }
            _ => (item.to_owned(), ""),
        };
        let create_token = |byte: u8| {
            let is_kept = kept.contains(char::from(byte)) || (modifier == "path" && byte == b'/');
            if is_kept && delimiters.contains(char::from(byte)) {
                Delimiter(byte)
            } else {
                Data(byte)
            }
        };
        text.bytes().map(create_token).collect()
    }

    /// Removes from `tokens` the differences that the documentation allows.
    fn normalize_tokens(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        let hashes = tokens.iter_mut().filter(|token| **token == Delimiter(b'#'));
        hashes.skip(1).for_each(|hash| *hash = Data(b'#'));
        let has_prefix = self.before.is_empty() && self.placeholders[0].0 == "raw";
        if has_prefix
            || (self.extract_scheme() == "file" && self.classify_component() != Component::Query)
        {
            tokens.dedup_by(|a, b| a == b && *a == Delimiter(b'/'));
        }
        // If a query's only pair is omitted, its `?` is also omitted.
        while self.before.contains('?') && tokens.last() == Some(&Data(b'?')) {
            tokens.pop();
        }
        tokens
    }

    /// Returns a description of the first rule that `url` violates, among the rules that the
    /// round-trip check does not cover.
    fn find_violated_rule(&self, url: &str) -> Option<&'static str> {
        let [scheme, userinfo, host, port, path, ..] = parse_rfc_components(url);
        let (component, path) = (self.classify_component(), path.unwrap_or_default());
        let iter_values = || self.placeholders.iter().map(|(_, value)| value.text);
        let contains_character = |character| iter_values().any(|text| text.contains(character));
        let has_no_raw_value = !self.has_modifier("raw");

        let changes_host = !matches!(component, Component::Userinfo | Component::HostOrPort)
            && [scheme, userinfo, host.clone(), port] != parse_rfc_components(self.before)[..4];
        let is_empty = component == Component::Path
            && has_no_raw_value
            && iter_values().all(str::is_empty)
            && self.before.ends_with('/')
            && !self.before.ends_with("://")
            && !self.after.starts_with("%2F");
        let has_segments =
            component == Component::Path && self.has_segments() && !self.is_database_name();
        let iter_items = |modifiers: &'static [&str]| {
            let placeholders = self
                .placeholders
                .iter()
                .filter(move |(modifier, _)| has_segments && modifiers.contains(modifier));
            placeholders.flat_map(|(modifier, value)| value.split_items(modifier))
        };
        let name = url.strip_prefix("sqlite:").filter(|_| has_no_raw_value);
        let name = name.map(|rest| rest.trim_prefix("//"));
        let name = name.map_or(Vec::new(), |rest| {
            decode_percent(rest.split('?').next().unwrap())
        });
        let rules = [
            (changes_host, "has a different scheme or authority"),
            (
                self.before.ends_with("://10.0.")
                    && host.unwrap_or_default().parse::<Ipv4Addr>().is_err(),
                "has a host that is not an IPv4 address",
            ),
            (self.has_dot_segment(&path), "has a dot-segment"),
            (is_empty, "has an empty segment"),
            (
                iter_items(&["", "comma"]).any(|item| item.contains(['/', '\\'])),
                "has a slash in a segment value",
            ),
            (url.starts_with("data:/"), "is parsed as a path"),
            (
                has_no_raw_value && has_invalid_base64(url),
                "has invalid base64 content",
            ),
            (
                has_no_raw_value
                    && has_segments
                    && self.after.starts_with(['.', ':'])
                    && url.trim_suffix(self.after).ends_with('/'),
                "has an empty file stem before its suffix",
            ),
            (
                self.extract_scheme() == "file"
                    && component == Component::Path
                    && contains_character('\\')
                    && has_no_raw_value,
                "has a backslash",
            ),
            (
                self.is_tel_number() && has_no_raw_value && !iter_values().all(str::is_ascii),
                "has a non-ASCII telephone number",
            ),
            (
                component == Component::MediaType
                    && self.before.contains('=')
                    && contains_character(';'),
                "has a parameter that the template lacks",
            ),
            (name.starts_with(b"file:"), "sets SQLite's options"),
            (
                name == b":memory:" && !url.starts_with("sqlite::memory:"),
                "opens a separate database per connection",
            ),
        ];
        let violated = rules.into_iter().find(|(is_violated, _)| *is_violated);
        violated.map(|(_, rule)| rule)
    }

    fn has_dot_segment(&self, path: &str) -> bool {
        let is_dot_segment = |segment: &[u8]| matches!(segment, b"." | b"..");
        match self.extract_scheme() {
            "data" => false,
            _ if self.selects_directory() => false,
            "sqlite" if self.classify_component() == Component::HostOrPort => false,
            "file" => decode_percent(path)
                .split(|byte| b"/\\".contains(byte))
                .any(is_dot_segment),
            // Only a literal `;` in the template ends a segment.
            _ => path
                .strip_suffix(";k=1")
                .filter(|_| self.after == ";k=1")
                .unwrap_or(path)
                .split('/')
                .any(|segment| is_dot_segment(&decode_percent(segment))),
        }
    }
}

/// Returns whether `url` is a `data:` URL whose base64 content is invalid under the Fetch standard.
fn has_invalid_base64(url: &str) -> bool {
    const CONFIG: GeneralPurposeConfig = GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let Some((media_type, content)) = url
        .strip_prefix("data:")
        .and_then(|rest| rest.split_once(','))
    else {
        return false;
    };
    media_type.ends_with(";base64")
        && GeneralPurpose::new(&STANDARD, CONFIG)
            .decode(decode_percent(content))
            .is_err()
}

fn tokenize_text(text: &str, delimiters: &str) -> Vec<Token> {
    let (mut tokens, mut rest) = (Vec::with_capacity(text.len()), text.as_bytes());
    while let [byte, after @ ..] = rest {
        rest = after;
        tokens.push(match (byte, after) {
            (b'%', [high, low, after @ ..]) => {
                let decode_digit = |digit: &u8| char::from(*digit).to_digit(16).unwrap() as u8;
                rest = after;
                Data(decode_digit(high) * 16 + decode_digit(low))
            }
            _ if delimiters.as_bytes().contains(byte) => Delimiter(*byte),
            _ => Data(*byte),
        });
    }
    tokens
}
