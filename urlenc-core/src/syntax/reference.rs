//! A URI reference, absolute or relative (RFC 3986, section 4): validates each component in order,
//! and writes the validated text.

use core::ops::Range;

use super::authority::Authority;
use super::path_query_fragment::{self, Section, SectionOffsets};
use super::scheme::{Scheme, check_scheme, has_slashes};
use super::{Strictness, character, data, host, path};
use crate::ValidationError;
use crate::ascii::class::PRE_ENCODED;
use crate::ascii::{copy_byte, copy_bytes, peek_byte, slice_bytes};
use crate::error::{bail, const_try};
use crate::percent::{encode, tables};

/// The maximum URL length that `http::Uri` accepts, in bytes.
pub(crate) const MAX_HTTP_LEN: usize = 65_534;

/// The kind of a URI reference.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reference {
    /// A URL that starts with a scheme.
    Absolute,
    /// A URL with no scheme and no host.
    Relative,
}

/// The components that precede the path.
#[derive(Clone, Copy)]
pub(crate) struct SchemeAndAuthority {
    pub(crate) scheme: Scheme,
    pub(crate) colon: usize,
    /// The byte range of the host, or `None` if no `//` follows the scheme.
    pub(crate) host: Option<(usize, usize)>,
    pub(crate) port: Option<u16>,
    /// The start offset of the path.
    pub(crate) end: usize,
    /// The number of bytes in the userinfo that need encoding.
    pub(crate) unencoded_count: usize,
}

/// A URL that has passed validation, and may still need encoding.
#[derive(Clone, Copy)]
pub struct ValidatedUrl<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) scheme_authority: SchemeAndAuthority,
    pub(crate) sections: SectionOffsets,
}

impl Reference {
    /// Validates `text` without trimming it.
    #[inline]
    pub const fn check_url(self, text: &[u8]) -> Result<ValidatedUrl<'_>, ValidationError> {
        match self {
            Self::Absolute => check_absolute_url(text, Strictness::Strict),
            Self::Relative => check_relative_url(text),
        }
    }

    /// Trims a byte order mark and surrounding whitespace from `source`, and validates the result.
    /// Error offsets are relative to `source`.
    #[inline]
    pub const fn trim_and_check_url(
        self,
        source: &[u8],
    ) -> Result<ValidatedUrl<'_>, ValidationError> {
        let (text, trimmed_len) = character::trim_bom_and_whitespace(source);
        Ok(const_try!(self.check_url(text), after trimmed_len))
    }
}

#[inline]
pub(crate) const fn check_absolute_url(
    text: &[u8],
    strictness: Strictness,
) -> Result<ValidatedUrl<'_>, ValidationError> {
    const_try!(character::check_ends(text));
    let scheme_authority = const_try!(check_scheme_and_authority(text, strictness));
    let scheme = scheme_authority.scheme;
    const_try!(check_len(scheme, text.len()));
    let sections = const_try!(path_query_fragment::check_sections(
        text,
        scheme_authority.end,
        Section::Path,
        scheme,
        strictness
    ));
    match scheme {
        Scheme::File if peek_byte(text, scheme_authority.end) != b'/' => {
            bail!(FileRelativePath, scheme_authority.end)
        }
        Scheme::Tel => const_try!(path::check_phone_number(text, scheme_authority.end)),
        Scheme::Data => const_try!(data::check_media_type(text, scheme_authority.colon + 1)),
        _ if sections.unencoded_count > 0
            && scheme.has_opaque_path()
            && scheme_authority.host.is_none() =>
        {
            const_try!(path::check_no_ip_literal(slice_bytes(
                text,
                0,
                sections.query
            )))
        }
        _ => {}
    }
    let validated = ValidatedUrl {
        text,
        scheme_authority,
        sections,
    };
    const_try!(check_len(scheme, validated.compute_encoded_len()));
    Ok(validated)
}

const fn check_relative_url(text: &[u8]) -> Result<ValidatedUrl<'_>, ValidationError> {
    const_try!(character::check_ends(text));
    const_try!(path::check_first_segment(text));
    const_try!(path::check_start(text, 0, Scheme::Relative, false));
    let sections = const_try!(path_query_fragment::check_sections(
        text,
        0,
        Section::Path,
        Scheme::Relative,
        Strictness::Strict
    ));
    let scheme_authority = SchemeAndAuthority::new_without_authority(Scheme::Relative, 0, 0);
    Ok(ValidatedUrl {
        text,
        scheme_authority,
        sections,
    })
}

