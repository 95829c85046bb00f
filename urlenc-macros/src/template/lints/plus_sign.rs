//! Detects a `+` in a query value that is intended as a plus sign. A server decodes every `+` there
//! as a space, which is correct for `?q=rust+url` but not for `?q=c++`.

use std::ops::Range;

use super::LintContext;

/// The query pair that contains the latest `+`. Caching it keeps the lint linear in the length of a
/// pair.
#[derive(Clone, Copy)]
pub(super) struct CachedPair {
    /// The offset after the `=`. It exceeds `end` if the pair has no value.
    value_start: usize,
    end: usize,
    /// Whether the value contains a `%XX` escape. Such a value is encoder output, in which each `+`
    /// represents a space.
    has_escape: bool,
}

impl CachedPair {
    pub(super) const NONE: Self = Self {
        value_start: 0,
        end: 0,
        has_escape: false,
    };
}

/// Returns whether the `+` at `index` is in a query value and is probably intended as a plus sign.
pub(super) fn is_intended_as_plus(context: &LintContext, index: usize) -> bool {
    let Some(value) = find_unencoded_value(context, index) else {
        return false;
    };
    let (before, after) = (
        &context.masked[value.start..index],
        &context.masked[index + 1..value.end],
    );
    match (before, after) {
        ([], _) | (_, [] | [b'+', ..]) => true,
        // The `+` is a quantifier in a regular expression, as in `job=~".+"`.
        ([.., b'.'], [next, ..]) if next.is_ascii_punctuation() => true,
        _ => {
            is_utc_offset(before, after)
                || is_in_email_address(context, before, index + 1..value.end)
        }
    }
}

/// Returns the range of the query value that contains `index`, unless that value contains a `%XX`
/// escape.
fn find_unencoded_value(context: &LintContext, index: usize) -> Option<Range<usize>> {
    let LintContext { masked, query, .. } = context;
    if !query.contains(&index) {
        return None;
    }
    let mut pair = context.cached_pair.get();
    if index >= pair.end {
        let find_byte = |byte: u8, range: Range<usize>| {
            range
                .clone()
                .find(|index| masked[*index] == byte)
                .unwrap_or(range.end)
        };
        let start = (query.start..index)
            .rfind(|index| masked[*index] == b'&')
            .unwrap_or(query.start);
        let end = find_byte(b'&', index..query.end);
        let equals = find_byte(b'=', start..end);
        pair = CachedPair {
            value_start: equals + 1,
            end,
            has_escape: masked[equals..end].contains(&b'%'),
        };
        context.cached_pair.set(pair);
    }
    (index >= pair.value_start && !pair.has_escape).then_some(pair.value_start..pair.end)
}

/// Returns whether a `+` between `before` and `after` starts a UTC offset, as in `09:00:00+02:00`
/// or `UTC+2`.
fn is_utc_offset(before: &[u8], after: &[u8]) -> bool {
    let is_in_time = |byte: &&u8| byte.is_ascii_digit() || b":.".contains(byte);
    let (prefix, time) =
        before.split_at(before.len() - before.iter().rev().take_while(is_in_time).count());
    let (offset, suffix) = after.split_at(
        after
            .iter()
            .take_while(|byte| byte.is_ascii_digit() || **byte == b':')
            .count(),
    );
    let has_designator = match time {
        [] => prefix.ends_with(b"UTC") || prefix.ends_with(b"GMT"),
        _ => time.len() >= "0900".len() && prefix.ends_with(b"T"),
    };
    let is_offset = match offset {
        // One or two digits may also be the next search term, as in `10:30+12`.
        [_] | [_, _] => has_designator,
        [b'0', _, minutes @ ..] | [b'1', b'0'..=b'4', minutes @ ..] => {
            matches!(minutes, [b':', _, _] | [_, _]) && (has_designator || time.contains(&b':'))
        }
        _ => false,
    };
    is_offset && !suffix.first().is_some_and(u8::is_ascii_alphabetic)
}

/// Returns whether a `+` between `before` and the range `after` is the only `+` in the local part
/// of a mail address. Matches `ann+news@example.org`, but not `mail+to+ann@example.org` or
/// `npm+react@18.2`.
fn is_in_email_address(context: &LintContext, before: &[u8], after: Range<usize>) -> bool {
    let is_in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"._-".contains(byte);
    let measure_name_len =
        |range: Range<usize>| context.masked[range].iter().take_while(is_in_name).count();
    let (user_len, tag_len) = (
        before.iter().rev().take_while(is_in_name).count(),
        measure_name_len(after.clone()),
    );
    let at_sign = after.start + tag_len;
    if user_len == 0
        || tag_len == 0
        || before[..before.len() - user_len].ends_with(b"+")
        || context.masked.get(at_sign) != Some(&b'@')
    {
        return false;
    }
    let domain = at_sign + 1..at_sign + 1 + measure_name_len(at_sign + 1..after.end);
    let has_top_level_domain = context.masked[domain.clone()]
        .windows(2)
        .any(|pair| pair[0] == b'.' && pair[1].is_ascii_alphabetic());
    has_top_level_domain || context.find_placeholders_in(domain).next().is_some()
}
