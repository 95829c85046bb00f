//! Values in the path of a `file:` URL (RFC 8089). A consumer decodes the path before opening the
//! file.

use crate::ValidationError;
use crate::ascii::{find_byte, slice_bytes};
use crate::error::bail;
use crate::writer::Writer;

/// Rejects a path whose first byte, `byte`, is not `/`.
#[inline]
pub(super) const fn check_first_path_byte(byte: u8) -> Result<(), ValidationError> {
    if byte != b'/' {
        bail!(FileRelativePath);
    }
    Ok(())
}

impl<const SCHEME_RULES: bool> Writer<'_, SCHEME_RULES> {
    /// Rejects an empty path, as in `{scheme}://host`.
    pub(super) const fn check_file_path(&self) -> Result<(), ValidationError> {
        if self.is_in_path() && self.written_path().is_empty() {
            bail!(FileRelativePath);
        }
        Ok(())
    }

    /// Writes `value` in the path. The colon after a leading Windows drive letter is not encoded.
    pub(super) const fn write_file_path_value(
        &mut self,
        value: &[u8],
    ) -> Result<(), ValidationError> {
        // Windows treats a backslash as a separator once the path is decoded.
        if let Some(index) = find_byte(value, b'\\') {
            bail!(FileBackslash, index);
        }
        let drive_len = self.measure_drive_len(value);
        self.append_bytes(slice_bytes(value, 0, drive_len));
        self.encode_bytes(slice_bytes(value, drive_len, value.len()));
        Ok(())
    }

    /// Returns the length of the drive prefix of `value`, if `value` starts the path of a URL with
    /// no host. Otherwise returns 0. Windows does not recognize `D%3A` as a drive.
    const fn measure_drive_len(&self, value: &[u8]) -> usize {
        let has_no_host = self.state.path_start <= "file://".len();
        let keeps_slash = self.set.keeps_byte(b'/');
        let (drive, len) = match (self.written_path(), value) {
            ([], [b'/', drive @ ..]) if keeps_slash => (drive, "/D:".len()),
            ([b'/'], drive) => (drive, "D:".len()),
            _ => return 0,
        };
        match drive {
            [b'A'..=b'Z' | b'a'..=b'z', b':'] if has_no_host => len,
            [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..] if has_no_host && keeps_slash => len,
            _ => 0,
        }
    }
}
