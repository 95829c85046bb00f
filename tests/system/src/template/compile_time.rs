//! Models the rules that only the compile-time macros apply to values. `docs/placeholders.md`
//! specifies these rules.

use super::Call;
use super::model::Component;

impl Call<'_> {
    /// Returns a message fragment for each rule that rejects the first value. The value is a
    /// constant if `is_constant` is true, and a literal otherwise.
    pub fn list_compile_time_errors(&self, is_constant: bool) -> Vec<&'static str> {
        let (modifier, value) = self.placeholders[0];
        let (text, component) = (value.text, self.classify_component());
        let is_escape =
            |window: &[u8]| window[0] == b'%' && window[1..].iter().all(u8::is_ascii_hexdigit);
        let is_checked_constant =
            is_constant && (self.extract_scheme() != "data" || component == Component::MediaType);
        let rules = [
            (
                text.as_bytes().windows(3).any(is_escape),
                "may already be encoded",
            ),
            (
                is_checked_constant && text.starts_with('\u{feff}'),
                "starts with a byte order mark",
            ),
            (
                is_checked_constant && text.ends_with(['\r', '\n']),
                "has a trailing newline",
            ),
        ];
        let select_fragment = |(contains, fragment)| {
            (contains && matches!(modifier, "" | "path")).then_some(fragment)
        };
        rules.into_iter().filter_map(select_fragment).collect()
    }
}
