//! A cryptographic generator for each thread, whose seed lasts for one millisecond.
//!
//! A process that is copied with no fork handler, as by a VM snapshot, therefore shares no random
//! bits with its copy from the next millisecond on. `rand::rng()` would repeat its stream even
//! after a `fork`, and panic in a thread-local's destructor:
//! <https://docs.rs/crate/rand/0.10.5/source/src/rngs/thread.rs>.

use core::cell::RefCell;
use core::mem::ManuallyDrop;

use rand::rngs::{ChaCha12Rng, SysRng};
use rand::{SeedableRng, TryRng};

use super::fork::ForkWatch;

const NO_ENTROPY: &str = "cannot generate an ID: the system gave no entropy";

struct Stream {
    rng: ChaCha12Rng,
    fork_watch: ForkWatch,
    /// The millisecond of the seed. With none, the stream is used once.
    seeded_at: Option<u64>,
}

std::thread_local! {
    // With nothing to drop, it stays usable while the thread's other locals are destroyed.
    static STREAM: RefCell<Option<ManuallyDrop<Stream>>> = const { RefCell::new(None) };
}

impl Stream {
    #[cold]
    fn seed(now: Option<u64>, earlier: Option<&Self>) -> Self {
        Self {
            fork_watch: ForkWatch::start(earlier.map(|stream| &stream.fork_watch)),
            rng: ChaCha12Rng::try_from_rng(&mut SysRng).expect(NO_ENTROPY),
            seeded_at: now,
        }
    }

    #[inline]
    fn is_fresh(&mut self, now: Option<u64>) -> bool {
        now.is_some() && self.seeded_at == now && !self.fork_watch.may_have_forked()
    }
}

/// Lends this thread's generator. `now` is what the clock has just given.
#[inline]
pub(super) fn with_rng<T>(now: Option<u64>, mut work: impl FnMut(&mut ChaCha12Rng) -> T) -> T {
    let outcome = STREAM.try_with(|slot| {
        let mut slot = slot.try_borrow_mut().ok()?;
        let is_fresh = slot.as_mut().is_some_and(|stream| stream.is_fresh(now));
        let stream = match &mut *slot {
            Some(stream) if is_fresh => stream,
            stale => stale.insert(ManuallyDrop::new(Stream::seed(now, stale.as_deref()))),
        };
        Some(work(&mut stream.rng))
    });
    // A call from within a call, as by a panic hook, gets a stream of its own.
    outcome
        .ok()
        .flatten()
        .unwrap_or_else(|| work(&mut Stream::seed(now, None).rng))
}

/// Bits straight from the system. Nothing is kept in the process, so a copy of it has nothing to repeat.
pub(super) fn fresh_bits() -> u128 {
    let mut bytes = [0; 16];
    SysRng.try_fill_bytes(&mut bytes).expect(NO_ENTROPY);
    u128::from_ne_bytes(bytes)
}

#[cfg(test)]
mod tests {
    use super::with_rng;

    #[test]
    fn a_seed_lasts_for_its_millisecond_and_no_other() {
        let _turn = crate::generation::fork::TEST_TURN.lock();
        let times = [Some(7), Some(7), Some(8), Some(7), None, None];
        let seeds = times.map(|now| with_rng(now, |rng| rng.get_seed()));
        let is_kept = [1, 2, 3, 4, 5].map(|at| seeds[at] == seeds[at - 1]);
        assert_eq!(is_kept, [true, false, false, false, false]);
    }
}
