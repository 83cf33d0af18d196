//! Crockford's base32 with lookup tables: safe, `const`, and the same on every processor.

use super::{Ascii, NOT_A_DIGIT, digit_pairs, digit_values_of_either_case};
use crate::value::Ulid;

pub(crate) const LEN: usize = 26;

/// The first digit carries only 3 of the 128 bits.
pub(super) const MAX_FIRST_DIGIT: u8 = b'7';

const UPPER_DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LOWER_DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

pub(crate) static UPPER: Alphabet = Alphabet::new(UPPER_DIGITS);
pub(crate) static LOWER: Alphabet = Alphabet::new(LOWER_DIGITS);

/// The digits of one case.
pub(crate) struct Alphabet {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    pub(super) digits: [u8; 32],
    /// The two digits for each 10 bits.
    pairs: [[Ascii; 2]; 1024],
}

impl Alphabet {
    const fn new(digits: &[u8; 32]) -> Self {
        Self {
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            digits: *digits,
            pairs: digit_pairs(digits),
        }
    }
}

/// Each byte's value as a digit of either case.
pub(super) const VALUES: [u8; 256] = digit_values_of_either_case(LOWER_DIGITS);

/// `VALUES`, shifted into position for each place in a group of four digits, so that a group is
/// four lookups joined by `|`. The entry for a byte that is no digit has every bit set.
static PLACES: [[u32; 256]; 4] = {
    let mut places = [[u32::MAX; 256]; 4];
    let mut cell = 0;
    while cell < 4 * 256 {
        let (place, byte) = (cell / 256, cell % 256);
        if VALUES[byte] != NOT_A_DIGIT {
            places[place][byte] = (VALUES[byte] as u32) << (15 - 5 * place);
        }
        cell += 1;
    }
    places
};

#[inline]
pub(crate) const fn is_digit(byte: u8) -> bool {
    VALUES[byte as usize] != NOT_A_DIGIT
}

#[inline]
pub(crate) fn encode(ulid: Ulid, alphabet: &Alphabet) -> [Ascii; LEN] {
    let mut digits = [Ascii::new(0); LEN];
    for index in (0..LEN).step_by(2) {
        let bits = (ulid.to_u128() >> (120 - 5 * index)) as usize % 1024;
        digits[index..][..2].copy_from_slice(&alphabet.pairs[bits]);
    }
    digits
}

#[inline(always)]
pub(crate) const fn decode(text: &[u8]) -> Option<Ulid> {
    if text.len() != LEN {
        return None;
    }
    let head = (PLACES[2][text[0] as usize] | PLACES[3][text[1] as usize]) as u64;
    let (a, b, c) = (group(text, 2), group(text, 6), group(text, 10));
    let (d, e, f) = (group(text, 14), group(text, 18), group(text, 22));
    if (a | b | c | d | e | f | head) >> 20 != 0 || text[0] > MAX_FIRST_DIGIT {
        return None;
    }
    let high = head << 56 | a << 36 | b << 16 | c >> 4;
    let low = c << 60 | d << 40 | e << 20 | f;
    Some(Ulid::from_u128((high as u128) << 64 | low as u128))
}

/// The 20-bit value of the four digits at `start`. If a byte is no digit, higher bits are set too.
#[inline(always)]
const fn group(text: &[u8], start: usize) -> u64 {
    // One load and some shifts are quicker than four loads.
    let word = u32::from_le_bytes(*text.split_at(start).1.first_chunk().unwrap()) as usize;
    (PLACES[0][word % 256]
        | PLACES[1][(word >> 8) % 256]
        | PLACES[2][(word >> 16) % 256]
        | PLACES[3][word >> 24]) as u64
}
