//! Renders a single-line snippet with carets under a range.

use std::ops::Range;

/// The maximum number of characters displayed before, within and after the underlined range.
const MAX_CHARS_BEFORE: usize = 40;
const MAX_UNDERLINED_CHARS: usize = 32;
const MAX_CHARS_AFTER: usize = 20;

/// Returns an indented snippet of `text` and a line of carets under `range`, each preceded by a
/// newline.
pub(super) fn render_snippet(text: &str, range: Range<usize>) -> String {
    let start = text[..range.start]
        .char_indices()
        .rev()
        .take(MAX_CHARS_BEFORE)
        .last()
        .map_or(0, |(index, _)| index);
    let underline_end = advance_chars(text, range.start, MAX_UNDERLINED_CHARS).min(range.end);
    let end = advance_chars(text, underline_end, MAX_CHARS_AFTER);

    let mut line = String::new();
    let indent = append_escaped(if start > 0 { "..." } else { "" }, &mut line)
        + append_escaped(&text[start..range.start], &mut line);
    let carets = append_escaped(&text[range.start..underline_end], &mut line).max(1);
    append_escaped(&text[underline_end..end], &mut line);
    append_escaped(if end < text.len() { "..." } else { "" }, &mut line);
    format!("\n  {line}\n  {}{}", " ".repeat(indent), "^".repeat(carets))
}

/// Returns the byte offset `count` characters after `from`, or `text.len()` if fewer remain.
fn advance_chars(text: &str, from: usize, count: usize) -> usize {
    text[from..]
        .char_indices()
        .nth(count)
        .map_or(text.len(), |(index, _)| from + index)
}

/// Appends `text` to `line`, escaping characters of unknown width, and returns the appended width
/// in columns.
fn append_escaped(text: &str, line: &mut String) -> usize {
    let mut total = 0;
    for character in text.chars() {
        if let Some(width) = measure_display_width(character) {
            line.push(character);
            total += width;
        } else {
            line.extend(character.escape_default());
            total += character.escape_default().len();
        }
    }
    total
}

/// Returns the width of `character` in columns, or `None` if the width is unknown or varies between
/// terminals. Escaping those characters keeps the carets aligned without adding a Unicode width
/// table to every downstream build.
fn measure_display_width(character: char) -> Option<usize> {
    match u32::from(character) {
        // Latin, Greek, Cyrillic, punctuation and currency, excluding combining and invisible
        // characters.
        0x20..=0x7E | 0xA1..=0xAC | 0xAE..=0x2FF | 0x370..=0x482 | 0x48A..=0x52F => Some(1),
        0x1E00..=0x1FFF | 0x2010..=0x2027 | 0x20A0..=0x20BF => Some(1),
        // Japanese, Chinese, Korean, full-width forms and common emoji.
        0x3001..=0x3029 | 0x3041..=0x3096 | 0x30A1..=0x30FF | 0x4E00..=0x9FFF => Some(2),
        0xAC00..=0xD7A3 | 0xFF01..=0xFF60 | 0x1F600..=0x1F64F | 0x1F947..=0x1F9AF => Some(2),
        _ => None,
    }
}
