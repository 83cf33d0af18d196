//! What the tests share.

mod database;
mod manual;

pub use database::Database;
pub use manual::{SPOILER, sql_blocks_in_manual, sql_in_manual, with_block_spoilt};
pub use support::{Server, X, X_MS};
use typed_ulid::Ulid;

/// The two extremes, then `count` seeded values.
pub fn samples(count: usize) -> Vec<Ulid> {
    let mut rng = fastrand::Rng::with_seed(5);
    let seeded = (0..count).map(|_| Ulid::from_u128(rng.u128(..)));
    [Ulid::NIL, Ulid::MAX].into_iter().chain(seeded).collect()
}
