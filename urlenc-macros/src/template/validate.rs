//! Validates the literal text of a template. Substitutes a dummy value for each placeholder and
//! passes the dummy URL to `urlenc-core`, so that templates and complete URLs are validated against
//! the same rules.

use urlenc_core::__private::compiler::{
    Reference, Scheme, Section, Strictness, ValidationError, check_base64, check_ends,
    check_literal_base64, check_sections, find_base64_start,
};

use super::ClassifiedTemplate;
use super::components::TemplateStart;
use super::ir::{Component, Modifier};

/// Validates `template` and returns its dummy URL, which has the same byte offsets as the template.
pub(super) fn validate_template(template: &ClassifiedTemplate) -> Result<Vec<u8>, ValidationError> {
    let (components, dummy_url) = (&template.components, build_dummy_url(template));
    match components.template_start {
        TemplateStart::Scheme | TemplateStart::SchemePlaceholder => {
            _ = Reference::Absolute.check_url(&dummy_url)?
        }
        TemplateStart::Relative => _ = Reference::Relative.check_url(&dummy_url)?,
        TemplateStart::Base => {
            check_ends(&dummy_url)?;
            let start = components.path.start;
            let section = if components.query.contains(&start) {
                Section::Query
            } else {
                Section::Path
            };
            check_sections(
                &dummy_url,
                start,
                section,
                Scheme::Dynamic,
                Strictness::Strict,
            )?;
        }
    }
    Ok(dummy_url)
}

/// Rejects invalid literal base64 in the `data:` content of `template`. If the content has a
/// placeholder, the content length depends on the values and is not checked here.
pub(super) fn validate_content(template: &ClassifiedTemplate) -> Result<(), ValidationError> {
    let parsed = &template.parsed;
    if template.components.scheme != Scheme::Data {
        return Ok(());
    }
    match find_base64_start(&parsed.masked) {
        Some(content) if parsed.has_placeholder_in(&(content..parsed.masked.len())) => {
            for (literal, _) in parsed.split_pieces(content..parsed.masked.len()) {
                if let Err(error) = check_base64(&parsed.masked[literal.clone()], true) {
                    return Err(ValidationError {
                        offset: literal.start + error.offset,
                        ..error
                    });
                }
            }
            Ok(())
        }
        _ => check_literal_base64(&parsed.masked),
    }
}

/// Returns the masked text with a dummy value for each placeholder. For example,
/// `https://{host}:{port}/{key:path}` becomes `https://x.xxxx:000000/x/xxxxxxxx`.
fn build_dummy_url(
    ClassifiedTemplate {
        parsed,
        components,
        placeholders,
    }: &ClassifiedTemplate,
) -> Vec<u8> {
    let mut url = parsed.masked.clone();
    // Replace literal digits, because the validity of the address or port depends on the values.
    // `a` is a hex digit, so a percent-escape such as `%2F` remains valid.
    for (range, replacement) in [(components.host(), b'a'), (components.port(), b'0')] {
        if parsed.has_placeholder_in(&range) {
            let digits = url[range].iter_mut().filter(|byte| byte.is_ascii_digit());
            digits.for_each(|digit| *digit = replacement);
        }
    }
    for (parsed_placeholder, placeholder) in parsed.placeholders.iter().zip(placeholders) {
        let value = &mut url[parsed_placeholder.range.clone()];
        let starts_absolute_path = components.requires_absolute_path()
            && parsed_placeholder.range.start == components.path.start;
        match (placeholder.component, placeholder.modifier) {
            // Insert a dot, so that a long placeholder name does not exceed the label length limit.
            (Component::Host, _) if value.len() > 2 => value[1] = b'.',
            (Component::Port, _) => value.fill(b'0'),
            // The value may supply the leading `/` of an absolute path, or terminate the first
            // segment of `{a:path}:b`.
            (Component::Path, Modifier::Path | Modifier::Raw) if starts_absolute_path => {
                value[0] = b'/'
            }
            (Component::Path, Modifier::Path | Modifier::Raw | Modifier::Segments) => {
                value[1] = b'/'
            }
            _ => {}
        }
    }
    url
}
