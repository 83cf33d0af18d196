//! Hexadecimal, plain or hyphenated as a UUID.

use super::{Ascii, digit_pairs, digit_values_of_either_case};
use crate::value::Ulid;

pub(crate) const LEN: usize = 32;
pub(crate) const UUID_LEN: usize = 36;

pub(super) const DIGITS: &[u8; 16] = b"0123456789abcdef";
static VALUES: [u8; 256] = digit_values_of_either_case(DIGITS);
static PAIRS: [[Ascii; 2]; 256] = digit_pairs(DIGITS);

/// Where each run of four digits starts.
type Runs = [usize; 8];
const PLAIN_RUNS: Runs = [0, 4, 8, 12, 16, 20, 24, 28];
const UUID_RUNS: Runs = [0, 4, 9, 14, 19, 24, 28, 32];

pub(crate) const fn is_hyphen_index(index: usize) -> bool {
    matches!(index, 8 | 13 | 18 | 23)
}

#[inline]
pub(super) const fn is_shaped_like_uuid(text: &[u8]) -> bool {
    text.len() == UUID_LEN
        && matches!(
            [text[8], text[13], text[18], text[23]],
            [b'-', b'-', b'-', b'-']
        )
}

#[inline]
pub(crate) fn encode(ulid: Ulid) -> [Ascii; LEN] {
    write_runs(ulid, PLAIN_RUNS)
}

#[inline]
pub(crate) fn encode_uuid(ulid: Ulid) -> [Ascii; UUID_LEN] {
    write_runs(ulid, UUID_RUNS)
}

#[inline]
fn write_runs<const N: usize>(ulid: Ulid, runs: Runs) -> [Ascii; N] {
    let mut text = [Ascii::new(b'-'); N];
    for (index, byte) in ulid.to_bytes().into_iter().enumerate() {
        text[runs[index / 2] + index % 2 * 2..][..2].copy_from_slice(&PAIRS[usize::from(byte)]);
    }
    text
}

#[inline]
pub(crate) const fn decode(text: &[u8]) -> Option<Ulid> {
    if text.len() == LEN {
        read_runs(text, PLAIN_RUNS)
    } else {
        None
    }
}

#[inline]
pub(crate) const fn decode_uuid(text: &[u8]) -> Option<Ulid> {
    if is_shaped_like_uuid(text) {
        read_runs(text, UUID_RUNS)
    } else {
        None
    }
}

#[inline]
const fn read_runs(text: &[u8], runs: Runs) -> Option<Ulid> {
    let (mut bytes, mut seen) = ([0; 16], 0);
    let mut index = 0;
    while index < bytes.len() {
        let at = runs[index / 2] + index % 2 * 2;
        let (high, low) = (VALUES[text[at] as usize], VALUES[text[at + 1] as usize]);
        bytes[index] = high << 4 | low;
        seen |= high | low;
        index += 1;
    }
    if seen < 16 {
        Some(Ulid::from_bytes(bytes))
    } else {
        None
    }
}
