//! The ticks of a process, in one atomic: a lock held at a `fork` would hang the child.

use core::sync::atomic::Ordering::Relaxed;

use super::{AtomicU64, tick};

/// Takes `count` ticks in a row from `unused` and returns the first. Gives `None`, and changes
/// nothing, if they do not fit its 44 bits of time.
///
/// `Relaxed` is enough: all threads see the changes to one atomic in the same order, and that
/// order agrees with whatever passed an ID between them.
#[inline]
pub(super) fn reserve(
    unused: &AtomicU64,
    unix_ms: u64,
    count: u64,
    mut random_start: impl FnMut() -> u32,
) -> Option<u64> {
    let mut seen: u64 = unused.load(Relaxed);
    loop {
        let first = tick::choose(u128::from(seen), unix_ms, &mut random_start);
        let end = u64::try_from(first + u128::from(count)).ok()?;
        match unused.compare_exchange(seen, end, Relaxed, Relaxed) {
            Ok(_) => return Some(end - count),
            Err(newer) => seen = newer,
        }
    }
}
