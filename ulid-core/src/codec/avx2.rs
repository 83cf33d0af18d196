//! Crockford's base32 with AVX2, all 26 digits at once.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::base32::{self, Alphabet, LEN, MAX_FIRST_DIGIT, VALUES};
use crate::Ulid;

/// With `take` in each branch, the compiler stores the digits straight where they end up.
#[inline(always)]
pub(crate) fn encode_base32<T>(
    ulid: Ulid,
    alphabet: &Alphabet,
    take: impl FnOnce(&[u8]) -> T,
) -> T {
    if std::is_x86_feature_detected!("avx2") {
        // SAFETY: this processor has AVX2.
        take(&unsafe { encode(ulid, alphabet) })
    } else {
        take(&encode_with_tables(ulid, alphabet))
    }
}

/// Gives `None` for the nil value too, so that the result crosses the call in registers.
#[inline(always)]
pub(crate) fn decode_base32(text: &[u8]) -> Option<Ulid> {
    let text: &[u8; LEN] = text.try_into().ok()?;
    let ulid: Ulid = if std::is_x86_feature_detected!("avx2") {
        // SAFETY: this processor has AVX2.
        unsafe { decode(text) }
    } else {
        decode_with_tables(text)
    };
    (ulid != Ulid::NIL).then_some(ulid)
}

// Inlined beside the vector calls, the table code would slow those down.
#[inline(never)]
fn encode_with_tables(ulid: Ulid, alphabet: &Alphabet) -> [u8; LEN] {
    base32::encode(ulid, alphabet)
}

#[inline(never)]
fn decode_with_tables(text: &[u8; LEN]) -> Ulid {
    base32::decode(text).unwrap_or(Ulid::NIL)
}

/// As a shuffle index, gives a zero byte. As a digit's value, marks a foreign byte.
const NONE: u8 = 0x80;

const fn vector(bytes: [u8; 32]) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { transmute(bytes) }
}

/// The 16 bytes of `source` from `start`.
#[inline(always)]
const fn half(source: &[u8], start: usize) -> __m128i {
    let bytes: [u8; 16] = *source.split_at(start).1.first_chunk().unwrap();
    // SAFETY: both types are 16 bytes, and any bits are valid in either.
    unsafe { transmute(bytes) }
}

/// For digits `first`, `first + 2` and so on: a shuffle that puts the bytes holding each digit
/// into a 16-bit lane, and a factor that moves the digit to bit `target` of the product.
const fn windows(first: usize, target: usize) -> (__m256i, __m256i) {
    let (mut shuffle, mut factors) = ([NONE; 32], [0; 32]);
    let mut lane = 0;
    while lane < LEN {
        // Counted from a zero byte after the value, so that no digit starts at bit 0 of a lane.
        let lowest_bit = 5 * (LEN - 1 - lane - first) + 8;
        let (bytes_below, shift) = ((lowest_bit - 1) / 8, (lowest_bit - 1) % 8 + 1);
        if bytes_below > 0 {
            shuffle[lane] = 16 - bytes_below as u8;
        }
        if bytes_below < 16 {
            shuffle[lane + 1] = 15 - bytes_below as u8;
        }
        [factors[lane], factors[lane + 1]] = (1u16 << (target - shift)).to_le_bytes();
        lane += 2;
    }
    (vector(shuffle), vector(factors))
}

