//! Converts internationalized domain names to ASCII (UTS 46). Only literals are converted, because
//! the IDNA mapping tables are large and cannot be used in a `const fn`.

use std::ops::Range;

use urlenc_core::__private::compiler::{Authority, ConstError, Reference, ValidationError};
use urlenc_core::ErrorKind;

use super::ClassifiedTemplate;
use super::validate::validate_template;
use crate::diagnostic::Diagnostic;

/// Returns the ASCII form of the domain name `host`, with the same number of labels.
pub(crate) fn convert_host_to_ascii(host: &str) -> Result<String, ConstError> {
    let ascii =
        idna::domain_to_ascii(host).map_err(|_| ConstError::from_kind(ErrorKind::InvalidIdna))?;
    // IDNA maps `。` to a dot and `①` to `1`, so the resulting host would differ from the displayed
    // host. A character that IDNA removes maps to an empty string, which also counts as ASCII.
    let becomes_ascii = |character: char| {
        let (mapped, _) = idna::domain_to_unicode(character.encode_utf8(&mut [0; 4]));
        mapped.is_ascii()
    };
    if host
        .chars()
        .any(|character| !character.is_ascii() && becomes_ascii(character))
    {
        return Err(ConstError::new(
            "IDNA would map a character of the host to ASCII, or remove it",
            "write the host with ordinary letters, digits and dots",
        ));
    }
    Ok(ascii)
}

/// Returns the text of `template` with its host converted to ASCII, or `None` if no conversion is
/// needed.
pub(super) fn convert_template(
    template: &ClassifiedTemplate,
) -> Result<Option<String>, Diagnostic> {
    let (parsed, host) = (&template.parsed, template.components.host());
    if parsed.text[host.clone()].is_ascii() || !needs_conversion(validate_template(template).err())
    {
        return Ok(None);
    }
    let masked = String::from_utf8_lossy(&parsed.masked[host.clone()]);
    convert_host(parsed.text, &masked, host).map(Some)
}

/// Returns the base URL `base` with its host converted to ASCII, or `None` if no conversion is
/// needed.
pub(crate) fn convert_base(base: &str) -> Result<Option<String>, Diagnostic> {
    let error = Reference::Absolute
        .trim_and_check_url(base.as_bytes())
        .err();
    let (true, Some(colon)) = (needs_conversion(error), base.find(':')) else {
        return Ok(None);
    };
    let authority = Authority::from_text(base.trim_end().as_bytes(), colon + "://".len());
    let host = authority.host_start..authority.host_end;
    convert_host(base, &base[host.clone()], host).map(Some)
}

fn needs_conversion(error: Option<ValidationError>) -> bool {
    error.is_some_and(|error| error.kind == ErrorKind::NonAsciiHost)
}

/// Returns `text` with the range `host` converted to ASCII. `masked` is the host with its
/// placeholders masked.
fn convert_host(text: &str, masked: &str, host: Range<usize>) -> Result<String, Diagnostic> {
    let ascii = convert_host_to_ascii(masked)
        .map_err(|error| Diagnostic::from_const_error(error.with_offset(host.start), text))?;
    let mut labels = Vec::new();
    for (source, converted) in text[host.clone()]
        .split('.')
        .zip(masked.split('.').zip(ascii.split('.')))
    {
        labels.push(match converted {
            (masked, ascii) if masked == source => ascii,
            (masked, _) if masked.is_ascii() => source,
            _ => {
                return Err(Diagnostic::new(
                    "invalid template: host label contains both a placeholder and non-ASCII text",
                    host,
                    "Punycode encodes a complete label, so put the placeholder in a separate label",
                ));
            }
        });
    }
    Ok(format!(
        "{}{}{}",
        &text[..host.start],
        labels.join("."),
        &text[host.end..]
    ))
}
