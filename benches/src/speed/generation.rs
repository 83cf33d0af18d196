//! Making IDs. The peer is the usual way to get the ulid crate's order across threads.

use std::sync::{Barrier, Mutex};

use ferroid::generator::LockMonoUlidGenerator;
use ferroid::id::ULID as Ferroid;
use ferroid::rand::ThreadRandom;
use ferroid::time::MonotonicClock;
use typed_ulid::{TypedId, Ulid};
use uuid::Uuid;

use crate::OrderId;
use benches::clock::read_clock;
use benches::contest::Role::{Ours, Peer, Reference};
use benches::contest::{Outcome, Turn, contest, hold, keep, nanos_each};

#[derive(TypedId)]
#[typed_id(prefix = "inv", random)]
struct InviteId(Ulid);

/// For each thread. A turn is long enough to pay for reseeding.
const COUNT: usize = 20_000;

const MUTEX: &str = "`Mutex<ulid::Generator>`";

/// Time on the wall, for each ID of any thread.
fn on_threads<'a, T>(threads: usize, generate: impl Fn() -> T + Sync + 'a) -> Turn<'a> {
    Box::new(move || {
        let barrier = Barrier::new(threads);
        let work = || {
            barrier.wait();
            (0..COUNT).for_each(|_| keep(generate()));
        };
        nanos_each(threads * COUNT, || {
            std::thread::scope(|scope| {
                for _ in 1..threads {
                    scope.spawn(work);
                }
                work();
            });
        })
    })
}

#[rustfmt::skip]
pub fn run() -> Vec<Outcome> {
    let mutex = Mutex::new(ulid::Generator::new());
    let locked = || mutex.lock().unwrap().generate().unwrap();
    let ferroid = LockMonoUlidGenerator::<Ferroid, _, _>::new(MonotonicClock::default(), ThreadRandom);
    let ticking = || ferroid.try_next_id(|_| std::thread::yield_now()).unwrap();
    let one_by_one = |work: &'static str, threads: usize| contest(work, vec![
        (Ours, "typed-ulid", on_threads(threads, OrderId::generate)),
        (Peer, MUTEX, on_threads(threads, locked)),
        (Reference, "uuid", on_threads(threads, Uuid::now_v7)),
        (Reference, "the clock alone", on_threads(threads, read_clock)),
        (Reference, "ferroid", on_threads(threads, ticking)),
        (Reference, "ulid, unordered", on_threads(threads, ulid::Ulid::generate)),
        (Reference, "rusty_ulid, unordered", on_threads(threads, rusty_ulid::Ulid::generate)),
    ]);

    hold(vec![
        one_by_one("`generate()`, one thread", 1),
        one_by_one("`generate()`, two threads", 2),
        contest("`generate_many`", vec![
            (Ours, "typed-ulid", Box::new(|| nanos_each(COUNT, || {
                (0..COUNT / 1000).for_each(|_| keep(OrderId::generate_many(1000)));
            }))),
            (Peer, MUTEX, on_threads(1, locked)),
        ]),
        contest("`generate()`, `random`", vec![
            (Ours, "typed-ulid", on_threads(1, InviteId::generate)),
            (Peer, "uuid", on_threads(1, Uuid::new_v4)),
        ]),
    ])
}
