//! Random bits for each thread, which last for one millisecond: first one draw from the system, and
//! then a cryptographic stream that the system seeds.
//!
//! The short life protects a process that is copied without running fork handlers, as by a VM
//! snapshot: from the next millisecond on, it shares no random bits with its copy. `rand::rng()` is
//! not used because it would repeat its stream even after a `fork`, and panic in a thread-local's
//! destructor: <https://docs.rs/crate/rand/0.10.5/source/src/rngs/thread.rs>.

use core::cell::RefCell;
use core::mem::ManuallyDrop;

use rand::rngs::{ChaCha12Rng, SysRng};
use rand::{Rng, SeedableRng, TryRng};

use super::fork::ForkWatch;

const NO_ENTROPY: &str = "cannot generate an ID: the system gave no entropy";

/// The size of each millisecond's first draw, in words. Most services make one or two IDs at a time, and
/// would use a stream only once. These 32 bytes serve three IDs, and cost Linux no more than 16 do.
const DIRECT_WORDS: usize = 4;

// The stream is last, so that an ID that comes alone touches little memory.
#[repr(C)]
pub(super) struct Entropy {
    /// The millisecond of the draw. It is `None` if the clock gave no time, and the draw is then used only once.
    drawn_at: Option<u64>,
    fork_watch: ForkWatch,
    used_words: usize,
    words: [[u8; 8]; DIRECT_WORDS],
    /// It is seeded once the words are used up.
    stream: Option<ChaCha12Rng>,
}

std::thread_local! {
    // `ManuallyDrop` leaves `ENTROPY` without a destructor, so it stays usable while the thread's
    // other locals are destroyed.
    static ENTROPY: RefCell<ManuallyDrop<Entropy>> = const { RefCell::new(ManuallyDrop::new(Entropy::STALE)) };
}

impl Entropy {
    const STALE: Self = Self {
        drawn_at: None,
        fork_watch: ForkWatch::NEW,
        used_words: DIRECT_WORDS,
        words: [[0; 8]; DIRECT_WORDS],
        stream: None,
    };

    /// Draws again, unless the bits are of the millisecond `now` and of this process alone.
    #[inline(always)]
    fn refresh(&mut self, now: Option<u64>) -> &mut Self {
        if now.is_none() || self.drawn_at != now || self.fork_watch.may_have_forked() {
            // The old bits must stay stale if the draw panics.
            self.drawn_at = None;
            self.fork_watch.start();
            fill(self.words.as_flattened_mut());
            (self.drawn_at, self.used_words, self.stream) = (now, 0, None);
        }
        self
    }

    #[inline]
    pub(super) fn next_u64(&mut self) -> u64 {
        if let Some(stream) = &mut self.stream {
            stream.next_u64()
        } else if let Some(word) = self.words.get(self.used_words) {
            self.used_words += 1;
            u64::from_ne_bytes(*word)
        } else {
            self.seed_stream().next_u64()
        }
    }

    #[cold]
    fn seed_stream(&mut self) -> &mut ChaCha12Rng {
        let stream = ChaCha12Rng::try_from_rng(&mut SysRng).expect(NO_ENTROPY);
        self.stream.insert(stream)
    }
}

/// Runs `work` with this thread's entropy. `now` must be a fresh reading of the clock.
#[inline]
pub(super) fn with_entropy<T>(now: Option<u64>, mut work: impl FnMut(&mut Entropy) -> T) -> T {
    let outcome = ENTROPY.try_with(|own| Some(work(own.try_borrow_mut().ok()?.refresh(now))));
    let outcome: Option<T> = outcome.ok().flatten();
    outcome.unwrap_or_else(|| with_own_draw(now, work))
}

/// For a nested call, as from a panic hook, which finds `ENTROPY` already borrowed.
#[cold]
#[inline(never)]
fn with_own_draw<T>(now: Option<u64>, mut work: impl FnMut(&mut Entropy) -> T) -> T {
    work({ Entropy::STALE }.refresh(now))
}

/// Random bits straight from the system. This library keeps no state for them, so a copy of the
/// process repeats them only if the system's own generator was copied too.
pub(super) fn fresh_bits() -> u128 {
    let mut bytes = [0; 16];
    fill(&mut bytes);
    u128::from_ne_bytes(bytes)
}

#[inline]
fn fill(bytes: &mut [u8]) {
    SysRng.try_fill_bytes(bytes).expect(NO_ENTROPY);
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{DIRECT_WORDS, with_entropy};

    #[test]
    fn a_draw_lasts_for_its_millisecond_and_no_other() {
        let _turn = crate::generation::fork::TEST_TURN.lock();
        let times = [Some(7), Some(7), Some(8), Some(7), None, None];
        let draws = times.map(|now| with_entropy(now, |entropy| entropy.words));
        let is_kept = [1, 2, 3, 4, 5].map(|at| draws[at] == draws[at - 1]);
        assert_eq!(is_kept, [true, false, false, false, false]);
    }

    #[test]
    fn each_millisecond_seeds_a_stream_only_after_its_words_and_none_is_used_twice() {
        let mut seen = HashSet::new();
        for now in [Some(7), Some(8)] {
            with_entropy(now, |entropy| {
                for used in 0..100 {
                    assert_eq!(entropy.stream.is_some(), used > DIRECT_WORDS);
                    assert!(seen.insert(entropy.next_u64()));
                }
            });
        }
    }
}
