//! The path, query and fragment of a URL. A single pass finds the start of each section, validates
//! its characters, and counts the bytes that need encoding.

use super::scheme::Scheme;
use super::{Strictness, character};
use crate::ValidationError;
use crate::ascii::class::{self, ByteClass, is_escape};
use crate::ascii::{peek_byte, slice_bytes};
use crate::error::bail;

/// The bytes that are valid in every section and need no further checks.
pub(crate) static COMMON_BYTES: ByteClass = class::PATH.without_members(";");

/// A section of a URL after the scheme and the authority.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    /// The path.
    Path,
    /// The query.
    Query,
    /// The fragment.
    Fragment,
}

/// The start offsets of the query and the fragment, and the number of bytes to encode.
#[derive(Clone, Copy)]
pub struct SectionOffsets {
    /// The offset of the `?` that starts the query, or `fragment` if there is no query.
    pub(crate) query: usize,
    /// The offset of the `#` that starts the fragment, or the text length if there is no fragment.
    pub(crate) fragment: usize,
    /// The number of bytes that need encoding.
    pub(crate) unencoded_count: usize,
}

/// Validates `text[index..]`, which starts in `section`, and returns its section offsets.
#[inline]
pub const fn check_sections(
    text: &[u8],
    mut index: usize,
    mut section: Section,
    scheme: Scheme,
    strictness: Strictness,
) -> Result<SectionOffsets, ValidationError> {
    let end = text.len();
    let mut sections = SectionOffsets {
        query: end,
        fragment: end,
        unencoded_count: 0,
    };
    // The content of a `data:` URL has no segments and no pairs, even if it contains `\` or `?`.
    let is_hierarchical = !matches!(scheme, Scheme::Data);
    let checks_entities = is_hierarchical && matches!(strictness, Strictness::Strict);
    let mut fragment_follows_query = false;
    while index < end {
        if COMMON_BYTES.0[text[index] as usize] {
            index = COMMON_BYTES.skip_members_unrolled(text, index + 1);
            continue;
        }
        match (text[index], section) {
            (b'%', _) if is_escape(text, index) => {
                while is_escape(text, index) {
                    index += 3;
                }
                continue;
            }
            (b'%', _) => bail!(InvalidEscape, index),
            // Fast path: these bytes, which cover most non-ASCII text such as Cyrillic, cannot
            // start a character that `character::classify_forbidden_char` rejects.
            (0x80..=0xBF | 0xC3..=0xE1 | 0xE3..=0xEE, _) => sections.unencoded_count += 1,
            (b'?', Section::Path) => (sections.query, section) = (index, Section::Query),
            (b'#', _) if matches!(scheme, Scheme::Data) => bail!(DataFragment, index),
            (b'#', Section::Path | Section::Query) => {
                fragment_follows_query = matches!(section, Section::Query);
                (sections.fragment, section) = (index, Section::Fragment);
            }
            (b';', Section::Query) if checks_entities && ends_html_entity(text, index) => {
                bail!(HtmlEntity, index - 4)
            }
            (b'?' | b';', _) => {}
            (b' ', Section::Query) if is_hierarchical && is_adjacent_to_delimiter(text, index) => {
                bail!(SpaceBesideDelimiter, index)
            }
            // `?q=C# tips` is intended as one value, but would be truncated at the `#`.
            (b' ', Section::Fragment)
                if fragment_follows_query && index == sections.fragment + 1 =>
            {
                bail!(SpaceBesideDelimiter, index)
            }
            (b'|', Section::Path) if matches!(scheme, Scheme::File) && ends_drive(text, index) => {
                bail!(FilePipe, index)
            }
            _ => match character::classify_forbidden_char(
                text,
                index,
                is_hierarchical && matches!(section, Section::Path),
            ) {
                Some(kind) => return Err(ValidationError::new(kind, index)),
                None => sections.unencoded_count += 1,
            },
        }
        index += 1;
    }
    if sections.query > sections.fragment {
        sections.query = sections.fragment;
    }
    Ok(sections)
}

/// Returns whether the `|` at `text[index]` ends a segment such as `C|`, which browsers parse as
/// `C:`.
const fn ends_drive(text: &[u8], index: usize) -> bool {
    index >= 1
        && (index == 1 || peek_byte(text, index - 2) == b'/')
        && peek_byte(text, index - 1).is_ascii_alphabetic()
        && matches!(peek_byte(text, index + 1), 0 | b'/' | b'?' | b'#')
}

const fn ends_html_entity(text: &[u8], index: usize) -> bool {
    index >= 4 && text[index - 4] == b'&' && matches!(slice_bytes(text, index - 3, index), b"amp")
}

/// Returns whether the space at `text[index]` is adjacent to a `&` or a `+`, or precedes a `#`.
/// `?q=rock & roll` is intended as one value, but would be parsed as two pairs.
const fn is_adjacent_to_delimiter(text: &[u8], index: usize) -> bool {
    (index > 0 && matches!(text[index - 1], b'&' | b'+'))
        || matches!(peek_byte(text, index + 1), b'&' | b'+' | b'#')
}
