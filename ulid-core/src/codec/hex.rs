//! Hexadecimal, plain or hyphenated as a UUID.

use super::Buffer;

pub(crate) const LEN: usize = 32;
pub(crate) const UUID_LEN: usize = 36;

const DIGITS: &[u8; 16] = b"0123456789abcdef";

pub(crate) const fn is_hyphen_index(index: usize) -> bool {
    matches!(index, 8 | 13 | 18 | 23)
}

const fn len(hyphenated: bool) -> usize {
    if hyphenated { UUID_LEN } else { LEN }
}

pub(crate) fn encode(mut value: u128, hyphenated: bool, out: &mut Buffer) {
    for (index, byte) in out[..len(hyphenated)].iter_mut().enumerate() {
        if hyphenated && is_hyphen_index(index) {
            *byte = b'-';
        } else {
            *byte = DIGITS[(value >> 124) as usize];
            value <<= 4;
        }
    }
}

pub(crate) const fn decode(text: &[u8], hyphenated: bool) -> Option<u128> {
    if text.len() != len(hyphenated) {
        return None;
    }
    let mut value: u128 = 0;
    let mut index = 0;
    while index < text.len() {
        let wants_hyphen = hyphenated && is_hyphen_index(index);
        match (text[index] as char).to_digit(16) {
            Some(digit) if !wants_hyphen => value = value * 16 + digit as u128,
            None if wants_hyphen && text[index] == b'-' => {}
            _ => return None,
        }
        index += 1;
    }
    Some(value)
}
