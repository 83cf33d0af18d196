//! Where the time, a counter and the random bits go, so that an ID is a version 7 UUID too.
//!
//! ```text
//! | time 48 | 0111 | 12 bits | 10 | 62 bits |
//! ```

/// The bits that hold RFC 9562's version and variant.
const FIXED_BITS: u128 = 0xF << 76 | 0b11 << 62;

/// The 80 bits after the time.
const AFTER_TIME: u128 = (1 << 80) - 1;

/// Assembles the 128 bits of an ID. `tick` is the millisecond followed by a counter of `counter_bits`
/// bits, and a greater tick gives a greater ID. The low bits of `random` fill what is left.
#[inline]
pub(crate) fn join(tick: u128, counter_bits: u32, random: u64) -> u128 {
    let random_bits = 74 - counter_bits;
    let packed = tick << random_bits | u128::from(random % (1 << random_bits));
    let (time, high, low) = (packed >> 74, (packed >> 62) & 0xFFF, packed % (1 << 62));
    with_version(7, time << 80 | high << 64 | low)
}

/// Overwrites the version and the variant, which makes `bits` a valid UUID.
#[inline]
pub const fn with_version(version: u8, bits: u128) -> u128 {
    bits & !FIXED_BITS | (version as u128) << 76 | 0b10 << 62
}

/// Whether a UUID starts with a time. Version 7 does, and so do the bounds from `min_at` and `max_at`,
/// whose other bits are all clear or all set. The nil and the highest UUID are only placeholders.
#[inline]
#[allow(dead_code, reason = "it needs the feature `std` or `uuid`")]
pub(crate) const fn uuid_has_time(bits: u128) -> bool {
    let is_bound = matches!(bits & AFTER_TIME, 0 | AFTER_TIME) && !matches!(bits, 0 | u128::MAX);
    is_bound || with_version(7, bits) == bits
}
