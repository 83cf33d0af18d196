//! A tick is the ordered part of an ID: the millisecond, then a 20-bit counter.

pub(super) const COUNTER_BITS: u32 = 20;

/// A counter starts in its lower half, which leaves over half a million IDs for the millisecond.
const START_LIMIT: u32 = 1 << (COUNTER_BITS - 1);

/// A longer step back means that the earlier reading was wrong, and must not date any more IDs.
pub(super) const LONGEST_HOLD_MS: u64 = 60_000;

/// Whether the last tick that was taken is too far ahead of `unix_ms` to go on from.
#[inline]
pub(super) fn is_far_ahead(unused: u128, unix_ms: u64) -> bool {
    unused > (u128::from(unix_ms) + u128::from(LONGEST_HOLD_MS + 1)) << COUNTER_BITS
}

/// The tick to use at `unix_ms`, when `unused` follows the last one that was taken.
///
/// If that was in this millisecond or a little later, it is simply the next tick. So IDs still
/// increase when the clock steps back, and a full counter carries into the next millisecond.
#[inline]
pub(super) fn choose(unused: u128, unix_ms: u64, random_start: impl FnOnce() -> u32) -> u128 {
    let first_of_millisecond = u128::from(unix_ms) << COUNTER_BITS;
    if unused > first_of_millisecond && !is_far_ahead(unused, unix_ms) {
        unused
    } else {
        first_of_millisecond + u128::from(random_start() % START_LIMIT)
    }
}
