//! Hands out the ticks of the whole process. The state is one atomic, not a lock, because a lock
//! held at a `fork` would hang the child.

use core::sync::atomic::Ordering::{AcqRel, Acquire};

use super::{AtomicU64, tick};

/// Takes `count` ticks in a row from `unused`, which holds the next free tick, and returns the first. Gives
/// `None`, and changes nothing, if their time does not fit the 44 bits that a `u64` has beside the counter.
///
/// `unix_ms` is an earlier result of `read_clock`.
#[inline(always)]
pub(super) fn reserve(
    unused: &AtomicU64,
    count: u64,
    mut unix_ms: u64,
    read_clock: impl Fn() -> Option<u64>,
    mut random_start: impl FnMut() -> u32,
) -> Option<u64> {
    let mut seen = unused.load(Acquire);
    loop {
        // If `seen` is far ahead, either the clock stepped back, or this thread slept after it read
        // `unix_ms`. Reading the clock again tells which: the new reading is made after the one
        // that produced `seen`, so it can be far behind only if the clock stepped back.
        if tick::is_far_ahead(seen.into(), unix_ms) {
            unix_ms = read_clock()?;
        }
        let first = tick::choose(seen.into(), unix_ms, &mut random_start);
        let end = u64::try_from(first + u128::from(count)).ok()?;
        match unused.compare_exchange(seen, end, AcqRel, Acquire) {
            Ok(_) => return Some(end - count),
            Err(newer) => seen = newer,
        }
    }
}
