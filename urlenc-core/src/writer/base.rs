//! The base URL: an absolute URL in the first placeholder, concatenated with the rest of the
//! template. The macro selects the operation according to what follows the base URL, so that an
//! incompatible base URL is rejected in the same step.

use super::state::{AuthorityKind, State};
use super::{NextDelimiter, Writer};
use crate::ascii::{find_byte, peek_byte, slice_bytes};
use crate::error::{bail, const_try};
use crate::syntax::Strictness;
use crate::syntax::character::{find_delimiter, trim_bom_and_whitespace};
use crate::syntax::host::check_domain;
use crate::syntax::path_query_fragment::{COMMON_BYTES, Section};
use crate::syntax::port::parse_port;
use crate::syntax::reference::{Reference, ValidatedUrl, check_absolute_url};
use crate::syntax::scheme::Scheme;
use crate::{ErrorKind, ValidationError};

/// The placeholder index of the base URL.
pub(super) const BASE_INDEX: usize = 0;

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Validates and writes `text`, a complete URL with no template, as in `url!(env!("API"))`.
    pub(super) const fn write_complete_url(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        let reference = match self.state.scheme {
            Scheme::Relative => Reference::Relative,
            _ => Reference::Absolute,
        };
        self.state.len = const_try!(reference.trim_and_check_url(text)).write_url(self.out);
        Ok(())
    }

    /// Validates and writes the base URL `value`, which may end in any component.
    #[inline]
    pub(super) const fn write_base(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let Some(path_start) = find_simple_base_path_start(value) else {
            return self.write_base_slow(value);
        };
        self.append_bytes(value);
        self.state.record_simple_base(path_start, value.len());
        Ok(())
    }

    #[inline(never)]
    const fn write_base_slow(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let (text, trimmed_len) = trim_bom_and_whitespace(value);
        let validated = const_try!(check_absolute_url(text, Strictness::Strict), after trimmed_len);
        let ValidatedUrl {
            scheme_authority,
            sections,
            ..
        } = validated;
        if matches!(scheme_authority.scheme, Scheme::Script) {
            bail!(ScriptScheme, trimmed_len);
        }
        let state = &mut *self.state;
        state.len = validated.write_url(self.out);
        (state.scheme, state.base_end) = (scheme_authority.scheme, Some(state.len));
        // Encoding expands each encoded byte of the userinfo to three bytes.
        state.path_start = scheme_authority.end + 2 * scheme_authority.unencoded_count;
        state.authority_kind = match scheme_authority.host {
            Some(_) => AuthorityKind::Present,
            None if scheme_authority.end == text.len() => AuthorityKind::SchemeOnly,
            None => AuthorityKind::Absent,
        };
        if sections.fragment < text.len() {
            state.section = Section::Fragment;
        } else if sections.query < text.len() {
            state.section = Section::Query;
            let ends_in_separator = sections.query == text.len() - 1 || matches!(text, [.., b'&']);
            state.separator = if ends_in_separator { None } else { Some(b'&') };
        }
        self.record_base();
        Ok(())
    }

    /// Writes the base URL `value`, which is followed by a query or a fragment.
    #[inline]
    pub(super) const fn write_base_before_query(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        const_try!(self.write_base(value));
        self.check_base_has_no_fragment()
    }

    /// Writes the base URL `value`, whose path the template extends.
    #[inline]
    pub(super) const fn write_base_before_path(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        const_try!(self.write_base(value));
        self.check_base_accepts_path(matches!(self.next, NextDelimiter::Slash))
    }

    /// Writes the base URL `value`, which is followed by a literal `/`. Removes the trailing `/` of
    /// its path, so that `{base}/users` produces the same URL with or without that slash.
    #[inline]
    pub(super) const fn write_base_before_slash(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        const_try!(self.write_base_before_path(value));
        self.merge_base_slash();
        Ok(())
    }

    /// Rejects a base URL that has a fragment, such as `https://example.com/#top`. Call before
    /// appending to the base URL.
    #[inline]
    pub(super) const fn check_base_has_no_fragment(&mut self) -> Result<(), ValidationError> {
        if matches!(self.state.section, Section::Fragment) {
            return self.reject_placeholder(BASE_INDEX, ErrorKind::AfterFragment);
        }
        Ok(())
    }

    /// Rejects a base URL whose path cannot be extended. `starts_with_slash` is whether the text to
    /// append starts with `/`.
    #[inline]
    pub(super) const fn check_base_accepts_path(
        &mut self,
        starts_with_slash: bool,
    ) -> Result<(), ValidationError> {
        const_try!(self.check_base_has_no_fragment());
        if matches!(self.state.section, Section::Query) {
            return self.reject_placeholder(BASE_INDEX, ErrorKind::PathAfterQuery);
        } else if !self.has_authority() && self.is_base_missing_scheme(starts_with_slash) {
            return self.reject_placeholder(BASE_INDEX, ErrorKind::LoginAsScheme);
        }
        Ok(())
    }

    /// Returns whether the base URL looks like `user:pass@host:8080` with its `https://` missing,
    /// which would be parsed as a URL with the scheme `user`. `slash_follows` is whether the text
    /// to append starts with `/`.
    const fn is_base_missing_scheme(&self, slash_follows: bool) -> bool {
        let is_ambiguous = match self.state.scheme {
            Scheme::Urn | Scheme::Other => true,
            _ if self.is_path_content() => false,
            // The path of a known scheme may continue after an `@`:
            // `mailto:a@example.com,b@example.com`.
            _ => slash_follows,
        };
        match find_byte(self.written_path(), b'@') {
            Some(index) => {
                is_ambiguous
                    && find_byte(slice_bytes(self.written_path(), 0, index), b'/').is_none()
            }
            None => false,
        }
    }

    /// Returns whether the output ends at the end of a base URL. Returns `false` after a prefix.
    #[inline]
    pub(super) const fn is_after_base(&self) -> bool {
        matches!(self.state.base_end, Some(end) if end == self.state.len)
            && !matches!(self.state.scheme, Scheme::Relative)
    }

    /// Removes the trailing `/` from the path of the base URL or prefix, if the output ends at
    /// `base_end`. Call before writing a `/`.
    #[inline]
    pub(super) const fn merge_base_slash(&mut self) {
        if self
            .state
            .merge_base_slash(slice_bytes(self.out, 0, self.state.len))
        {
            self.state.len -= 1;
        }
    }
}

