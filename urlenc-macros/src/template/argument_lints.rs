//! Rejects a run-time placeholder whose argument implies that the default encoding is unintended:
//! `?q={encoded_q}` would be encoded twice, and `/contents/{file_path}` would reject slashes. A
//! name never affects the output. At compile time, `urlenc-core` inspects the value instead.

use super::Invocation;
use super::ambiguity::{ENCODE_ALL, IN_PATH, KEEP_SLASHES, PRE_ENCODED, PRE_ENCODED_ABSOLUTE_PATH};
use super::context::PlaceholderContext;
use super::ir::{Component, Modifier, Phase};
use crate::args::Expr;
use crate::diagnostic::{Diagnostic, Error, Result, Suggestion};

const IF_ENCODED: Suggestion = ("{_:raw}", "if the value is percent-encoded");
const ENCODE_AGAIN: Suggestion = ("{_:text}", "to encode the value again");
const IF_OTHER_ENCODING: Suggestion = (
    "{_:text}",
    "to encode the entire value, as for base64, hex or a JWT",
);
/// `{_:raw}` without a `?` is last, because it would let a search term alter the URL structure.
const FOR_QUERY: &[Suggestion] = &[
    ("?{_:raw}", "for encoded pairs"),
    ("{_:text}", "for a search term"),
    (
        "{_:raw}",
        "for trusted pre-encoded text that includes the `?`",
    ),
];
const REMOVE_ENCODER: &str =
    "prefer removing any percent-encoder, since the placeholder encodes the value";

pub(super) fn check_argument(
    context: &PlaceholderContext,
    component: Component,
    invocation: Invocation,
) -> Result<(), Diagnostic> {
    find_ambiguity(context, component, invocation).map_or(Ok(()), Err)
}

fn find_ambiguity(
    context: &PlaceholderContext,
    component: Component,
    invocation: Invocation,
) -> Option<Diagnostic> {
    let modifier = context.placeholder.modifier;
    // A value in one of these components is validated, and not encoded.
    if invocation.phase == Phase::CompileTime
        || matches!(
            component,
            Component::Base | Component::Scheme | Component::Host | Component::Port
        )
        || matches!(modifier, Modifier::Raw | Modifier::Text)
    {
        return None;
    }
    let names = invocation.bindings.collect_names(context.index);
    let is_one_value = matches!(modifier, Modifier::None | Modifier::Path);
    let components = context.components;
    let follows_authority =
        components.authority.is_some() && context.placeholder.range.start == components.path.start;
    let select_suggestions = |suggestions: &'static [Suggestion]| match follows_authority {
        _ if !is_one_value => &[][..],
        true => &[PRE_ENCODED_ABSOLUTE_PATH],
        false => suggestions,
    };
    if invocation
        .bindings
        .get_argument(context.index)
        .references_encoder()
    {
        let message = "its argument calls a percent-encoder, so the value would be encoded twice";
        return Some(context.placeholder.create_ambiguity_error(
            message,
            select_suggestions(&[IF_ENCODED, ENCODE_AGAIN]),
            REMOVE_ENCODER,
        ));
    } else if is_one_value && component != Component::Content && implies_encoded_value(&names) {
        let message = "its name implies an encoded value, which would be encoded twice";
        return Some(context.placeholder.create_ambiguity_error(
            message,
            select_suggestions(&[IF_ENCODED, IF_OTHER_ENCODING]),
            REMOVE_ENCODER,
        ));
    }
    if (modifier, component) != (Modifier::None, Component::Path)
        || context.placeholder.uses_rfc_set()
    {
        return None;
    } else if ends_with_word(&names, &["query"]) {
        // A `:raw` value may start a query only if it ends the template.
        let ends_template = context.placeholder.range.end == context.parsed.text.len();
        return Some(context.placeholder.create_ambiguity_error(
            "its name implies a query, but it is in the path",
            &FOR_QUERY[..FOR_QUERY.len() - usize::from(!ends_template)],
            "",
        ));
    }
    let suggestions = if ends_with_word(&names, &["path()", "url", "uri"]) {
        &[PRE_ENCODED, KEEP_SLASHES, ENCODE_ALL]
    } else if ends_with_word(&names, &["path"]) {
        IN_PATH
    } else {
        return None;
    };
    Some(context.placeholder.create_ambiguity_error(
        "its name implies several segments, but a placeholder without a modifier accepts only one",
        suggestions,
        "`Url::path()` and `Uri::path()` are already encoded, and require `:raw`",
    ))
}

/// Rejects a `format_form!` argument `value` that calls a percent-encoder or whose name implies
/// that it is encoded. A form has no placeholders, so the help cannot suggest a modifier.
pub(crate) fn check_form_value(value: &Expr) -> Result<()> {
    if value.references_encoder() || implies_encoded_value(&value.collect_names()) {
        let message =
            "ambiguous value: it appears to be encoded already, and the form would encode it again";
        let help = "remove any percent-encoder, since the form encodes the value; for base64, hex or a JWT, bind the value to a name without `encoded`";
        return Err(Error::with_help(value.span(), message, help));
    }
    Ok(())
}

/// Returns whether the last word of any of `names` is in `known`. For example, the last word of
/// `file_path` is `path`.
pub(super) fn ends_with_word(names: &[String], known: &[&str]) -> bool {
    let mut last_words = names
        .iter()
        .filter_map(|name| split_words(name).next_back());
    last_words.any(|word| is_listed_word(word, known))
}

/// Returns whether one of `names` has a word such as `encoded`, and does not name another encoding,
/// as `hex::encode` and `base64_encoded` do.
fn implies_encoded_value(names: &[String]) -> bool {
    // `STANDARD` and `URL_SAFE` are engines of the base64 crate.
    const OTHER_ENCODINGS: &[&str] = &[
        "b64",
        "base16",
        "base32",
        "base58",
        "base64",
        "bs58",
        "hex",
        "jsonwebtoken",
        "jwt",
        "standard",
        "url_safe",
    ];
    names.iter().any(|name| {
        let name = name.to_ascii_lowercase();
        let has_word = |list| split_words(&name).any(|word| is_listed_word(word, list));
        let names_other_encoding = || {
            OTHER_ENCODINGS
                .iter()
                .any(|other| format!("_{name}").contains(&format!("_{other}")))
        };
        has_word(&["urlencode", "urlencoded"])
            || has_word(&["encode", "encoded"])
                && (has_word(&["percent"]) || !names_other_encoding())
    })
}

fn split_words(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.split('_').filter(|word| !word.is_empty())
}

fn is_listed_word(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}
