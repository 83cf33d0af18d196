//! Generation from the system's clock and entropy.

use core::sync::atomic::Ordering;
use core::time::Duration;

use rand::Rng;
use rand::rngs::ChaCha12Rng;

use super::tick::COUNTER_BITS;
use super::{AtomicU64, Layout, Request, clock, entropy, sequence};
use crate::value::Ulid;

/// A batch reads the clock again after this many IDs, so that its times stay true.
const IDS_PER_CLOCK_READ: usize = 2048;

/// On a cache line of its own, so that generating does not slow the readers of its neighbours.
#[repr(align(128))]
struct Padded(AtomicU64);

static UNUSED_TICK: Padded = Padded(AtomicU64::new(0));

#[inline(always)]
pub(super) fn produce(layout: Layout, request: Request, count: usize, out: &mut impl Extend<Ulid>) {
    let join =
        |tick: u64, random: u64| Ulid::from_u128(layout.join(tick.into(), COUNTER_BITS, random));
    match (request, count) {
        (Request::Ordered, 1) => {
            // The clock comes first: the processor overlaps it with what follows, but not with what precedes.
            let now: Option<u64> = clock::now_unix_ms();
            let (random, tick) = entropy::with_rng(1, |rng| (rng.next_u64(), reserve(now, 1, rng)));
            out.extend([join(tick, random)]);
        }
        (Request::Ordered, _) => {
            for done in (0..count).step_by(IDS_PER_CLOCK_READ) {
                let size = IDS_PER_CLOCK_READ.min(count - done) as u64;
                entropy::with_rng(size, |rng| {
                    let first = reserve(clock::now_unix_ms(), size, rng);
                    out.extend((first..first + size).map(|tick| join(tick, rng.next_u64())));
                });
            }
        }
        (Request::At(unix_ms), _) => out.extend((0..count).map(|_| {
            let mut random = [0; 16];
            entropy::with_rng(1, |rng| rng.fill_bytes(&mut random[6..]));
            Ulid::from_u128(layout.mark(u128::from(unix_ms) << 80 | u128::from_be_bytes(random)))
        })),
    }
}

#[inline(always)]
fn reserve(now: Option<u64>, count: u64, rng: &mut ChaCha12Rng) -> u64 {
    now.and_then(|now| sequence::reserve(&UNUSED_TICK.0, now, count, || rng.next_u32()))
        .expect("cannot generate an ID: the system clock is outside the years 1970 to 2527")
}

/// How far the time of new IDs is ahead of the system clock. It is zero normally.
///
/// After the clock steps back, `generate` holds the last time that it used, so that IDs still
/// increase. A health check can watch this to learn that their times are wrong, and for how long.
///
/// ```
/// use std::time::Duration;
///
/// let is_healthy = typed_ulid::clock_lead() < Duration::from_secs(1);
/// assert!(is_healthy);
/// ```
#[must_use]
pub fn clock_lead() -> Duration {
    // Read before the clock, or another thread's newer ID would look like a lead.
    let last_tick: u64 = UNUSED_TICK.0.load(Ordering::Acquire).saturating_sub(1);
    let now: u64 = clock::now_unix_ms().unwrap_or(0);
    Duration::from_millis((last_tick >> COUNTER_BITS).saturating_sub(now))
}

#[cfg(test)]
mod tests {
    use super::{AtomicU64, COUNTER_BITS, sequence};

    /// On the real clock, the next millisecond can hide ticks that were given twice.
    #[test]
    fn reserved_ticks_follow_one_another() {
        let unused = AtomicU64::new(0);
        let firsts = [2048, 1, 5].map(|count| sequence::reserve(&unused, 1, count, || 7));
        assert_eq!(
            firsts,
            [7, 2055, 2056].map(|counter| Some(1 << COUNTER_BITS | counter))
        );
    }
}
