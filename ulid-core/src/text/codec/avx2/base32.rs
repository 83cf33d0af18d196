//! Crockford's base32, all 26 digits at once.

use core::arch::x86_64::*;

use super::vector::{NONE, half, look_up, to_ascii, to_ulid, vector};
use crate::text::codec::base32::{Alphabet, LEN, MAX_FIRST_DIGIT, VALUES};
use crate::text::id_text::Ascii;
use crate::value::Ulid;

/// Builds the constants that extract every second digit, starting at digit `first`. The first
/// vector is a shuffle that puts the bytes holding each digit into a 16-bit lane. The second has
/// each lane's factor, a power of two that moves the digit to bit `target` of the product.
const fn windows(first: usize, target: usize) -> (__m256i, __m256i) {
    let (mut shuffle, mut factors) = ([NONE; 32], [0; 32]);
    let mut lane = 0;
    while lane < LEN {
        // Bits are counted as if a zero byte followed the value, so that no digit starts at bit 0
        // of a lane. Such a digit could need the factor 2^16, which does not fit a lane.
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

/// Returns the 26 digits and 6 meaningless bytes, because storing the whole vector at once is fastest.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn encode(ulid: Ulid, alphabet: &Alphabet) -> [Ascii; 32] {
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
    to_ascii(digits)
}

/// Gives the nil value for bad text.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn decode(text: &[u8; LEN]) -> Ulid {
    /// Indexed by a byte's high four bits. Only the bytes 0x30 to 0x7F can be digits, and others get `NONE`.
    const ROWS: __m128i = half(
        &[
            NONE, NONE, NONE, 0, 0, 0, 0, 0, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
        ],
        0,
    );
    /// Collects the value's 16 bytes in big-endian order. Each 64-bit lane holds up to 5 of them,
    /// the lowest first.
    #[rustfmt::skip]
    const GATHER: __m256i = vector([
        0, 12, 11, 10, 9, 8, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
        NONE, NONE, NONE, NONE, NONE, NONE, 4, 3, 2, 1, 0, 12, 11, 10, 9, 8,
    ]);

    // Six leading zeros pad the text to 32 digits. The vector's low half then holds the time, and
    // its high half the other 80 bits.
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
    to_ulid(_mm256_shuffle_epi8(forties, GATHER))
}
