//! Trimming of an `include_str!` that is the argument of a placeholder.

use super::limits::MAX_INPUT_LEN;
use crate::ascii::{find_byte, slice_str};
use crate::syntax::character;

/// Returns a single-line `file` without its byte order mark and trailing newlines. Returns a
/// multi-line `file` unchanged. Panics if the single line has other leading or trailing whitespace.
#[inline]
#[track_caller]
pub const fn trim_single_line_file(file: &str) -> &str {
    // `check_capacity` rejects an oversized `file` later. Searching it could exceed the const-eval
    // step limit first.
    if file.len() > MAX_INPUT_LEN {
        return file;
    }
    let (line, trimmed_len) = character::trim_bom_and_newlines(file.as_bytes());
    let content = line.trim_ascii();
    if find_byte(content, b'\n').is_some() {
        return file;
    }
    assert!(
        content.len() == line.len(),
        "single-line file has a leading or trailing space or other whitespace\n  help: remove it, or add `:text` to the placeholder to keep every byte of the file"
    );
    slice_str(file, trimmed_len, trimmed_len + line.len())
}
