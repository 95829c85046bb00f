//! The template invariant: a call produces a compile error, an `Err`, or a URL in which each value
//! round-trips. `space` defines the input space, and `model` checks the resulting URLs.

mod compile_time;
mod containment;
mod model;
pub mod space;

/// A macro call with one placeholder or two adjacent placeholders, and their values.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// The URL text before the placeholders, including any base URL or scheme value.
    pub before: &'a str,
    /// The modifier and the value of each placeholder.
    pub placeholders: &'a [(&'a str, Value<'a>)],
    /// The URL text after the placeholders.
    pub after: &'a str,
}

/// A test value for a placeholder with any modifier.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value<'a> {
    /// The value's text. For a list modifier, [`ITEM_SEPARATOR`] separates the items, and `""` is
    /// the empty list.
    pub text: &'a str,
    /// Whether the value is `None`, which omits its query pair.
    pub is_none: bool,
}

/// The separator between list items in [`Value::text`].
pub const ITEM_SEPARATOR: char = '\u{1f}';

/// Returns whether a placeholder with `modifier` takes a list.
pub fn is_list_modifier(modifier: &str) -> bool {
    matches!(modifier, "comma" | "segments" | "each" | "any" | "pairs")
}

impl<'a> Value<'a> {
    fn split_items(self, modifier: &str) -> Vec<&'a str> {
        match self.text {
            text if !is_list_modifier(modifier) => vec![text],
            "" => Vec::new(),
            text => text.split(ITEM_SEPARATOR).collect(),
        }
    }
}
