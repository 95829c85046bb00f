//! Converts a `ConstError` to a `Diagnostic`, with a range and help derived from the source text.

use urlenc_core::__private::compiler::{ConstError, NO_OFFSET};
use urlenc_core::ErrorKind as Kind;

use super::Diagnostic;

impl Diagnostic {
    pub(crate) fn from_const_error(error: ConstError, text: &str) -> Self {
        let ConstError {
            kind,
            message,
            help,
            offset,
        } = error;
        let offset = kind
            .and_then(|kind| find_offset(kind, text))
            .unwrap_or(if offset == NO_OFFSET { 0 } else { offset });
        let start = text.floor_char_boundary(offset);
        let rest = &text[start..];
        let found_note = match (kind, rest.chars().next()) {
            (
                Some(Kind::ControlCharacter | Kind::InvisibleCharacter | Kind::Whitespace),
                Some(found),
            ) if found != ' ' => {
                format!(" (U+{:04X})", u32::from(found))
            }
            (Some(Kind::HostCharacter | Kind::InvalidScheme), Some(' ')) => " (a space)".to_owned(),
            (Some(Kind::HostCharacter | Kind::InvalidScheme), Some(found)) => {
                format!(" (`{found}`)")
            }
            _ => String::new(),
        };
        let len = match kind {
            Some(kind) => measure_underline(kind, rest),
            None if rest.starts_with('%') => "%20".len(),
            None => rest.find([':', '/', '?', '#']).unwrap_or(rest.len()),
        };
        let end = start + len.max(rest.chars().next().map_or(0, char::len_utf8));
        let help = kind
            .and_then(|kind| format_specific_help(kind, text, start))
            .unwrap_or_else(|| help.to_owned());
        Self::new(
            format!("invalid URL: {message}{found_note}"),
            start..end,
            help,
        )
    }
}

/// Returns the offset in `text` of an error of `kind`, for the kinds that `urlenc-core` detects in
/// its output and therefore reports without an input offset.
fn find_offset(kind: Kind, text: &str) -> Option<usize> {
    match kind {
        Kind::PathAfterQuery => text.find('?'),
        Kind::AfterFragment => text.find('#'),
        Kind::LoginAsScheme => text.find('@'),
        Kind::DotSegment => {
            let segments = format!("/{text}/");
            segments.find("/../").or(segments.find("/./"))
        }
        _ => None,
    }
}

/// Returns the number of bytes of `rest` to underline for `kind`: for example, the entire port
/// instead of its first digit.
fn measure_underline(kind: Kind, rest: &str) -> usize {
    let find_first_of = |ends: &str| rest.find(|c| ends.contains(c)).unwrap_or(rest.len());
    match kind {
        Kind::DriveLetter | Kind::MisspelledScheme | Kind::DoubledScheme => find_first_of(":/"),
        Kind::NonAsciiHost | Kind::NonAsciiHostOffWeb => {
            rest.find(|c: char| c.is_ascii()).unwrap_or(rest.len())
        }
        Kind::LabelTooLong => find_first_of(".:/?#"),
        Kind::HostTooLong | Kind::InvalidIpv4 | Kind::InvalidIdna => find_first_of(":/?#"),
        Kind::MissingScheme
        | Kind::HostAsScheme
        | Kind::InvalidIpv6
        | Kind::Ipv6Zone
        | Kind::IpvFuture
        | Kind::Ipv6InPath
        | Kind::PortTooLarge
        | Kind::InvalidPort
        | Kind::SeveralHosts
        | Kind::FileAuthority
        | Kind::DotSegment => find_first_of("/?#"),
        Kind::WebSlashes | Kind::MailtoSlashes => {
            rest.find(|c| !":/\\".contains(c)).unwrap_or(rest.len())
        }
        Kind::RelativeHost | Kind::FileDoubleSlash => {
            rest.len() - rest.trim_start_matches('/').len()
        }
        Kind::HtmlEntity => "&amp;".len(),
        _ => 0,
    }
}

/// Returns help with the valid syntax if `text` matches a common invalid URL pattern. The error
/// is at `offset`.
fn format_specific_help(kind: Kind, text: &str, offset: usize) -> Option<String> {
    let (before, rest) = text.split_at(offset);
    match kind {
        _ if is_printf_placeholder(rest) => Some(format!(
            "write the placeholder `{{}}` instead of printf's `{}`, or `%25` for a percent sign",
            &rest[..2]
        )),
        Kind::EmptyHost if text.starts_with("sqlite://:memory:") => {
            Some("write `sqlite::memory:`".to_owned())
        }
        Kind::EmptyHost if text.contains("@/") => Some(
            "write a host after the `@`; the placeholder `{host:text}` also accepts a socket directory"
                .to_owned(),
        ),
        Kind::MissingScheme if text.starts_with("//") => Some("write `https:` in front".to_owned()),
        Kind::InvalidPort if is_scp_path(before, rest) => {
            let (authority, port_start) = before.rsplit_once(':')?;
            let help = "a `:` before the path is scp's syntax, and a URL requires a `/` there";
            Some(match text.len() {
                ..100 => format!("{help}: `{authority}/{port_start}{rest}`"),
                _ => help.to_owned(),
            })
        }
        Kind::MissingScheme if text.len() < 100 => {
            let (user_and_host, path) = text.split_once(':')?;
            (user_and_host.contains('@') && !user_and_host.contains('/')).then(|| {
                format!("this is scp's syntax; as a URL it is `ssh://{user_and_host}/{path}`")
            })
        }
        _ => None,
    }
}

/// Returns whether an invalid port between `before` and `rest` is the start of a path, as in
/// `ssh://git@host:team/repo.git`. With a later `@`, it is more likely part of a password.
fn is_scp_path(before: &str, rest: &str) -> bool {
    let scheme = before.split(':').next().unwrap_or_default();
    let is_ssh = scheme
        .split('+')
        .any(|name| ["git", "scp", "sftp", "ssh"].contains(&name));
    (is_ssh || before.contains("git@")) && (before.contains('@') || !rest.contains('@'))
}

/// Returns whether `text` starts with the `printf` placeholder `%s` or `%d`, excluding
/// percent-escapes such as `%d0`.
fn is_printf_placeholder(text: &str) -> bool {
    match text.as_bytes() {
        [b'%', b'd', digit, ..] => !digit.is_ascii_hexdigit(),
        [b'%', b's' | b'd', ..] => true,
        _ => false,
    }
}
