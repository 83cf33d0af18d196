//! Model checks of the generator's own source files, compiled over loom's atomic.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../../ulid-core/src/generation/layout.rs"]
mod layout;
#[path = "../../../ulid-core/src/generation/sequence.rs"]
mod sequence;
#[path = "../../../ulid-core/src/generation/tick.rs"]
mod tick;

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use loom::sync::Arc;
use loom::sync::atomic::AtomicU64;
use loom::thread;

const PER_MS: u64 = 1 << tick::COUNTER_BITS;

/// A clock that has not moved since it gave `now`.
fn reserve(state: &AtomicU64, now: u64, count: u64, start: u32) -> Option<u64> {
    sequence::reserve(state, count, now, || Some(now), || start)
}

/// Each thread makes its calls of (clock, count). Returns every tick that was handed out, sorted.
fn race(unused: u64, threads: [[(u64, u64); 2]; 2]) -> Vec<u64> {
    let state = Arc::new(AtomicU64::new(unused));
    let spawn = |calls: [(u64, u64); 2]| {
        let state = state.clone();
        thread::spawn(move || {
            let mut ticks = Vec::new();
            for (now, count) in calls {
                let first = reserve(&state, now, count, 40).unwrap();
                assert!(first / PER_MS >= now);
                ticks.extend(first..first + count);
            }
            assert!(ticks.is_sorted());
            ticks
        })
    };
    let mut all: Vec<u64> = threads
        .map(spawn)
        .into_iter()
        .flat_map(|thread| thread.join().unwrap())
        .collect();
    all.sort();
    assert!(all.is_sorted_by(|a, b| a < b) && all[0] >= unused);
    all
}

#[test]
fn an_id_made_after_seeing_another_threads_is_greater() {
    loom::model(|| {
        let (state, mailbox) = (Arc::new(AtomicU64::new(0)), Arc::new(AtomicU64::new(0)));
        let sender = thread::spawn({
            let (state, mailbox) = (state.clone(), mailbox.clone());
            move || mailbox.store(reserve(&state, 1001, 1, 900).unwrap(), Release)
        });
        let received = mailbox.load(Acquire);
        let own = reserve(&state, 1000, 1, 0).unwrap();
        assert!(
            layout::join(own.into(), tick::COUNTER_BITS, 0)
                > layout::join(received.into(), tick::COUNTER_BITS, u64::MAX)
        );
        sender.join().unwrap();
    });
}

#[test]
fn one_thread_starts_a_new_millisecond_and_the_rest_count_on() {
    loom::model(|| {
        let start = 1001 * PER_MS + 40;
        let ticks = race(1000 * PER_MS + 7, [[(1001, 1), (1001, 2)]; 2]);
        assert_eq!(ticks, Vec::from_iter(start..start + 6));
    });
}

#[test]
fn a_clock_that_steps_back_is_held() {
    loom::model(|| {
        let ticks = race(
            1000 * PER_MS + 7,
            [[(999, 1), (5, 1)], [(1001, 1), (1000, 1)]],
        );
        assert!(
            ticks
                .iter()
                .all(|tick| matches!(tick / PER_MS, 1000 | 1001))
        );
    });
}

/// Takes a tick as the library does: the clock is read first, and again if `reserve` asks.
fn on_clock(state: &AtomicU64, clock: &AtomicU64) -> u64 {
    let read = || Some(clock.load(Relaxed));
    sequence::reserve(state, 1, read().unwrap(), read, || 40).unwrap()
}

#[test]
fn a_thread_that_slept_on_its_reading_does_not_take_the_time_back() {
    loom::model(|| {
        let shared = Arc::new((AtomicU64::new(0), AtomicU64::new(1000)));
        let sleeper = thread::spawn({
            let shared = shared.clone();
            move || on_clock(&shared.0, &shared.1)
        });
        let (state, clock) = &*shared;
        clock.store(500_000, Relaxed);
        let first = sequence::reserve(state, 1, 500_000, || None, || 900).unwrap();
        let slept = sleeper.join().unwrap();
        assert!(slept / PER_MS == 1000 || slept == first + 1 || slept == first - 1);
        assert!(on_clock(state, clock) > first.max(slept));
    });
}

#[test]
fn after_a_long_step_back_one_thread_starts_afresh_and_the_rest_count_on() {
    loom::model(|| {
        let shared = Arc::new((AtomicU64::new(500_000 * PER_MS), AtomicU64::new(1000)));
        let take_two = |()| {
            let shared = shared.clone();
            thread::spawn(move || [(); 2].map(|()| on_clock(&shared.0, &shared.1)))
        };
        let threads = [(); 2].map(take_two);
        let mut ticks = threads.map(|thread| thread.join().unwrap()).concat();
        ticks.sort();
        assert_eq!(ticks, [40, 41, 42, 43].map(|count| 1000 * PER_MS + count));
    });
}

#[test]
fn a_full_counter_carries_into_the_time() {
    loom::model(|| {
        let start = 1001 * PER_MS - 2;
        assert_eq!(
            race(start, [[(1000, 1), (1000, 2)]; 2]),
            Vec::from_iter(start..start + 6)
        );
    });
}

#[test]
fn a_clock_that_the_state_cannot_hold_leaves_it_as_it_was() {
    loom::model(|| {
        let state = AtomicU64::new(7);
        assert_eq!(reserve(&state, 1 << 44, 1, 0), None);
        assert_eq!(reserve(&state, u64::MAX, 1, 0), None);
        assert_eq!(state.load(Relaxed), 7);
        assert_eq!(
            reserve(&state, (1 << 44) - 1, 1, 0),
            Some(u64::MAX - PER_MS + 1)
        );
    });
}
