//! Values in the scheme and the authority. Most parsers do not decode a scheme, a host or a port,
//! so those components are validated and not encoded.

use super::state::{AuthorityKind, State};
use super::{NextDelimiter, Writer};
use crate::ascii::class::{self, ByteClass};
use crate::ascii::{find_byte, slice_bytes};
use crate::error::{bail, const_try};
use crate::syntax::Strictness;
use crate::syntax::authority::Authority;
use crate::syntax::character::{create_invalid_char_error, measure_scheme_len};
use crate::syntax::port::parse_port;
use crate::syntax::scheme::{Scheme, check_scheme};
use crate::syntax::{self, ip};
use crate::{ErrorKind, ValidationError};

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value` as the scheme of `{scheme}://…`, followed by `://`.
    pub(super) const fn write_scheme(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let len = measure_scheme_len(value);
        if len < value.len() {
            return Err(create_invalid_char_error(
                value,
                len,
                ErrorKind::InvalidScheme,
            ));
        }
        self.append_bytes(value);
        self.append_bytes(b"://");
        self.state.scheme = match check_scheme(self.output(), Strictness::Strict) {
            Ok((Scheme::Data, _)) => bail!(DataSchemeValue),
            Ok((Scheme::Script, _)) => bail!(ScriptScheme),
            Ok((scheme, _)) => scheme,
            Err(error) => return Err(error),
        };
        Ok(())
    }

    /// Checks that the template's authority is valid for the scheme value: `{scheme}://h:1/` cannot
    /// be a `file:` URL. `dummy_authority` is that authority with a dummy value in each
    /// placeholder, and is not written.
    pub(super) const fn check_authority(
        &mut self,
        dummy_authority: &[u8],
    ) -> Result<(), ValidationError> {
        match Authority::from_text(dummy_authority, 0)
            .check_subcomponents(dummy_authority, self.state.scheme)
        {
            Ok(_) => Ok(()),
            Err(error) => Err(ValidationError::from_kind(error.kind)),
        }
    }

    /// Encodes `value` as a username or a password.
    pub(super) const fn write_userinfo(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        self.encode_bytes(value);
        Ok(())
    }

    /// Writes `value`, from a `:text` placeholder, as the complete host. If the scheme is neither a
    /// web scheme nor `file`, `value` may be any name, such as the socket directory
    /// `/run/postgresql`, and is then encoded.
    pub(super) const fn write_host_or_reg_name(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        if self.state.scheme.has_domain() || is_host(value) {
            return self.write_host(value);
        }
        self.encode_bytes(value);
        Ok(())
    }

    /// Writes `value` as the complete host. `value` may include a port if the template has none.
    pub(super) const fn write_host(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        if is_ipv6_with_optional_zone(value) {
            if let Some(zone) = find_byte(value, b'%') {
                bail!(Ipv6Zone, zone);
            }
            self.push_byte(b'[');
            self.append_bytes(value);
            self.push_byte(b']');
            return Ok(());
        }
        if value.len() > syntax::host::MAX_NAME_LEN + ".:65535".len() {
            bail!(HostTooLong);
        }
        let authority = Authority::from_text(value, 0);
        if authority.host_start > 0 {
            bail!(HostCharacter, authority.host_start - 1);
        } else if authority.end < value.len() {
            bail!(HostCharacter, authority.end);
        } else if authority.host_end < value.len() && matches!(self.next, NextDelimiter::Colon) {
            bail!(SecondPort, authority.host_end);
        }
        if !matches!(value, [b'[', ..]) {
            const_try!(check_host_characters(
                &class::HOST_NAME,
                slice_bytes(value, 0, authority.host_end)
            ));
        }
        const_try!(authority.check_subcomponents(value, self.state.scheme));
        self.append_bytes(value);
        Ok(())
    }

    /// Appends the literal `text`, and records the start of a host or a port that is written in
    /// several steps.
    #[inline]
    pub(super) const fn start_component(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.append_bytes(text);
        self.state.component_start = self.state.len;
        Ok(())
    }

    /// Returns the output from `component_start` on: the host or port written so far.
    const fn slice_written_component(&self) -> &[u8] {
        self.slice_output_from(self.state.component_start)
    }

    /// Writes `value` as part of the host, as in `{region}.example.com`.
    pub(super) const fn write_partial_host(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(check_host_characters(&class::HOST_NAME, value));
        let start = self.slice_written_component().len();
        self.append_bytes(value);
        if let Err(error) = self.check_labels() {
            return Err(match error.offset.checked_sub(start) {
                Some(offset) => ValidationError::new(error.kind, offset),
                None => ValidationError::from_kind(error.kind),
            });
        }
        Ok(())
    }

    /// Appends `value` to a literal label, as in `node{n:text}` or `worker-{id:text}`. Rejects a
    /// `.`, which could select another domain.
    pub(super) const fn write_label_suffix(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(check_host_characters(&syntax::host::LABEL, value));
        self.write_partial_host(value)
    }

    /// Appends the literal `text` of a host that contains placeholders. Validates the labels
    /// immediately, so that the error for `{a}.{b}.example` with `a = "x."` reports `a` and not
    /// `b`.
    pub(super) const fn write_host_literal(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.append_bytes(text);
        match self.check_labels() {
            Ok(()) => Ok(()),
            Err(error) => Err(ValidationError::from_kind(error.kind)),
        }
    }

    /// Validates the labels of the host written so far. Ignores `InvalidIpv4`, because `10.0` may
    /// be the prefix of a valid address.
    const fn check_labels(&self) -> Result<(), ValidationError> {
        if self.state.scheme.has_domain()
            && let Err(error) = syntax::host::check_domain(self.slice_written_component(), 0)
            && !matches!(error.kind, ErrorKind::InvalidIpv4)
        {
            return Err(error);
        }
        Ok(())
    }

    /// Validates the complete host, which starts at `state.component_start` and was written in
    /// several steps.
    pub(super) const fn end_host(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        if self.state.scheme.has_domain()
            && let Err(error) = syntax::host::check_domain(self.slice_written_component(), 0)
        {
            return Err(ValidationError::from_kind(error.kind));
        }
        Ok(())
    }

    /// Writes `value` as part of an IPv4 host such as `192.168.1.{n}`, where `1.other.example`
    /// would select an arbitrary domain. [`end_ipv4`](Self::end_ipv4) would also reject that value,
    /// but would report the last placeholder.
    pub(super) const fn write_partial_ipv4(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(self.write_partial_host(value));
        let ([octets @ .., b'.'] | octets) = self.slice_written_component();
        match ip::count_octets(octets) {
            Some(..=4) => Ok(()),
            _ => bail!(InvalidIpv4),
        }
    }

    /// Checks that the complete host, written in several steps, is an IPv4 address.
    pub(super) const fn end_ipv4(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        if !ip::is_ipv4(self.slice_written_component()) {
            bail!(InvalidIpv4);
        }
        Ok(())
    }

    /// Writes `value` as the port, or as part of the port.
    pub(super) const fn write_port(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        const_try!(parse_port(value, 0, value.len()));
        self.append_bytes(value);
        Ok(())
    }

    /// Validates the complete port, which starts at `state.component_start` and was written in
    /// several steps.
    pub(super) const fn end_port(&mut self, _: &[u8]) -> Result<(), ValidationError> {
        let port = self.slice_written_component();
        match parse_port(port, 0, port.len()) {
            Ok(_) => Ok(()),
            Err(error) => Err(ValidationError::from_kind(error.kind)),
        }
    }

    /// Appends `text`, the remainder of the authority, and records the start of the path.
    #[inline]
    pub(super) const fn end_authority(&mut self, text: &[u8]) -> Result<(), ValidationError> {
        self.append_bytes(text);
        self.state.end_authority(self.state.len);
        Ok(())
    }
}