/// The 26 digits, then 6 more that mean nothing: one wide store is the fastest.
#[inline]
#[target_feature(enable = "avx2")]
fn encode(ulid: Ulid, alphabet: &Alphabet) -> [u8; 32] {
    const EVEN: (__m256i, __m256i) = windows(0, 16);
    const ODD: (__m256i, __m256i) = windows(1, 8);

    let bytes = _mm256_broadcastsi128_si256(half(ulid.as_bytes(), 0));
    let even = _mm256_mulhi_epu16(_mm256_shuffle_epi8(bytes, EVEN.0), EVEN.1);
    let odd = _mm256_mullo_epi16(_mm256_shuffle_epi8(bytes, ODD.0), ODD.1);
    let values = _mm256_or_si256(
        _mm256_and_si256(even, _mm256_set1_epi16(0x001F)),
        _mm256_and_si256(odd, _mm256_set1_epi16(0x1F00)),
    );
    let digits = _mm256_blendv_epi8(
        look_up(half(&alphabet.digits, 0), values),
        look_up(half(&alphabet.digits, 16), values),
        _mm256_slli_epi16::<3>(values),
    );
    // SAFETY: both types are 32 bytes, and any bits are valid in either.
    unsafe { transmute(digits) }
}

/// Gives the nil value for bad text.
#[inline]
#[target_feature(enable = "avx2")]
fn decode(text: &[u8; LEN]) -> Ulid {
    /// By a byte's high four bits: only rows 3 to 7 of ASCII hold digits.
    const ROWS: __m128i = half(
        &[
            NONE, NONE, NONE, 0, 0, 0, 0, 0, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
        ],
        0,
    );
    /// Each 64-bit lane holds 5 bytes, the lowest first.
    #[rustfmt::skip]
    const GATHER: __m256i = vector([
        0, 12, 11, 10, 9, 8, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
        NONE, NONE, NONE, NONE, NONE, NONE, 4, 3, 2, 1, 0, 12, 11, 10, 9, 8,
    ]);

    // Six leading zeros make 32 digits: the time in the low half, the rest in the high.
    let zeros = _mm_set1_epi8(b'0' as i8);
    let time = _mm_alignr_epi8::<10>(half(text, 0), zeros);
    let digits = _mm256_set_m128i(half(text, 10), time);

    let letters = _mm256_blendv_epi8(
        look_up(const { half(&VALUES, 0x40) }, digits),
        look_up(const { half(&VALUES, 0x50) }, digits),
        _mm256_slli_epi16::<3>(digits),
    );
    let numerals = look_up(const { half(&VALUES, 0x30) }, digits);
    let values = _mm256_blendv_epi8(numerals, letters, _mm256_slli_epi16::<1>(digits));
    let rows = _mm256_and_si256(_mm256_srli_epi16::<4>(digits), _mm256_set1_epi8(0x0F));
    let foreign = _mm256_movemask_epi8(_mm256_or_si256(values, look_up(ROWS, rows)));
    if foreign != 0 || text[0] > MAX_FIRST_DIGIT {
        return Ulid::NIL;
    }

    let tens = _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0120));
    let twenties = _mm256_madd_epi16(tens, _mm256_set1_epi32(0x0001_0400));
    let forties = _mm256_add_epi64(
        _mm256_mul_epu32(twenties, _mm256_set1_epi64x(1 << 20)),
        _mm256_srli_epi64::<32>(twenties),
    );
    let halves = _mm256_shuffle_epi8(forties, GATHER);
    let bytes = _mm_or_si128(
        _mm256_castsi256_si128(halves),
        _mm256_extracti128_si256::<1>(halves),
    );
    // SAFETY: both types are 16 bytes, and any bits are valid in either.
    Ulid::from_bytes(unsafe { transmute::<__m128i, [u8; 16]>(bytes) })
}

/// Looks up the low four bits of each byte.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: __m128i, indices: __m256i) -> __m256i {
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indices)
}

#[cfg(test)]
mod tests {
    use super::{Ulid, base32, decode_with_tables, encode_with_tables};

    #[test]
    fn the_way_round_for_a_processor_without_avx2_works() {
        let ulid = Ulid::from_u128(0x0177386999ddbb7a596c0e4b151b7605);
        let text = *b"01eww6k6exqdx5jv0e9cahpxg5";
        assert_eq!(encode_with_tables(ulid, &base32::LOWER), text);
        assert_eq!(decode_with_tables(&text), ulid);
        assert_eq!(decode_with_tables(&[b'U'; 26]), Ulid::NIL);
    }
}
