//! Times a few IDs after a pause, as a service mostly makes them, and prints a Markdown table.
//!
//! Usage: `cargo run --release -p benches --bin bursts`

use std::sync::Mutex;
use std::time::Duration;

use benches::clock::read_clock;
use benches::contest::Role::{Ours, Peer, Reference};
use benches::contest::{Outcome, Turn, contest, hold, keep, nanos_each};
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

const SIZES: [usize; 4] = [1, 2, 10, 100];
const NAMES: [&str; 4] = [
    "typed-ulid",
    "The clock and one draw, for each ID",
    "`Uuid::now_v7`",
    "`Mutex<ulid::Generator>`",
];

/// The time of the whole burst, which includes reading a timer.
fn burst<'a, T>(size: usize, generate: impl Fn() -> T + 'a) -> Turn<'a> {
    Box::new(move || {
        std::thread::sleep(Duration::from_millis(2));
        nanos_each(1, || (0..size).for_each(|_| keep(generate())))
    })
}

/// The least that a lone ID can cost if it has the true time, and shares no bits with a copy of its process.
fn clock_and_draw() -> (libc::timespec, [u8; 16]) {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has entropy");
    (read_clock(), bytes)
}

fn main() -> Result<(), &'static str> {
    if cfg!(debug_assertions) {
        return Err("an unoptimized build measures nothing useful; add --release");
    }
    let mutex = Mutex::new(ulid::Generator::new());
    let locked = || mutex.lock().unwrap().generate().unwrap();
    let contests = SIZES.map(|size| {
        let entries = vec![
            (Ours, NAMES[0], burst(size, OrderId::generate)),
            (Reference, NAMES[1], burst(size, clock_and_draw)),
            (Peer, NAMES[2], burst(size, uuid::Uuid::now_v7)),
            (Peer, NAMES[3], burst(size, locked)),
        ];
        contest("A burst", entries)
    });
    let outcomes: Vec<Outcome> = hold(contests.into());

    println!("| IDs in the burst | 1 | 2 | 10 | 100 |\n|---|--:|--:|--:|--:|");
    for name in NAMES {
        let scores = outcomes.iter().flat_map(|outcome| &outcome.scores);
        let own = scores.filter(|score| score.name == name);
        let cells: String = own.map(|score| format!(" {:.0} |", score.nanos)).collect();
        println!("| {name} |{cells}");
    }
    Ok(())
}
