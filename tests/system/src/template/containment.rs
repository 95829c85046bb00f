//! The containment invariants. Once a consumer has decoded and normalized a URL, its path is under
//! the template's literal directory, and its host has the template's literal domain.

use super::model::Component;
use super::{Call, Value};
use crate::url::{decode_percent, parse_rfc_components};

#[derive(Clone, Copy, PartialEq)]
enum Invariant {
    Directory,
    Domain,
}

/// A category of calls that is exempt from `invariant` by design.
struct Exemption {
    invariant: Invariant,
    #[expect(dead_code, reason = "the field documents the exemption")]
    reason: &'static str,
    applies_to: fn(&Call) -> bool,
}

const EXEMPTIONS: &[Exemption] = &[
    Exemption {
        invariant: Invariant::Directory,
        reason: "the path is content, an address, a number or a name, and has no directories",
        applies_to: |call| !call.has_segments(),
    },
    Exemption {
        invariant: Invariant::Directory,
        reason: "a `:raw` value is trusted, so outside `file:` it may produce `..%2F`",
        applies_to: |call| {
            let has_encoded_slash = |text: &str| {
                let text = text.to_ascii_uppercase();
                text.contains("%2F") || text.contains("%5C")
            };
            let is_exempt = |(modifier, value): &(&str, Value)| {
                *modifier == "raw"
                    && (has_encoded_slash(value.text) || has_encoded_slash(call.after))
            };
            call.extract_scheme() != "file" && call.placeholders.iter().any(is_exempt)
        },
    },
    Exemption {
        invariant: Invariant::Directory,
        reason: "the value starts a path with no host, so it chooses the directory",
        applies_to: |call| call.selects_directory(),
    },
    Exemption {
        invariant: Invariant::Domain,
        reason: "a value starts the last label of the host, so it chooses the domain",
        applies_to: |call| {
            let (prefix, suffix) = call.extract_literal_host();
            (prefix.is_empty() || prefix.ends_with('.')) && !suffix.contains('.')
        },
    },
];

impl Call<'_> {
    /// Returns a description of the invariant that `url` violates, if any.
    pub(super) fn find_containment_violation(&self, url: &str) -> Option<&'static str> {
        let is_required = |invariant| {
            let mut exemptions = EXEMPTIONS.iter();
            !exemptions.any(|row| row.invariant == invariant && (row.applies_to)(self))
        };
        let is_in_path = match self.classify_component() {
            Component::Path => true,
            Component::Userinfo | Component::HostOrPort => {
                self.extract_scheme() == "sqlite" || self.placeholders.len() > 1
            }
            _ => false,
        };
        let is_in_host =
            self.classify_component() == Component::HostOrPort && !self.before.ends_with(':');
        if is_in_path && is_required(Invariant::Directory) && !self.is_under_literal_directory(url)
        {
            Some("escapes the template's directory after decoding")
        } else if is_in_host && is_required(Invariant::Domain) && !self.has_literal_domain(url) {
            Some("has a different domain than the template")
        } else {
            None
        }
    }

    /// Returns whether a `/` in the path separates segments.
    pub(super) fn has_segments(&self) -> bool {
        !matches!(
            self.extract_scheme(),
            "data" | "mailto" | "tel" | "sms" | "urn"
        )
    }

    /// Returns whether the only placeholder is the whole name of a SQLite database.
    pub(super) fn is_database_name(&self) -> bool {
        matches!(self.before, "sqlite:" | "sqlite://")
            && self.placeholders.len() == 1
            && (self.after.is_empty() || self.after.starts_with('?'))
    }

    /// Returns whether the first value is documented to select the directory.
    pub(super) fn selects_directory(&self) -> bool {
        let modifier = self.placeholders[0].0;
        match self.before {
            "sqlite:" | "sqlite://" => {
                self.is_database_name() || matches!(modifier, "text" | "path")
            }
            "file:" => false,
            before => {
                modifier == "text"
                    && self.has_segments()
                    && before.strip_suffix(':') == Some(self.extract_scheme())
            }
        }
    }

    fn is_under_literal_directory(&self, url: &str) -> bool {
        let literal_path = extract_path(self.before);
        let directory = normalize_path(
            literal_path
                .rsplit_once('/')
                .map_or("", |(directory, _)| directory),
        );
        let path = normalize_path(extract_path(url));
        path.strip_prefix(&directory[..])
            .is_some_and(|rest| rest.iter().all(|part| part != b".."))
    }

    /// Returns the literal text of the host before and after the placeholders.
    fn extract_literal_host(&self) -> (&str, &str) {
        let prefix = self.before.rsplit(['/', '@']).next().unwrap();
        (prefix, self.after.split([':', '/']).next().unwrap())
    }

    fn has_literal_domain(&self, url: &str) -> bool {
        let (prefix, suffix) = self.extract_literal_host();
        let host = parse_rfc_components(url)[2].clone().unwrap();
        // A `:path` or `:raw` placeholder ends the host, so the literal text after it is in the
        // path.
        let ends_host = self
            .placeholders
            .iter()
            .any(|(modifier, _)| matches!(*modifier, "path" | "raw"));
        let suffix = if ends_host { "" } else { suffix };
        let value = host
            .strip_prefix(prefix)
            .and_then(|rest| rest.strip_suffix(suffix));
        // A value may add labels only if a literal label follows it.
        value.is_some_and(|value| {
            ends_host && prefix.is_empty()
                || suffix.trim_end_matches('.').contains('.')
                || !value.contains('.')
        })
    }
}

/// Returns the substring of `url` that its consumer decodes as a path. A SQLite driver includes the
/// authority in the path.
fn extract_path(url: &str) -> &str {
    let url = url.split(['?', '#']).next().unwrap();
    match url
        .split_once(':')
        .filter(|(scheme, _)| !scheme.contains('/'))
    {
        None => url,
        Some(("sqlite", name)) => name.trim_prefix("//"),
        Some((_, rest)) => match rest.strip_prefix("//") {
            Some(rest) => rest.find('/').map_or("", |start| &rest[start..]),
            None => rest,
        },
    }
}

/// Decodes `path`, splits it at `/` and `\`, and resolves dot-segments. A `..` with no parent is
/// kept.
fn normalize_path(path: &str) -> Vec<Vec<u8>> {
    let mut parts = Vec::<Vec<u8>>::new();
    for part in decode_percent(path).split(|byte| b"/\\".contains(byte)) {
        match part {
            b"" | b"." => {}
            b".." if parts.last().is_some_and(|last| last != b"..") => drop(parts.pop()),
            _ => parts.push(part.to_vec()),
        }
    }
    parts
}
