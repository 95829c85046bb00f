//! Detects a URL inside a query value, as in `?next=/{page}`. The consumer decodes the query value
//! and parses it as a URL, so encoding a value once is insufficient: `/other.example` would produce
//! `//other.example`.

use std::ops::Range;

use urlenc_core::__private::compiler::{Authority, Reference};

use super::Invocation;
use super::context::PlaceholderContext;
use super::suggestions::select_macro_name;
use crate::diagnostic::Diagnostic;

/// A query value that contains a placeholder, and whose literal text starts with `/`, `http://` or
/// `https://`.
pub(super) struct NestedUrl {
    /// The range of the query value in the template.
    range: Range<usize>,
    is_relative: bool,
    /// Whether the placeholder is in the port of the nested URL.
    pub(super) is_in_port: bool,
}

impl NestedUrl {
    /// Returns the nested URL that contains the placeholder in `context`, if any. The placeholder
    /// must be part of a query value.
    pub(super) fn from_context(context: &PlaceholderContext) -> Option<Self> {
        let pair = context.find_pair_range();
        let range = context.parsed.find_delimiter_or_end(pair.clone(), b"=") + 1..pair.end;
        let decode_text =
            |masked| decode_delimiters(&String::from_utf8_lossy(masked)).to_ascii_lowercase();
        let before = decode_text(context.slice_text_before(&range));
        let is_relative = before.starts_with('/');
        let is_in_port = match before.split_once("://") {
            _ if is_relative => false,
            Some(("http" | "https", rest)) => {
                let text = format!("{rest}0{}", decode_text(context.slice_text_after(&range)));
                let Authority { host_end, end, .. } = Authority::from_text(text.as_bytes(), 0);
                let digits = text
                    .get(host_end + 1..rest.len())
                    .filter(|_| rest.len() < end);
                digits.is_some_and(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
            }
            _ => return None,
        };
        Some(Self {
            range,
            is_relative,
            is_in_port,
        })
    }

    /// Returns the diagnostic for the placeholder in `context`, which has no modifier.
    pub(super) fn create_ambiguity_error(
        &self,
        context: &PlaceholderContext,
        invocation: Invocation,
    ) -> Diagnostic {
        let (parsed, range) = (context.parsed, self.range.clone());
        let reference = if self.is_relative {
            Reference::Relative
        } else {
            Reference::Absolute
        };
        let bindings = &invocation
            .bindings
            .select_placeholders(parsed.find_placeholder_indexes_in(&range));
        let mut call = format!("{}!", select_macro_name(reference, invocation.phase));
        if (Invocation {
            reference,
            bindings,
            ..invocation
        })
        .accepts_template(&decode_delimiters(&parsed.text[range.clone()]))
        {
            call += &format!(
                "({})",
                decode_delimiters(&invocation.format_arguments(parsed, range, true))
            );
        }
        let help = format!(
            "use one placeholder for the entire query value, and pass it the result of `{call}`; \
             or write `{{{}:text}}` if the query value is not a URL",
            context.placeholder.argument
        );
        let message =
            "it is part of a URL inside a query value, which is parsed again after decoding";
        context
            .placeholder
            .create_ambiguity_error(message, &[], &help)
    }
}

/// Decodes the percent-encoded URL delimiters in `text`, as in `http%3A%2F%2F`.
fn decode_delimiters(text: &str) -> String {
    [':', '/', '?', '#', '=', '&', '@']
        .iter()
        .fold(text.to_owned(), |text, delimiter| {
            let (byte, decoded) = (*delimiter as u8, delimiter.to_string());
            text.replace(&format!("%{byte:02X}"), &decoded)
                .replace(&format!("%{byte:02x}"), &decoded)
        })
}
