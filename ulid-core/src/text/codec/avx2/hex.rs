//! Hexadecimal, all 32 digits at once.

use core::arch::x86_64::*;

use super::vector::{NONE, half, look_up, range_values, to_ascii, to_ulid, vector};
use crate::text::codec::hex::{DIGITS, LEN, UUID_LEN, is_shaped_like_uuid};
use crate::text::id_text::Ascii;
use crate::value::Ulid;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn encode_uuid(ulid: Ulid) -> [Ascii; UUID_LEN] {
    /// Spreads the first 28 digits around the hyphens. Digits 14 and 15 cross into the second half.
    #[rustfmt::skip]
    const SPREAD: __m256i = vector([
        0, 1, 2, 3, 4, 5, 6, 7, NONE, 8, 9, 10, 11, NONE, 12, 13,
        0, 1, NONE, 2, 3, 4, 5, NONE, 6, 7, 8, 9, 10, 11, 12, 13,
    ]);
    const HYPHENS: __m256i =
        vector(*b"\0\0\0\0\0\0\0\0-\0\0\0\0-\0\0\0\0-\0\0\0\0-\0\0\0\0\0\0\0\0");

    // Each byte gets a 16-bit lane, with its high four bits first.
    let lanes = _mm256_cvtepu8_epi16(half(ulid.as_bytes(), 0));
    let nibbles = _mm256_or_si256(_mm256_srli_epi16::<4>(lanes), _mm256_slli_epi16::<8>(lanes));
    let digits = look_up(
        half(DIGITS, 0),
        _mm256_and_si256(nibbles, _mm256_set1_epi8(0x0F)),
    );
    let (early, late) = (
        _mm256_castsi256_si128(digits),
        _mm256_extracti128_si256::<1>(digits),
    );
    let shifted = _mm256_set_m128i(_mm_alignr_epi8::<14>(late, early), early);
    let head = _mm256_or_si256(_mm256_shuffle_epi8(shifted, SPREAD), HYPHENS);

    let mut text = [Ascii::new(0); UUID_LEN];
    text[..32].copy_from_slice(&to_ascii(head));
    text[32..].copy_from_slice(&to_ascii(digits)[28..]);
    text
}

/// Gives the nil value for bad text.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn decode(text: &[u8; LEN]) -> Ulid {
    read_digits(vector(*text))
}

/// Gives the nil value for bad text.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn decode_uuid(text: &[u8; UUID_LEN]) -> Ulid {
    /// Picks the first 12 digits, without hyphens, from each of the 16-byte loads at offsets 0 and 19.
    #[rustfmt::skip]
    const EARLY: __m256i = vector([
        0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, NONE, NONE, NONE, NONE,
        0, 1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, NONE, NONE, NONE, NONE,
    ]);

    if !is_shaped_like_uuid(text) {
        return Ulid::NIL;
    }
    let early = _mm256_shuffle_epi8(_mm256_set_m128i(half(text, 19), half(text, 0)), EARLY);
    // Each half still lacks its last four digits, `text[14..18]` and `text[32..36]`. These two
    // loads end with exactly those bytes.
    let late = _mm256_set_m128i(half(text, 20), half(text, 2));
    read_digits(_mm256_blend_epi32::<0b1000_1000>(early, late))
}

#[inline]
#[target_feature(enable = "avx2")]
fn read_digits(digits: __m256i) -> Ulid {
    /// The low byte of each 16-bit lane.
    #[rustfmt::skip]
    const GATHER: __m256i = vector([
        0, 2, 4, 6, 8, 10, 12, 14, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
        NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, 0, 2, 4, 6, 8, 10, 12, 14,
    ]);

    let lower_case = _mm256_or_si256(digits, _mm256_set1_epi8(0x20));
    let values = _mm256_and_si256(
        range_values(digits, b'0', b'9', 0),
        range_values(lower_case, b'a', b'f', 10),
    );
    if _mm256_movemask_epi8(values) != 0 {
        return Ulid::NIL;
    }
    let bytes = _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0110));
    to_ulid(_mm256_shuffle_epi8(bytes, GATHER))
}
