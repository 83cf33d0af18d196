//! Base62, read as three groups of eight digits.

use core::arch::x86_64::*;

use super::vector::{half, range_values};
use crate::text::codec::base62::{LEN, join};
use crate::value::Ulid;

const GROUP_RADIX: u128 = 62u128.pow(8);

/// Gives the nil value for bad text.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn decode(text: &[u8; LEN]) -> Ulid {
    // Ten leading zeros pad the 22 digits to the 32 that fill a vector.
    let zeros = _mm_set1_epi8(b'0' as i8);
    let digits = _mm256_set_m128i(half(text, 6), _mm_alignr_epi8::<6>(half(text, 0), zeros));
    let letters = _mm256_and_si256(
        range_values(digits, b'A', b'Z', 10),
        range_values(digits, b'a', b'z', 36),
    );
    let values = _mm256_and_si256(range_values(digits, b'0', b'9', 0), letters);
    if _mm256_movemask_epi8(values) != 0 {
        return Ulid::NIL;
    }

    let pairs = _mm256_maddubs_epi16(values, _mm256_set1_epi16(0x0100 + 62));
    let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(0x0001_0000 + 62 * 62));
    let groups = _mm256_add_epi64(
        _mm256_mul_epu32(fours, _mm256_set1_epi64x(62i64.pow(4))),
        _mm256_srli_epi64::<32>(fours),
    );
    let head = _mm256_extract_epi64::<1>(groups) as u64;
    let middle = _mm256_extract_epi64::<2>(groups) as u64;
    let tail = _mm256_extract_epi64::<3>(groups) as u64;
    let rest = u128::from(middle) * GROUP_RADIX + u128::from(tail);
    join(head, GROUP_RADIX * GROUP_RADIX, rest).unwrap_or(Ulid::NIL)
}
