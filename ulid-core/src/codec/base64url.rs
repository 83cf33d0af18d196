//! RFC 4648's URL-safe base64 with no padding. The last digit holds 2 bits and 4 spare zeros.

use super::{Buffer, NOT_A_DIGIT, digit_values, read_number};

pub(crate) const LEN: usize = 22;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VALUES: [u8; 256] = digit_values(DIGITS);

pub(crate) const fn is_digit(byte: u8) -> bool {
    VALUES[byte as usize] != NOT_A_DIGIT
}

pub(crate) fn encode(mut value: u128, out: &mut Buffer) {
    for digit in &mut out[..LEN] {
        *digit = DIGITS[(value >> 122) as usize];
        value <<= 6;
    }
}

pub(crate) const fn decode(text: &[u8]) -> Option<u128> {
    let ([head @ .., last], LEN) = (text, text.len()) else {
        return None;
    };
    let last = VALUES[*last as usize];
    // `NOT_A_DIGIT` has its spare bits set too.
    match read_number(head, &VALUES, 64) {
        Some(head) if last.is_multiple_of(16) => Some(head * 4 + last as u128 / 16),
        _ => None,
    }
}
