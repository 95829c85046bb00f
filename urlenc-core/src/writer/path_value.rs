//! `:path` values, whose slashes are preserved. Adjacent slashes are merged only after a base URL
//! or a prefix, or in the path of a `file:` URL.

use super::{NextDelimiter, Writer};
use crate::ValidationError;
use crate::ascii::may_contain_dot_pair;
use crate::error::{bail, const_try};

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Writes `value`, from a `:path` placeholder, in the path.
    #[inline]
    pub(super) const fn write_path(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        let is_after_base = self.is_after_base();
        match (self.written_path(), value) {
            (_, [b'/', ..]) => self.merge_base_slash(),
            // Without a slash between them, `/users/12` and `3/keys` would address user 123.
            ([.., last], _) if is_after_base && *last != b'/' => bail!(ExtendsSegment),
            // After `https://example.com` or `unix://`, the value must start the path.
            ([], []) if is_after_base || matches!(self.output(), [.., b':', b'/', b'/']) => {
                bail!(ExtendsHost)
            }
            _ => {}
        }
        let (start, text) = (
            self.state.len,
            const_try!(self.check_adjacent_slashes(value)),
        );
        const_try!(self.write_partial_value(text));
        if let [.., b'/'] = self.slice_output_from(start)
            && !self.is_path_content()
        {
            self.state.trailing_slash = Some((self.state.placeholder_index, self.state.len));
        }
        // Fast path: after a `/`, a dot-segment that ends in the value contains `..` or `./`.
        let (before, encoded) = self.out.split_at(start);
        let forbidden = self.select_forbidden_dot_segments();
        if matches!(before, [.., b'/'])
            && self.set.keeps_byte(b'.')
            && !self.has_specific_rules()
            && !may_contain_dot_pair(encoded, self.state.len - start)
        {
            self.state.forbidden_dot_segments |= forbidden;
            return Ok(());
        }
        self.check_dot_segments(start, forbidden)
    }

    /// Writes `value`, from a `:path` placeholder, outside the path, as in `?next=/{page:path}`.
    /// Performs no segment checks.
    pub(super) const fn write_nested_path(&mut self, value: &[u8]) -> Result<(), ValidationError> {
        self.write_value(const_try!(self.check_adjacent_slashes(value)))
    }

    /// Rejects `value` if its leading or trailing `/` is adjacent to another `/`, as in
    /// `/bucket/{key:path}` with `/top.txt`, or `/{key:path}/acl` with `photos/`. Otherwise returns
    /// the slice of `value` to write.
    ///
    /// In S3, `/top.txt` and `top.txt` are distinct objects, so removing the slash would address
    /// the wrong object. A file system treats `a//b` as `a/b`, so in a `file:` path the slash is
    /// removed.
    #[inline]
    const fn check_adjacent_slashes<'v>(
        &self,
        value: &'v [u8],
    ) -> Result<&'v [u8], ValidationError> {
        if self.is_path_content() {
            return Ok(value);
        }
        let merges_slashes = self.is_in_file_path();
        let text = match (self.output(), value) {
            // The `//` starts an authority, which may be nested, as in `jar:file://`.
            ([.., b':', b'/', b'/'], _) => value,
            ([.., b'/'], [b'/', rest @ ..]) if merges_slashes => rest,
            ([.., b'/'], [b'/', ..]) => bail!(DoubledSlash, 0),
            _ => value,
        };
        match (text, self.next) {
            ([rest @ .., b'/'], NextDelimiter::Slash) if merges_slashes => Ok(rest),
            ([rest @ .., b'/'], NextDelimiter::Slash) => bail!(DoubledSlash, rest.len()),
            _ => Ok(text),
        }
    }
}