impl State {
    /// Records that an authority ends, and the path starts, at offset `path_start`.
    #[inline]
    pub(crate) const fn end_authority(&mut self, path_start: usize) {
        (self.authority_kind, self.path_start) = (AuthorityKind::Present, path_start);
    }
}

/// Returns whether `value` has the syntax of a host name or an IP address, with an optional port.
const fn is_host(value: &[u8]) -> bool {
    let end = match (value, find_byte(value, b']')) {
        ([b'[', ..], Some(close)) if is_ipv6_with_optional_zone(slice_bytes(value, 1, close)) => {
            close + 1
        }
        _ => class::HOST_NAME.skip_members(value, 0),
    };
    match slice_bytes(value, end, value.len()) {
        [] => true,
        [b':', port @ ..]
            if !port.is_empty() && class::DIGIT.skip_members(port, 0) == port.len() =>
        {
            true
        }
        _ => is_ipv6_with_optional_zone(value),
    }
}

/// Returns whether `value` is an IPv6 address with an optional zone ID: `::1` or `fe80::1%eth0`.
const fn is_ipv6_with_optional_zone(value: &[u8]) -> bool {
    ip::is_ipv6(match find_byte(value, b'%') {
        Some(zone) => slice_bytes(value, 0, zone),
        None => value,
    })
}

const fn check_host_characters(class: &ByteClass, value: &[u8]) -> Result<(), ValidationError> {
    if value.is_empty() {
        bail!(EmptyHost);
    }
    match class.skip_members(value, 0) {
        end if end < value.len() => Err(create_invalid_char_error(
            value,
            end,
            ErrorKind::HostCharacter,
        )),
        _ => Ok(()),
    }
}
