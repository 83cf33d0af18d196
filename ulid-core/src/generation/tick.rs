//! A tick is the ordered part of an ID: the millisecond, then a 20-bit counter.

pub(super) const COUNTER_BITS: u32 = 20;

/// A counter starts in its lower half, which leaves over half a million IDs for the millisecond.
const START_LIMIT: u32 = 1 << (COUNTER_BITS - 1);

/// The tick to use at `unix_ms`, when all below `unused` are taken.
///
/// If this millisecond or a later one has been used, that is simply the next tick. So IDs still
/// increase when the clock steps back, and a full counter carries into the next millisecond.
#[inline]
pub(super) fn choose(unused: u128, unix_ms: u64, random_start: impl FnOnce() -> u32) -> u128 {
    let first_of_millisecond = u128::from(unix_ms) << COUNTER_BITS;
    if unused > first_of_millisecond {
        unused
    } else {
        first_of_millisecond + u128::from(random_start() % START_LIMIT)
    }
}
