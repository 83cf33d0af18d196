//! Generation from the system's clock and entropy.

use core::sync::atomic::Ordering;
use core::time::Duration;
use std::vec::Vec;

use super::clock::now_unix_ms;
use super::entropy::{Entropy, with_entropy};
use super::tick::{COUNTER_BITS, LONGEST_HOLD_MS};
use super::{AtomicU64, layout, sequence};
use crate::value::Ulid;

/// A batch reads the clock again after this many IDs, so that its times stay true.
const IDS_PER_CLOCK_READ: usize = 2048;

/// Gives the atomic a cache line of its own. Every new ID writes to the atomic, which would
/// otherwise slow the threads that read data on the same line.
#[repr(align(128))]
struct Padded(AtomicU64);

static UNUSED_TICK: Padded = Padded(AtomicU64::new(0));

/// Its parts are inlined into one stretch of code, since after a pause each separate function would
/// miss the cache.
#[inline(never)]
pub(super) fn next() -> Ulid {
    let now = now_unix_ms();
    let (random, tick) = with_entropy(now, |bits| (bits.next_u64(), reserve(1, now, bits)));
    join(tick, random)
}

pub(super) fn next_many(count: usize) -> Vec<Ulid> {
    let mut ulids = Vec::with_capacity(count);
    while ulids.len() < count {
        let size = IDS_PER_CLOCK_READ.min(count - ulids.len()) as u64;
        let now = now_unix_ms();
        with_entropy(now, |bits| {
            let first = reserve(size, now, bits);
            ulids.extend((first..first + size).map(|tick| join(tick, bits.next_u64())));
        });
    }
    ulids
}

pub(super) fn random_bytes() -> [u8; 10] {
    let (high, low) = with_entropy(now_unix_ms(), |bits| (bits.next_u64(), bits.next_u64()));
    Ulid::from_u128(u128::from(high) << 64 | u128::from(low)).random()
}

#[inline]
fn join(tick: u64, random: u64) -> Ulid {
    Ulid::from_u128(layout::join(tick.into(), COUNTER_BITS, random))
}

#[inline(always)]
fn reserve(count: u64, now: Option<u64>, bits: &mut Entropy) -> u64 {
    let random_start = || bits.next_u64() as u32;
    let take = |now| sequence::reserve(&UNUSED_TICK.0, count, now, now_unix_ms, random_start);
    now.and_then(take)
        .expect("cannot generate an ID: the system clock is outside the years 1970 to 2527")
}

/// How far the time of new IDs is ahead of the system clock. It is zero normally, and never more
/// than a minute.
///
/// After the clock steps back by up to a minute, `generate` holds the last time that it used, so
/// that IDs still increase. This is how much longer it will do so. After a longer step, IDs follow
/// the clock at once, and there is no lead.
///
/// ```
/// use std::time::SystemTime;
///
/// let id = typed_ulid::Ulid::generate();
/// let lead = typed_ulid::clock_lead();
/// assert!(id.timestamp() <= SystemTime::now() + lead);
/// ```
#[must_use]
pub fn clock_lead() -> Duration {
    // The tick is read before the clock. In the other order, an ID that another thread made between
    // the two reads would look like a lead.
    let last_tick = UNUSED_TICK.0.load(Ordering::Acquire).saturating_sub(1);
    let lead = (last_tick >> COUNTER_BITS).saturating_sub(now_unix_ms().unwrap_or(0));
    Duration::from_millis(if lead > LONGEST_HOLD_MS { 0 } else { lead })
}
