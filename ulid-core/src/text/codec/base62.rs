//! Base62 in ASCII order and at a fixed width, so that text sorts as the values do.
//!
//! The 22 digits are handled as groups of 2, 10 and 10, because each of those fits a `u64`.

use super::{Ascii, digit_pairs, digit_values};
use crate::value::Ulid;

pub(crate) const LEN: usize = 22;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
static VALUES: [u8; 256] = digit_values(DIGITS);

const PAIR_RADIX: usize = 62 * 62;
static PAIRS: [[Ascii; 2]; PAIR_RADIX] = digit_pairs(DIGITS);

const GROUP_RADIX: u64 = 62u64.pow(10);
const TWO_GROUPS_RADIX: u128 = 62u128.pow(20);

/// 2^123 / `GROUP_RADIX`, so that a multiplication can stand in for the slow division of a `u128`.
const RECIPROCAL: u128 = (1 << 123) / GROUP_RADIX as u128;

#[inline]
pub(crate) fn encode(ulid: Ulid) -> [Ascii; LEN] {
    let value: u128 = ulid.to_u128();

    // The two quotients, `head` and `estimate`, avoid dividing a `u128`. Each can be one too low,
    // and is corrected if its remainder is too large.
    let mut head = (value >> 64) as u64 / ((TWO_GROUPS_RADIX >> 64) as u64 + 1);
    let mut rest = value - u128::from(head) * TWO_GROUPS_RADIX;
    if rest >= TWO_GROUPS_RADIX {
        (head, rest) = (head + 1, rest - TWO_GROUPS_RADIX);
    }
    let estimate = ((u128::from((rest >> 56) as u64) * RECIPROCAL) >> 67) as u64;
    let remainder = (rest as u64).wrapping_sub(estimate.wrapping_mul(GROUP_RADIX));
    let carry = u64::from(remainder >= GROUP_RADIX);

    let mut digits = [Ascii::new(0); LEN];
    digits[..2].copy_from_slice(&PAIRS[head as usize]);
    write_group(estimate + carry, &mut digits[2..12]);
    write_group(remainder - carry * GROUP_RADIX, &mut digits[12..]);
    digits
}

/// Writes a group's ten digits without dividing. The group becomes the 64-bit fraction
/// `group / 62^10`, and each multiplication by 62² moves the next two digits into the integer part.
#[inline]
fn write_group(group: u64, out: &mut [Ascii]) {
    // Rounding leaves the product too low by less than 3, so 3 is added. Any excess is harmless,
    // because it takes over 21 (2^64 / 62^10) to change the last digit.
    let mut fraction = ((u128::from(group) * RECIPROCAL) >> 59) as u64 + 3;
    for pair in out.chunks_exact_mut(2) {
        let scaled = u128::from(fraction) * PAIR_RADIX as u128;
        pair.copy_from_slice(&PAIRS[(scaled >> 64) as usize]);
        fraction = scaled as u64;
    }
}

#[inline]
pub(crate) const fn decode(text: &[u8]) -> Option<Ulid> {
    if text.len() != LEN {
        return None;
    }
    let (Some(head), Some(middle), Some(tail)) =
        (group(text, 0, 2), group(text, 2, 12), group(text, 12, LEN))
    else {
        return None;
    };
    let rest = middle as u128 * GROUP_RADIX as u128 + tail as u128;
    join(head, TWO_GROUPS_RADIX, rest)
}

/// `head * radix + rest`, unless that needs more than 128 bits.
#[inline]
pub(super) const fn join(head: u64, radix: u128, rest: u128) -> Option<Ulid> {
    if head as u128 > u128::MAX / radix {
        return None;
    }
    match (head as u128 * radix).checked_add(rest) {
        Some(value) => Some(Ulid::from_u128(value)),
        None => None,
    }
}

#[inline]
const fn group(text: &[u8], mut at: usize, end: usize) -> Option<u64> {
    let (mut number, mut seen): (u64, u8) = (0, 0);
    while at < end {
        let digit = VALUES[text[at] as usize];
        (number, seen) = (number * 62 + digit as u64, seen | digit);
        at += 1;
    }
    if seen < 64 { Some(number) } else { None }
}
