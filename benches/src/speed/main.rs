//! Times typed-ulid and its peers, and prints Markdown tables.
//!
//! Usage: `cargo run --release -p benches [CHART.svg]`

mod chart;
mod codecs;
mod generation;
mod options;
mod scale;
mod structs;
mod text;

use benches::contest::Outcome;
use benches::report;
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
struct OrderId(Ulid);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if cfg!(debug_assertions) {
        return Err("an unoptimized build measures nothing useful; add --release".into());
    }
    // Generation is last, because ferroid's clock thread never stops.
    let mut outcomes: Vec<Outcome> = text::run();
    let specialists = [codecs::run(), options::run(), structs::run()];
    let specialists: Vec<Outcome> = specialists.into_iter().flatten().collect();
    let by_count: String = scale::table();
    outcomes.extend(generation::run());

    println!("{}", report::ratios(&outcomes));
    println!("{}", report::costs(&specialists));
    println!("{}", report::candidates(&outcomes));
    print!("{by_count}");
    if let Some(path) = std::env::args_os().nth(1) {
        std::fs::write(path, chart::draw(&outcomes))?;
    }
    Ok(())
}
