//! Moves between bytes and vectors, and the steps that the codecs share.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::text::id_text::Ascii;
use crate::value::Ulid;

/// As a shuffle index, `NONE` gives a zero byte. As a digit's value, it marks a byte that is no digit.
pub(super) const NONE: u8 = 0x80;

#[inline]
pub(super) const fn vector(bytes: [u8; 32]) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { transmute(bytes) }
}

#[inline]
pub(super) fn to_ascii(vector: __m256i) -> [Ascii; 32] {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    let bytes: [u8; 32] = unsafe { transmute(vector) };
    let mut text = [Ascii::new(0); 32];
    for (digit, byte) in text.iter_mut().zip(bytes) {
        *digit = Ascii::new(byte);
    }
    text
}

/// The 16 bytes of `source` from `start`.
#[inline]
pub(super) const fn half(source: &[u8], start: usize) -> __m128i {
    let bytes: [u8; 16] = *source.split_at(start).1.first_chunk().unwrap();
    // SAFETY: both types are 16 bytes, and any bits are valid in either.
    unsafe { transmute(bytes) }
}

/// Merges the two halves of a vector into one value. Each of the 16 bytes must be at its final
/// position in one half, and the other half must be zero at that position.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn to_ulid(halves: __m256i) -> Ulid {
    let merged = _mm_or_si128(
        _mm256_castsi256_si128(halves),
        _mm256_extracti128_si256::<1>(halves),
    );
    // SAFETY: both types are 16 bytes, and any bits are valid in either.
    Ulid::from_bytes(unsafe { transmute::<__m128i, [u8; 16]>(merged) })
}

/// Replaces each byte of `indices` with the entry of `table` that its low four bits select, or with
/// zero if its top bit is set.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn look_up(table: __m128i, indices: __m256i) -> __m256i {
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices)
}

/// Maps the characters `first..=last` to `value`, `value + 1` and so on, and any other byte to 0xFF.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn range_values(text: __m256i, first: u8, last: u8, value: u8) -> __m256i {
    let offsets = _mm256_sub_epi8(text, _mm256_set1_epi8(first as i8));
    // The comparison is signed, so the range is first moved to the bottom of `i8`.
    let is_outside = _mm256_cmpgt_epi8(
        _mm256_sub_epi8(text, _mm256_set1_epi8((first ^ 0x80) as i8)),
        _mm256_set1_epi8(((last - first) ^ 0x80) as i8),
    );
    _mm256_or_si256(
        _mm256_add_epi8(offsets, _mm256_set1_epi8(value as i8)),
        is_outside,
    )
}
