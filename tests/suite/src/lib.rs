//! What the tests share.

mod database;
mod manual;

pub use database::Database;
pub use manual::{SPOILER, sql_blocks_in_manual, sql_in_manual, with_block_spoilt};
pub use support::Server;
use typed_ulid::Ulid;

/// The value that the manual uses. It was made at `X_MS`.
pub const X: Ulid = Ulid::from_u128(0x0177386999ddbb7a596c0e4b151b7605);
pub const X_MS: u64 = 1_611_559_180_765;

/// The two extremes, then `count` seeded values.
pub fn samples(count: usize) -> Vec<Ulid> {
    let mut rng = fastrand::Rng::with_seed(5);
    let seeded = (0..count).map(|_| Ulid::from_u128(rng.u128(..)));
    [Ulid::NIL, Ulid::MAX].into_iter().chain(seeded).collect()
}
