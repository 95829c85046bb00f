//! The port (RFC 3986, section 3.2.3).

use super::character;
use crate::ascii::peek_byte;
use crate::error::bail;
use crate::{ErrorKind, ValidationError};

/// Parses `text[start..end]` as a port.
pub(crate) const fn parse_port(
    text: &[u8],
    start: usize,
    end: usize,
) -> Result<u16, ValidationError> {
    if start == end {
        bail!(EmptyPort, start);
    }
    let mut port: u32 = 0;
    let mut index = start;
    while index < end {
        match peek_byte(text, index) {
            // Stops accumulating once `port` exceeds `u16::MAX`, to prevent overflow.
            b'0'..=b'9' if port > u16::MAX as u32 => {}
            digit @ b'0'..=b'9' => port = 10 * port + (digit - b'0') as u32,
            b',' if index > start => bail!(SeveralHosts, index),
            _ => {
                return Err(character::create_invalid_char_error(
                    text,
                    index,
                    ErrorKind::InvalidPort,
                ));
            }
        }
        index += 1;
    }
    if port > u16::MAX as u32 {
        bail!(PortTooLarge, start);
    }
    Ok(port as u16)
}
