//! A tick is the ordered part of an ID: the millisecond, then a 20-bit counter.

pub(super) const COUNTER_BITS: u32 = 20;

/// Each millisecond's counter starts at a random value below this limit. That is the lower half of
/// the counter's range, which leaves over half a million IDs for the millisecond.
const START_LIMIT: u32 = 1 << (COUNTER_BITS - 1);

/// The longest step back of the clock through which IDs keep their last time. After a longer step,
/// the earlier reading is taken to be wrong, and new IDs follow the clock.
pub(super) const LONGEST_HOLD_MS: u64 = 60_000;

/// Whether the last tick that was taken, the one before `unused`, is more than `LONGEST_HOLD_MS`
/// ahead of `unix_ms`.
#[inline]
pub(super) fn is_far_ahead(unused: u128, unix_ms: u64) -> bool {
    unused > (u128::from(unix_ms) + u128::from(LONGEST_HOLD_MS + 1)) << COUNTER_BITS
}

/// The tick to use at `unix_ms`. `unused` is the tick after the last one that was taken.
///
/// If the last tick was in this millisecond or up to a minute later, the result is simply `unused`. So
/// IDs still increase when the clock steps back, and a full counter carries into the next millisecond.
#[inline]
pub(super) fn choose(unused: u128, unix_ms: u64, random_start: impl FnOnce() -> u32) -> u128 {
    let first_of_millisecond = u128::from(unix_ms) << COUNTER_BITS;
    if unused > first_of_millisecond && !is_far_ahead(unused, unix_ms) {
        unused
    } else {
        first_of_millisecond + u128::from(random_start() % START_LIMIT)
    }
}
