//! Whether the cost of an ID depends on how many there are.

use typed_ulid::{IdText, TypedId};

use crate::OrderId;
use benches::contest::{each, keep, nanos_each, quiet_time};

pub fn table() -> String {
    let mut table = String::from(
        "| IDs | `generate()` | `generate_many` | Filling a `Vec` | `to_text` | Parse |\n",
    );
    table.push_str("|--:|--:|--:|--:|--:|--:|\n");
    for count in [1_000, 100_000, 10_000_000] {
        let ids: Vec<OrderId> = OrderId::generate_many(count);
        let joined: String = ids.iter().map(|id| String::from(*id)).collect();
        let starts = (0..joined.len()).step_by(joined.len() / count);
        let texts: Vec<&str> = starts
            .map(|at| &joined[at..][..joined.len() / count])
            .collect();

        let turns = [
            each(&ids, |_| keep(OrderId::generate())),
            Box::new(|| nanos_each(count, || keep(OrderId::generate_many(count)))),
            Box::new(|| nanos_each(count, || keep(vec![ids[0]; count]))),
            each(&ids, |id| keep::<IdText>(id.to_text())),
            each(&texts, |text| keep(text.parse::<OrderId>().unwrap())),
        ];
        let cells = turns.map(|mut turn| {
            let times: Vec<f64> = (0..(10_000_000 / count).max(5)).map(|_| turn()).collect();
            format!("{:.1}", quiet_time(times))
        });
        table.push_str(&format!("| {count} | {} |\n", cells.join(" | ")));
    }
    table
}
