//! RFC 4648's URL-safe base64 with no padding. The last digit holds 2 bits and 4 spare zeros.

use super::{Ascii, NOT_A_DIGIT, digit_values};
use crate::value::Ulid;

pub(crate) const LEN: usize = 22;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VALUES: [u8; 256] = digit_values(DIGITS);

pub(crate) const fn is_digit(byte: u8) -> bool {
    VALUES[byte as usize] != NOT_A_DIGIT
}

pub(crate) fn encode(ulid: Ulid) -> [Ascii; LEN] {
    core::array::from_fn(|index| {
        Ascii::new(DIGITS[((ulid.to_u128() << (6 * index)) >> 122) as usize])
    })
}

pub(crate) const fn decode(mut text: &[u8]) -> Option<Ulid> {
    if text.len() != LEN {
        return None;
    }
    let mut value: u128 = 0;
    while let [byte, rest @ ..] = text
        && is_digit(*byte)
    {
        let digit = VALUES[*byte as usize] as u128;
        if rest.is_empty() && digit.is_multiple_of(16) {
            return Some(Ulid::from_u128(value * 4 + digit / 16));
        }
        (value, text) = (value << 6 | digit, rest);
    }
    None
}
