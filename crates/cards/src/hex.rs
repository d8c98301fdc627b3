//! Seeds and commitments as 64 hexadecimal digits.

use core::fmt::{self, Formatter};

pub(crate) fn write(bytes: &[u8; 32], f: &mut Formatter<'_>) -> fmt::Result {
    bytes.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
}

pub(crate) fn read(text: &str) -> Option<[u8; 32]> {
    let digits: &[u8; 64] = text.as_bytes().try_into().ok()?;
    let mut bytes = [0; 32];
    for (place, &digit) in digits.iter().enumerate() {
        bytes[place / 2] = bytes[place / 2] << 4 | char::from(digit).to_digit(16)? as u8;
    }
    Some(bytes)
}
