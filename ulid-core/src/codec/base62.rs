//! Base62 in ASCII order and at a fixed width, so that text sorts as the values do.

use super::{Buffer, digit_values, read_number};

pub(crate) const LEN: usize = 22;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const VALUES: [u8; 256] = digit_values(DIGITS);

/// The most digits that fit a `u64`, which divides much faster than a `u128`.
const GROUP_LEN: usize = 10;
const GROUP_RADIX: u128 = 62u128.pow(GROUP_LEN as u32);

pub(crate) fn encode(mut value: u128, out: &mut Buffer) {
    for digits in out[..LEN].rchunks_mut(GROUP_LEN) {
        let mut group = (value % GROUP_RADIX) as u64;
        value /= GROUP_RADIX;
        for digit in digits.iter_mut().rev() {
            *digit = DIGITS[(group % 62) as usize];
            group /= 62;
        }
    }
}

pub(crate) const fn decode(text: &[u8]) -> Option<u128> {
    if text.len() != LEN {
        return None;
    }
    read_number(text, &VALUES, 62)
}
