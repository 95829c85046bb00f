//! The scheme (RFC 3986, section 3.1): the table of known schemes, and detection of text that only
//! resembles a scheme.

use super::Strictness;
use super::character;
use super::port::parse_port;
use crate::ascii::{copy_bytes, eq_ignore_case, find_byte, peek_byte, slice_bytes};
use crate::error::bail;
use crate::{ErrorKind, ValidationError};

/// Schemes, grouped by the rules that apply to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scheme {
    /// No scheme: the URL is relative.
    Relative,
    /// A scheme that is not yet known, and that a base URL or a scheme placeholder will supply.
    Dynamic,
    /// `http`, `https`, `ws` or `wss`. The host is a domain name, and the length limit of
    /// `http::Uri` applies.
    Http,
    /// `ftp`. The host is a domain name, and there is no length limit.
    Ftp,
    /// RFC 8089. The path is decoded before the file is opened.
    File,
    /// RFC 2397. The text after the comma is content, with no segments and no query.
    Data,
    /// RFC 6068. The path is a list of addresses.
    Mailto,
    /// RFC 3966 and 5724. The path is a telephone number.
    Tel,
    /// `sqlite`. The path is a file path, such as `./app.db`.
    Sqlite,
    /// RFC 8141. The path is a name, in which `/` is not a separator.
    Urn,
    /// `javascript` or `vbscript`. A browser executes the URL, so a value may not supply the
    /// scheme.
    Script,
    /// A scheme whose path may be only a number, as in `sip:100`. For other schemes, that form is
    /// treated as a host and a port.
    NumericPath,
    /// Any other scheme.
    Other,
}

macro_rules! define_schemes {
    ($($group:ident: $($name:literal)*;)*) => {
        /// The known schemes. Each name is stored inline, which produces a much smaller binary than
        /// a pointer to the name.
        static SCHEMES: &[([u8; MAX_SCHEME_LEN], Scheme)] = &[$($((pad_name($name), Scheme::$group),)*)*];
    };
}

define_schemes! {
    Http: "https" "http" "wss" "ws";
    Ftp: "ftp";
    File: "file";
    Data: "data";
    Mailto: "mailto";
    Tel: "tel" "sms" "fax";
    Sqlite: "sqlite";
    Urn: "urn";
    Script: "javascript" "vbscript";
    NumericPath: "ark" "callto" "cid" "h323" "hdl" "sip" "sips" "smsto";
    // Existing schemes at an edit distance of 1 from `http`, which must not be rejected as
    // misspelled.
    Other: "htsp" "pttp" "shttp";
}

const MAX_SCHEME_LEN: usize = "javascript".len();

const fn pad_name(name: &str) -> [u8; MAX_SCHEME_LEN] {
    let mut padded = [b' '; MAX_SCHEME_LEN];
    copy_bytes(name.as_bytes(), &mut padded, 0);
    padded
}

impl Scheme {
    /// Returns the scheme for `name`, ignoring ASCII case.
    pub const fn from_name(name: &[u8]) -> Self {
        match find_scheme(name) {
            Some(scheme) => scheme,
            None => Self::Other,
        }
    }

    /// Returns whether the scheme is `http`, `https`, `ws`, `wss` or `ftp`.
    #[inline]
    pub const fn is_web(self) -> bool {
        matches!(self, Self::Http | Self::Ftp)
    }

    /// Returns whether the URL Standard parses the host as a domain name.
    #[inline]
    pub const fn has_domain(self) -> bool {
        matches!(self, Self::Http | Self::Ftp | Self::File)
    }

    /// Returns whether scheme-specific rules apply to values.
    #[inline]
    pub const fn has_specific_rules(self) -> bool {
        matches!(
            self,
            Self::File | Self::Data | Self::Mailto | Self::Tel | Self::Sqlite
        )
    }

    /// Returns whether a `/` in the path starts a segment. Returns `false` if the path is `data:`
    /// content, an email address, a telephone number or a URN.
    #[inline]
    pub const fn has_segments(self) -> bool {
        !matches!(self, Self::Data | Self::Mailto | Self::Tel | Self::Urn)
    }

    /// Returns whether the path is opaque (has no known semantics), as for `jdbc:` or `sip:`.
    #[inline]
    pub const fn has_opaque_path(self) -> bool {
        matches!(
            self,
            Self::Urn | Self::Script | Self::NumericPath | Self::Other
        )
    }
}

const fn find_scheme(name: &[u8]) -> Option<Scheme> {
    let (mut entries, first) = (SCHEMES, peek_byte(name, 0).to_ascii_lowercase());
    while let [(known_name, scheme), remaining @ ..] = entries {
        if known_name[0] == first && eq_ignore_case(name, known_name.trim_ascii_end()) {
            return Some(*scheme);
        }
        entries = remaining;
    }
    None
}

