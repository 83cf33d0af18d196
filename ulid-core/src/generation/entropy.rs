//! A cryptographic generator for each thread, whose seed lasts for one millisecond.
//!
//! The short life protects a process that is copied without running fork handlers, as by a VM
//! snapshot: from the next millisecond on, it shares no random bits with its copy. `rand::rng()` is
//! not used because it would repeat its stream even after a `fork`, and panic in a thread-local's
//! destructor: <https://docs.rs/crate/rand/0.10.5/source/src/rngs/thread.rs>.

use core::cell::RefCell;
use core::mem::ManuallyDrop;

use rand::rngs::{ChaCha12Rng, SysRng};
use rand::{SeedableRng, TryRng};

use super::fork::ForkWatch;

const NO_ENTROPY: &str = "cannot generate an ID: the system gave no entropy";

struct Stream {
    rng: ChaCha12Rng,
    fork_watch: ForkWatch,
    /// The millisecond in which the stream was seeded. It is `None` if the clock gave no time, and
    /// the stream is then used only once.
    seeded_at: Option<u64>,
}

std::thread_local! {
    // `ManuallyDrop` leaves `STREAM` without a destructor, so it stays usable while the thread's
    // other locals are destroyed.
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

/// Runs `work` with this thread's generator, which is first seeded again if it is stale. `now` must
/// be a fresh reading of the clock.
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
    // A nested call, as from a panic hook, finds `STREAM` already borrowed, and seeds a temporary stream.
    outcome
        .ok()
        .flatten()
        .unwrap_or_else(|| work(&mut Stream::seed(now, None).rng))
}

/// Random bits straight from the system. No state is kept in the process, so a copy of the process
/// cannot repeat them.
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
