//! A cryptographic generator for each thread.
//!
//! `rand::rng()` would repeat its stream after a `fork`, and panic in a thread-local's destructor.

use core::cell::RefCell;
use core::mem::ManuallyDrop;

use rand::SeedableRng;
use rand::rngs::{ChaCha12Rng, SysRng};

use super::fork::ForkWatch;

/// Bounds how long a copied stream lasts where no `fork` handler runs, as in a restored snapshot.
const IDS_PER_SEED: u64 = 8192;

struct Stream {
    rng: ChaCha12Rng,
    fork_watch: ForkWatch,
    ids_made: u64,
}

std::thread_local! {
    // With nothing to drop, it stays usable while the thread's other locals are destroyed.
    static STREAM: RefCell<Option<ManuallyDrop<Stream>>> = const { RefCell::new(None) };
}

impl Stream {
    #[cold]
    fn seed() -> Self {
        Self {
            fork_watch: ForkWatch::start(),
            rng: ChaCha12Rng::try_from_rng(&mut SysRng)
                .expect("cannot generate an ID: the system gave no entropy"),
            ids_made: 0,
        }
    }

    #[inline]
    fn is_fresh(&self) -> bool {
        self.ids_made < IDS_PER_SEED && !self.fork_watch.may_have_forked()
    }
}

/// Lends this thread's generator, to make `id_count` IDs.
#[inline(always)]
pub(super) fn with_rng<T>(id_count: u64, mut work: impl FnMut(&mut ChaCha12Rng) -> T) -> T {
    let outcome = STREAM.try_with(|slot| {
        let mut slot = slot.try_borrow_mut().ok()?;
        let stream: &mut Stream = match &mut *slot {
            Some(stream) if stream.is_fresh() => stream,
            stale => stale.insert(ManuallyDrop::new(Stream::seed())),
        };
        stream.ids_made += id_count;
        Some(work(&mut stream.rng))
    });
    // A call from within a call, as by a panic hook, gets a stream of its own.
    outcome
        .ok()
        .flatten()
        .unwrap_or_else(|| work(&mut Stream::seed().rng))
}

#[cfg(test)]
mod tests {
    use super::with_rng;

    #[test]
    fn a_seed_lasts_for_8192_ids() {
        let _turn = crate::generation::fork::TEST_TURN.lock();
        let seeds = [8000, 191, 1, 1].map(|id_count| with_rng(id_count, |rng| rng.get_seed()));
        assert_eq!([seeds[1], seeds[2]], [seeds[0]; 2]);
        assert_ne!(seeds[3], seeds[0]);
    }
}
