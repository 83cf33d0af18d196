//! A tick is the ordered part of an ID: the millisecond, then a 20-bit counter.
//!
//! ```text
//! plain    | time 48 | counter 20 | random 60 |
//! uuid_v7  | time 48 | 0111 | counter 12 | 10 | counter 8 | random 54 |
//! ```

pub(super) const COUNTER_BITS: u32 = 20;

/// A counter starts in its lower half, which leaves over half a million IDs for the millisecond.
const START_LIMIT: u32 = 1 << (COUNTER_BITS - 1);

/// The tick to use at `unix_ms`, when all below `unused` are taken.
///
/// Counting on covers a clock that steps back and a full counter alike.
#[inline]
pub(super) fn choose(unused: u128, unix_ms: u64, random_start: impl FnOnce() -> u32) -> u128 {
    let first_of_millisecond = u128::from(unix_ms) << COUNTER_BITS;
    if unused > first_of_millisecond {
        unused
    } else {
        first_of_millisecond + u128::from(random_start() % START_LIMIT)
    }
}

/// The 128 bits of an ID. A greater tick gives a greater ID, whatever `random` is.
#[inline]
pub(super) fn lay_out(tick: u128, random: u64, uuid_v7: bool) -> u128 {
    if uuid_v7 {
        let (time, counter_high, counter_low) =
            (tick >> COUNTER_BITS, (tick >> 8) & 0xFFF, tick & 0xFF);
        let random = u128::from(random % (1 << 54));
        mark_uuid_v7(time << 80 | counter_high << 64 | counter_low << 54 | random)
    } else {
        tick << 60 | u128::from(random % (1 << 60))
    }
}

/// Overwrites the version and variant bits of RFC 9562.
#[inline]
pub(super) fn mark_uuid_v7(bits: u128) -> u128 {
    bits & !(0xF << 76 | 0b11 << 62) | 0x7 << 76 | 0b10 << 62
}
