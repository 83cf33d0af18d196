//! Generation from the system's clock and entropy.

use core::sync::atomic::Ordering;
use core::time::Duration;
use std::vec::Vec;

use rand::Rng;
use rand::rngs::ChaCha12Rng;

use super::clock::now_unix_ms;
use super::entropy::with_rng;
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

#[inline]
pub(super) fn next() -> Ulid {
    let now = now_unix_ms();
    let (random, tick) = with_rng(now, |rng| (rng.next_u64(), reserve(1, now, rng)));
    join(tick, random)
}

pub(super) fn next_many(count: usize) -> Vec<Ulid> {
    let mut ulids = Vec::with_capacity(count);
    while ulids.len() < count {
        let size = IDS_PER_CLOCK_READ.min(count - ulids.len()) as u64;
        let now = now_unix_ms();
        with_rng(now, |rng| {
            let first = reserve(size, now, rng);
            ulids.extend((first..first + size).map(|tick| join(tick, rng.next_u64())));
        });
    }
    ulids
}

pub(super) fn random_bytes() -> [u8; 10] {
    let mut bytes = [0; 10];
    with_rng(now_unix_ms(), |rng| rng.fill_bytes(&mut bytes));
    bytes
}

#[inline]
fn join(tick: u64, random: u64) -> Ulid {
    Ulid::from_u128(layout::join(tick.into(), COUNTER_BITS, random))
}

#[inline]
fn reserve(count: u64, now: Option<u64>, rng: &mut ChaCha12Rng) -> u64 {
    let take = |now| sequence::reserve(&UNUSED_TICK.0, count, now, now_unix_ms, || rng.next_u32());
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
