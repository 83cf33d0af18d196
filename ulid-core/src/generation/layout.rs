//! Where the time, a counter and the random bits go, so that an ID is a version 7 UUID too.
//!
//! ```text
//! | time 48 | 0111 | 12 bits | 10 | 62 bits |
//! ```

/// The bits of RFC 9562's version and variant, and their values in version 7.
const FIXED_BITS: u128 = 0xF << 76 | 0b11 << 62;
const VERSION_7: u128 = 0x7 << 76 | 0b10 << 62;

/// The 128 bits of an ID. `tick` is the millisecond and then `counter_bits` of counter, and a
/// greater one gives a greater ID. The low bits of `random` fill what is left.
#[inline]
pub(crate) fn join(tick: u128, counter_bits: u32, random: u64) -> u128 {
    let random_bits = 74 - counter_bits;
    let packed = tick << random_bits | u128::from(random % (1 << random_bits));
    let (time, high, low) = (packed >> 74, (packed >> 62) & 0xFFF, packed % (1 << 62));
    time << 80 | high << 64 | low | VERSION_7
}

/// Overwrites the version and the variant.
#[inline]
pub const fn with_version_7(bits: u128) -> u128 {
    bits & !FIXED_BITS | VERSION_7
}
