//! The authority (RFC 3986, section 3.2): `[ userinfo "@" ] host [ ":" port ]`.

use super::character;
use super::host::check_host;
use super::port::parse_port;
use super::scheme::Scheme;
use crate::ValidationError;
use crate::ascii::class::{self, is_escape};
use crate::ascii::peek_byte;
use crate::error::{bail, const_try};

/// The byte offsets of the subcomponents of an authority.
#[derive(Clone, Copy)]
pub struct Authority {
    /// The offset after the `//`.
    pub start: usize,
    /// The offset after the last `@`, or `start` if there is no userinfo.
    pub host_start: usize,
    /// The offset of the `:` before the port, or `end` if there is no port.
    pub host_end: usize,
    /// The start offset of the path.
    pub end: usize,
}

impl Authority {
    /// Splits the authority at offset `start` of `text` into subcomponents, without validating
    /// them.
    #[inline]
    pub const fn from_text(text: &[u8], start: usize) -> Self {
        let (mut host_start, mut colon, mut end) = (start, None, start);
        let len = text.len();
        while end < len {
            match (text[end], colon) {
                (b'/' | b'?' | b'#', _) => break,
                (b'@', _) => (host_start, colon) = (end + 1, None),
                // The preceding colons are part of an IPv6 address.
                (b']', _) if peek_byte(text, host_start) == b'[' => colon = None,
                (b':', None) => colon = Some(end),
                _ => {}
            }
            end += 1;
        }
        let host_end = match colon {
            Some(colon) => colon,
            None => end,
        };
        Self {
            start,
            host_start,
            host_end,
            end,
        }
    }

    /// Validates the authority in `text` for `scheme`. Returns the number of bytes that need
    /// encoding, and the port.
    pub(crate) const fn check_subcomponents(
        &self,
        text: &[u8],
        scheme: Scheme,
    ) -> Result<(usize, Option<u16>), ValidationError> {
        let has_userinfo = self.host_start > self.start;
        let has_port = self.host_end < self.end;
        let mut unencoded_count = 0;
        if has_userinfo {
            unencoded_count = const_try!(self.check_userinfo(text, scheme));
        }
        if self.host_start < self.host_end {
            const_try!(check_host(text, self.host_start, self.host_end, scheme));
        } else if has_userinfo || has_port || scheme.is_web() {
            bail!(EmptyHost, self.host_start);
        }
        if !has_port {
            return Ok((unencoded_count, None));
        }
        if matches!(scheme, Scheme::File) {
            bail!(FileAuthority, self.host_end);
        }
        let port = const_try!(parse_port(text, self.host_end + 1, self.end));
        Ok((unencoded_count, Some(port)))
    }

    /// Validates the userinfo in `text`, and returns the number of bytes that need encoding.
    const fn check_userinfo(&self, text: &[u8], scheme: Scheme) -> Result<usize, ValidationError> {
        if matches!(scheme, Scheme::File) {
            bail!(FileAuthority, self.start);
        }
        let (mut unencoded_count, mut has_password) = (0, false);
        let mut index = self.start;
        while index < self.host_start - 1 {
            match peek_byte(text, index) {
                b'@' => bail!(SecondAt, index),
                b':' if has_password && scheme.is_web() => bail!(SecondColon, index),
                b':' => has_password = true,
                b'%' if is_escape(text, index) => index += 2,
                b'%' => bail!(InvalidEscape, index),
                byte if class::REG_NAME.0[byte as usize] => {}
                _ => match character::classify_forbidden_char(text, index, true) {
                    Some(kind) => return Err(ValidationError::new(kind, index)),
                    None => unencoded_count += 1,
                },
            }
            index += 1;
        }
        Ok(unencoded_count)
    }
}
