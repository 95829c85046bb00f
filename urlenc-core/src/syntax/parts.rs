//! The components of an encoded URL.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::Strictness;
use super::reference::{SchemeAndAuthority, ValidatedUrl, check_absolute_url};
use crate::ascii::slice_str;
use crate::{Error, ErrorKind, ValidationError};

/// The components of an absolute URL, as written: nothing is decoded or normalized.
///
/// Every method is a `const fn`, so one constant can be derived from another:
///
/// ```
/// # use urlenc_core::Parts;
/// const API: Parts = match Parts::parse("https://api.example.com:8443/v1?debug") {
///     Ok(parts) => parts,
///     Err(_) => panic!("not a URL"),
/// };
/// const HOST: &str = API.host().unwrap();
///
/// assert_eq!(HOST, "api.example.com");
/// assert_eq!((API.port(), API.path(), API.query()), (Some(8443), "/v1", Some("debug")));
/// ```
///
/// Two `Parts` values are equal if their URLs are identical, byte for byte.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    source: &'a str,
    validated: ValidatedUrl<'a>,
}

impl<'a> Parts<'a> {
    /// Splits `url` into its components. `url` must already be encoded, like the output of `url!`.
    ///
    /// # Errors
    ///
    /// Returns an error if `url!` would reject `url`, or would have to encode or trim it. Text that
    /// placeholder values can produce is accepted, including `&amp;`, and `db:80` as a URL with the
    /// scheme `db`.
    #[inline]
    pub const fn parse(url: &'a str) -> Result<Self, Error> {
        let error = match check_absolute_url(url.as_bytes(), Strictness::Lenient) {
            Ok(validated) if validated.is_encoded() => {
                return Ok(Self {
                    source: url,
                    validated,
                });
            }
            Ok(validated) => {
                ValidationError::new(ErrorKind::NotEncoded, validated.find_unencoded_byte())
            }
            Err(error) => error,
        };
        Err(error.into_error(None))
    }

    /// Returns the complete URL.
    pub const fn as_str(&self) -> &'a str {
        self.source
    }

    /// Returns the scheme, without its `:`.
    pub const fn scheme(&self) -> &'a str {
        self.slice_source(0, self.validated.scheme_authority.colon)
    }

    /// Returns the userinfo, host and port with their delimiters, or `None` if no `//` follows the
    /// scheme.
    pub const fn authority(&self) -> Option<&'a str> {
        let SchemeAndAuthority {
            colon, host, end, ..
        } = self.validated.scheme_authority;
        match host {
            Some(_) => Some(self.slice_source(colon + "://".len(), end)),
            None => None,
        }
    }

    /// Returns the username and any password, without the `@`.
    pub const fn userinfo(&self) -> Option<&'a str> {
        let start = self.validated.scheme_authority.colon + "://".len();
        match self.validated.scheme_authority.host {
            Some((host, _)) if host > start => Some(self.slice_source(start, host - 1)),
            _ => None,
        }
    }

    /// Returns the host, including the brackets of an IPv6 address, or `None` if no `//` follows
    /// the scheme. The host of `file:///x` is empty.
    pub const fn host(&self) -> Option<&'a str> {
        match self.validated.scheme_authority.host {
            Some((start, end)) => Some(self.slice_source(start, end)),
            None => None,
        }
    }

    /// Returns the port, if the URL specifies it explicitly.
    pub const fn port(&self) -> Option<u16> {
        self.validated.scheme_authority.port
    }

    /// Returns the path, which may be empty.
    pub const fn path(&self) -> &'a str {
        self.slice_source(
            self.validated.scheme_authority.end,
            self.validated.sections.query,
        )
    }

    /// Returns the query, without its `?`.
    pub const fn query(&self) -> Option<&'a str> {
        self.slice_after_delimiter(
            self.validated.sections.query,
            self.validated.sections.fragment,
        )
    }

    /// Returns the fragment, without its `#`.
    pub const fn fragment(&self) -> Option<&'a str> {
        self.slice_after_delimiter(self.validated.sections.fragment, self.validated.text.len())
    }

    const fn slice_after_delimiter(&self, delimiter: usize, end: usize) -> Option<&'a str> {
        if delimiter < end {
            Some(self.slice_source(delimiter + 1, end))
        } else {
            None
        }
    }

    const fn slice_source(&self, start: usize, end: usize) -> &'a str {
        slice_str(self.source, start, end)
    }
}

/// Parses the string with [`Parts::parse`].
impl<'a> TryFrom<&'a str> for Parts<'a> {
    type Error = Error;

    fn try_from(url: &'a str) -> Result<Self, Error> {
        Self::parse(url)
    }
}

impl AsRef<str> for Parts<'_> {
    fn as_ref(&self) -> &str {
        self.source
    }
}

impl PartialEq for Parts<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for Parts<'_> {}

impl Hash for Parts<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
    }
}

/// Formats the complete URL, including any password.
impl fmt::Display for Parts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.source)
    }
}

/// Formats only the scheme, host and port, because the other components may contain secrets.
impl fmt::Debug for Parts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parts")
            .field("scheme", &self.scheme())
            .field("host", &self.host())
            .field("port", &self.port())
            .finish_non_exhaustive()
    }
}