/// Validates the scheme at the start of `text` and the slashes after it. Returns the scheme and the
/// offset of its colon.
#[inline]
pub(crate) const fn check_scheme(
    text: &[u8],
    strictness: Strictness,
) -> Result<(Scheme, usize), ValidationError> {
    // Fast path: nearly every URL starts with `https://`, which needs no table lookup.
    if let [b'h', b't', b't', b'p', b's', b':', b'/', b'/', next, ..] = *text
        && next != b'/'
    {
        return Ok((Scheme::Http, 5));
    }
    check_scheme_slow(text, strictness)
}

const fn check_scheme_slow(
    text: &[u8],
    strictness: Strictness,
) -> Result<(Scheme, usize), ValidationError> {
    let colon = character::measure_scheme_len(text);
    if peek_byte(text, colon) != b':' || !text[0].is_ascii_alphabetic() {
        return Err(create_scheme_error(text, colon));
    }
    let name = slice_bytes(text, 0, colon);
    let scheme = match find_scheme(name) {
        Some(scheme) => scheme,
        None if colon == 1 => bail!(DriveLetter, 0),
        None if is_misspelled(name) => bail!(MisspelledScheme, 0),
        None => Scheme::Other,
    };
    match scheme {
        Scheme::Http | Scheme::Ftp
            if !has_slashes(text, colon) || peek_byte(text, colon + 3) == b'/' =>
        {
            bail!(WebSlashes, colon)
        }
        Scheme::Mailto if has_slashes(text, colon) => bail!(MailtoSlashes, colon),
        // `Tel` and `NumericPath` are omitted, because `tel:112` and `sip:100` are valid.
        Scheme::Mailto | Scheme::Sqlite | Scheme::Urn | Scheme::Script | Scheme::Other
            if matches!(strictness, Strictness::Strict) && is_port(text, colon + 1) =>
        {
            bail!(HostAsScheme, 0)
        }
        _ => Ok((scheme, colon)),
    }
}

#[inline]
pub(crate) const fn has_slashes(text: &[u8], colon: usize) -> bool {
    colon + 2 < text.len() && text[colon + 1] == b'/' && text[colon + 2] == b'/'
}

/// Returns the error for `text`, which does not start with a valid scheme. `invalid_index` is the
/// offset of the first byte that is not a scheme character. `my_app://open` has a malformed scheme,
/// while `example.com/a` has no scheme.
#[cold]
const fn create_scheme_error(text: &[u8], invalid_index: usize) -> ValidationError {
    let colon = character::find_delimiter(text, 0);
    // `com.example.my_app:/auth` has a scheme, but `my_host:8080` and `my_user@host:path` do not.
    let is_app_scheme = peek_byte(text, invalid_index) == b'_'
        && find_byte(slice_bytes(text, 0, colon), b'@').is_none()
        && !is_port(text, colon + 1);
    if colon == 0 || peek_byte(text, colon) != b':' || !has_slashes(text, colon) && !is_app_scheme {
        return character::create_invalid_char_error(text, 0, ErrorKind::MissingScheme);
    }
    let index = if invalid_index < colon {
        invalid_index
    } else {
        0
    };
    character::create_invalid_char_error(text, index, ErrorKind::InvalidScheme)
}

/// Returns whether the segment of `text` at offset `start` is only a port, as in
/// `localhost:8080/api`.
const fn is_port(text: &[u8], start: usize) -> bool {
    let end = character::find_delimiter(text, start);
    peek_byte(text, end) != b':' && parse_port(text, start, end).is_ok()
}

/// Returns whether `name` is a typo for `http` or `https`, such as `htps` or `httsp`.
const fn is_misspelled(name: &[u8]) -> bool {
    let mut rest = name;
    while let [
        b'h' | b't' | b'p' | b's' | b'H' | b'T' | b'P' | b'S',
        after @ ..,
    ] = rest
    {
        rest = after;
    }
    rest.is_empty() && (is_one_edit_from(name, b"http") || is_one_edit_from(name, b"https"))
}

const fn is_one_edit_from(name: &[u8], lowercase_name: &[u8]) -> bool {
    match strip_common_affixes(name, lowercase_name) {
        ([_], []) | ([], [_]) | ([_], [_]) => true,
        ([a, b], [c, d]) => a.to_ascii_lowercase() == *d && b.to_ascii_lowercase() == *c,
        _ => false,
    }
}

/// Returns `name` and `lowercase_name` without their common prefix and suffix. For `httsp` and
/// `https`, returns `sp` and `ps`.
const fn strip_common_affixes<'a>(
    mut name: &'a [u8],
    lowercase_name: &'a [u8],
) -> (&'a [u8], &'a [u8]) {
    let mut other = lowercase_name;
    loop {
        (name, other) = match (name, other) {
            ([a, left @ ..], [b, right @ ..]) if a.to_ascii_lowercase() == *b => (left, right),
            ([left @ .., a], [right @ .., b]) if a.to_ascii_lowercase() == *b => (left, right),
            remainders => return remainders,
        };
    }
}