#[inline]
pub(super) const fn check_scheme_and_authority(
    text: &[u8],
    strictness: Strictness,
) -> Result<SchemeAndAuthority, ValidationError> {
    let (scheme, colon) = const_try!(check_scheme(text, strictness));
    let mut scheme_authority = SchemeAndAuthority::new_without_authority(scheme, colon, colon + 1);
    if !has_slashes(text, colon) {
        return Ok(scheme_authority);
    }
    let start = colon + "://".len();
    // Fast path: most authorities are only a domain name, whose end `check_domain` returns.
    if scheme.has_domain()
        && let Ok(end) = host::check_domain(text, start)
        && peek_byte(text, end) != b':'
    {
        const_try!(path::check_start(text, end, scheme, true));
        (scheme_authority.host, scheme_authority.end) = (Some((start, end)), end);
    } else {
        let authority = Authority::from_text(text, start);
        const_try!(path::check_start(text, authority.end, scheme, true));
        (scheme_authority.unencoded_count, scheme_authority.port) =
            const_try!(authority.check_subcomponents(text, scheme));
        scheme_authority.host = Some((authority.host_start, authority.host_end));
        scheme_authority.end = authority.end;
    }
    Ok(scheme_authority)
}

#[inline]
pub(crate) const fn check_len(scheme: Scheme, len: usize) -> Result<(), ValidationError> {
    if len > MAX_HTTP_LEN && matches!(scheme, Scheme::Http) {
        bail!(TooLong);
    }
    Ok(())
}

impl SchemeAndAuthority {
    #[inline]
    const fn new_without_authority(scheme: Scheme, colon: usize, end: usize) -> Self {
        Self {
            scheme,
            colon,
            host: None,
            port: None,
            end,
            unencoded_count: 0,
        }
    }
}

impl ValidatedUrl<'_> {
    /// Returns the scheme, the byte range of the path, and the byte range of the query including
    /// its `?`.
    pub const fn layout(&self) -> (Scheme, Range<usize>, Range<usize>) {
        let Self {
            scheme_authority,
            sections,
            ..
        } = self;
        (
            scheme_authority.scheme,
            scheme_authority.end..sections.query,
            sections.query..sections.fragment,
        )
    }

    /// Returns whether `text` needs no encoding.
    #[inline]
    pub(crate) const fn is_encoded(&self) -> bool {
        self.scheme_authority.unencoded_count + self.sections.unencoded_count == 0
    }

    #[inline]
    pub(crate) const fn compute_encoded_len(&self) -> usize {
        self.text.len()
            + 2 * (self.scheme_authority.unencoded_count + self.sections.unencoded_count)
    }

    /// Returns the offset of the first byte that needs encoding. Call only if `is_encoded` is
    /// false.
    pub(crate) const fn find_unencoded_byte(&self) -> usize {
        let start = if self.scheme_authority.unencoded_count > 0 {
            0
        } else {
            self.scheme_authority.end
        };
        let index = PRE_ENCODED.skip_members(self.text, start);
        if index == self.sections.fragment {
            PRE_ENCODED.skip_members(self.text, index + 1)
        } else {
            index
        }
    }

    /// Returns the buffer capacity, in bytes, that [`write_url`](Self::write_url) requires.
    #[inline]
    pub const fn compute_capacity(&self) -> usize {
        self.compute_encoded_len() + encode::compute_capacity(0)
    }

    /// Writes the encoded URL to the start of `out`, and returns its length.
    #[inline]
    pub const fn write_url(&self, out: &mut [u8]) -> usize {
        if self.is_encoded() {
            copy_bytes(self.text, out, 0)
        } else {
            self.encode_each_byte(out)
        }
    }

    /// Encodes the URL into `out`, and returns its length. The host, including any brackets, and
    /// the `#` that starts the fragment are copied unchanged. Encodes one byte at a time, so that a
    /// binary that uses a base URL need not link [`tables::PRE_ENCODED`].
    const fn encode_each_byte(&self, out: &mut [u8]) -> usize {
        let Self {
            text,
            scheme_authority,
            sections,
        } = *self;
        let (mut rest, mut index, mut len) = (text, 0, 0);
        while let [byte, after @ ..] = rest {
            let is_in_host = matches!(scheme_authority.host, Some((start, end)) if start <= index && index < end);
            if PRE_ENCODED.0[*byte as usize] || is_in_host || index == sections.fragment {
                len = copy_byte(*byte, out, len);
            } else {
                len = tables::UNRESERVED.write_byte(*byte, out, len);
            }
            (rest, index) = (after, index + 1);
        }
        len
    }
}
