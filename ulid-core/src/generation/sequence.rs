//! The ticks of a process, in one atomic: a lock held at a `fork` would hang the child.

use core::sync::atomic::Ordering::{AcqRel, Acquire};

use super::{AtomicU64, tick};

/// Takes `count` ticks in a row from `unused` and returns the first. Gives `None`, and changes
/// nothing, if they do not fit its 44 bits of time.
///
/// `unix_ms` is an earlier result of `read_clock`.
#[inline]
pub(super) fn reserve(
    unused: &AtomicU64,
    count: u64,
    mut unix_ms: u64,
    read_clock: impl Fn() -> Option<u64>,
    mut random_start: impl FnMut() -> u32,
) -> Option<u64> {
    let mut seen = unused.load(Acquire);
    loop {
        // This thread may only have slept. A reading made after the load is newer than the one
        // behind `seen`, so only that can show that the clock stepped back.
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