impl State {
    /// Records a base URL of `len` bytes, for which [`find_simple_base_path_start`] returned
    /// `path_start`.
    #[inline]
    pub(crate) const fn record_simple_base(&mut self, path_start: usize, len: usize) {
        (self.scheme, self.base_end) = (Scheme::Http, Some(len));
        self.end_authority(path_start);
    }

    /// Returns whether `output` is a base URL or a prefix whose path ends in `/`. If so, the caller
    /// must remove that `/`, and later calls return `false`.
    #[inline]
    pub(crate) const fn merge_base_slash(&mut self, output: &[u8]) -> bool {
        if let (Some(end), [.., b'/']) = (self.base_end, output)
            && end == output.len()
            && end > self.path_start
        {
            self.base_end = None;
            return true;
        }
        false
    }
}

/// Returns the start offset of the path if `base` has the form of `https://example.com/v1` or
/// `http://localhost:8080`, as nearly every base URL does. Such a URL is valid, needs no encoding,
/// and has no query or fragment.
#[inline]
pub(crate) const fn find_simple_base_path_start(base: &[u8]) -> Option<usize> {
    let host_start = match base {
        [b'h', b't', b't', b'p', b's', b':', b'/', b'/', ..] => 8,
        [b'h', b't', b't', b'p', b':', b'/', b'/', ..] => 7,
        _ => return None,
    };
    let Ok(mut path_start) = check_domain(base, host_start) else {
        return None;
    };
    if peek_byte(base, path_start) == b':' {
        let port_start = path_start + 1;
        path_start = find_delimiter(base, port_start);
        if parse_port(base, port_start, path_start).is_err() {
            return None;
        }
    }
    let is_simple_path = path_start == base.len()
        || peek_byte(base, path_start) == b'/'
            && peek_byte(base, path_start + 1) != b'/'
            && COMMON_BYTES.skip_members(base, path_start) == base.len();
    if is_simple_path {
        Some(path_start)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::percent::tables;

    #[test]
    fn fast_check_matches_full_validation() {
        const HOSTS: [&str; 8] = [
            "h",
            "H.example.",
            "a..b",
            "10.0.0.1",
            "a.1",
            "",
            "u@h",
            "[::1]",
        ];
        const PORTS: [&str; 8] = ["", ":", ":0", ":65535", ":65536", ":8x", ":1:2", ":1@h"];
        const PATHS: [&str; 10] = [
            "", "/", "//h", "/v1/", "/%41", "/%", "/a b", "\\a", "?a", "#a",
        ];
        let mut simple_count = 0;
        for (scheme, host) in ["http://", "https://"]
            .into_iter()
            .flat_map(|scheme| HOSTS.map(|host| (scheme, host)))
        {
            for (port, path) in PORTS
                .into_iter()
                .flat_map(|port| PATHS.map(|path| (port, path)))
            {
                let base = [scheme, host, port, path].concat();
                let Some(path_start) = find_simple_base_path_start(base.as_bytes()) else {
                    continue;
                };
                let (mut out, mut state) = ([0; 128], State::new(Scheme::Dynamic));
                let mut writer = Writer::<true>::new(&mut out, &mut state, &tables::UNRESERVED);
                assert!(writer.write_base_slow(base.as_bytes()).is_ok(), "{base}");
                assert_eq!(writer.output(), base.as_bytes());
                assert_eq!(
                    (state.scheme, state.path_start),
                    (Scheme::Http, path_start),
                    "{base}"
                );
                assert!(matches!(state.section, Section::Path), "{base}");
                simple_count += 1;
            }
        }
        assert!(simple_count >= 36, "{simple_count}");
    }
}
