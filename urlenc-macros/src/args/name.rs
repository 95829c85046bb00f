//! Extracts identifiers from an argument for the argument lints. For example,
//! `urlencoding::encode(q).as_ref()` implies that the value is already encoded.

use proc_macro2::{Delimiter, TokenTree};

use super::{Expr, is_punct, strip_raw_prefix};

impl Expr {
    /// Returns the identifiers outside brackets in reverse order, up to and including the first
    /// that is not a conversion method. A name that starts with `encode` is prefixed with its
    /// qualifier, so `hex::encode` is `hex_encode`. A call of `.path()` is returned as `path()`.
    pub(crate) fn collect_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        // Skip identifiers in angle brackets too, such as `String` in `.collect::<String>()`.
        let mut angle_depth = 0_usize;
        for (index, token) in self.tokens.iter().enumerate().rev() {
            match token {
                _ if is_punct(token, '>') => angle_depth += 1,
                _ if is_punct(token, '<') => angle_depth = angle_depth.saturating_sub(1),
                _ if angle_depth > 0 => {}
                TokenTree::Group(fragment) if fragment.delimiter() == Delimiter::None => {
                    names
                        .extend(Self::new(fragment.stream().into_iter().collect()).collect_names());
                    break;
                }
                TokenTree::Ident(ident) => {
                    let name = strip_raw_prefix(ident);
                    let follows_dot = index > 0 && is_punct(&self.tokens[index - 1], '.');
                    let is_conversion =
                        follows_dot && is_conversion_method(&name, self.tokens.get(index + 1));
                    // `uri.path()` is pre-encoded text, but a variable `path` is often a file path.
                    let is_path_call = follows_dot
                        && name == "path"
                        && matches!(self.tokens.get(index + 1), Some(TokenTree::Group(_)));
                    names.push(match self.find_qualifier(index) {
                        _ if is_path_call => name + "()",
                        Some(qualifier) if name.starts_with("encode") => {
                            format!("{qualifier}_{name}")
                        }
                        _ => name,
                    });
                    if !is_conversion {
                        break;
                    }
                }
                _ => {}
            }
        }
        names
    }

    /// Returns the identifier before the `.` or `::` that precedes the token at `index`.
    fn find_qualifier(&self, index: usize) -> Option<String> {
        match &self.tokens[..index] {
            [.., TokenTree::Ident(receiver), dot] if is_punct(dot, '.') => {
                Some(strip_raw_prefix(receiver))
            }
            [.., TokenTree::Ident(module), _, colon] if is_punct(colon, ':') => {
                Some(strip_raw_prefix(module))
            }
            _ => None,
        }
    }

    /// Returns the variable, constant or field that this expression reads, such as `user.id` for
    /// `&user.id.as_str()`. Returns `None` for any other expression, which could contain a secret.
    pub(crate) fn extract_variable_path(&self) -> Option<String> {
        let mut tokens = self.tokens.as_slice();
        loop {
            tokens = match tokens {
                [first, rest @ ..] if is_punct(first, '&') || is_punct(first, '*') => rest,
                [
                    rest @ ..,
                    dot,
                    TokenTree::Ident(method),
                    call @ TokenTree::Group(_),
                ] if is_punct(dot, '.')
                    && is_conversion_method(&method.to_string(), Some(call)) =>
                {
                    rest
                }
                _ => break,
            };
        }
        let (mut path, mut expects_name) = (String::new(), true);
        for token in tokens {
            match token {
                TokenTree::Ident(_) if expects_name => {}
                // A literal after a single `.` is a tuple index, as in `pair.0`.
                TokenTree::Literal(_) if path.ends_with('.') && !path.ends_with("..") => {}
                _ if is_punct(token, '.') || is_punct(token, ':') => {}
                _ => return None,
            }
            expects_name = matches!(token, TokenTree::Punct(_));
            path += &token.to_string();
        }
        (!expects_name && path != "true" && path != "false").then_some(path)
    }

    /// Returns whether this expression names a known percent-encoder at any nesting depth.
    pub(crate) fn references_encoder(&self) -> bool {
        references_encoder(self.tokens.iter().cloned())
    }
}

fn references_encoder(tokens: impl IntoIterator<Item = TokenTree>) -> bool {
    let mut follows_crate = false;
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => references_encoder(group.stream()),
        TokenTree::Ident(ident) => {
            let name = strip_raw_prefix(&ident).to_ascii_lowercase();
            let is_in_crate = std::mem::replace(&mut follows_crate, name == "urlencoding");
            matches!(&*name, "percent_encode" | "utf8_percent_encode")
                || is_in_crate && name.starts_with("encode")
        }
        _ => false,
    })
}

/// Returns whether `.name`, followed by the token `next`, converts a value to another type without
/// changing its text.
fn is_conversion_method(name: &str, next: Option<&TokenTree>) -> bool {
    const VERBS: &[&str] = &[
        "as", "borrow", "clone", "cloned", "collect", "copied", "deref", "expect", "into", "ok",
        "to", "trim", "unwrap",
    ];
    let (is_call, has_arguments) = match next {
        Some(TokenTree::Group(group)) => (true, !group.stream().is_empty()),
        _ => (next.is_some_and(|next| is_punct(next, ':')), false),
    };
    match name {
        "await" => true,
        // `path.display()` is a conversion, but `SET.display(path)` selects an encode set.
        "display" => is_call && !has_arguments,
        _ => {
            is_call
                && name
                    .split('_')
                    .next()
                    .is_some_and(|verb| VERBS.contains(&verb))
        }
    }
}
