//! The main workspace's tests of rusqlite.

mod ids {
    support::id_types!(rusqlite044);
}

#[path = "../../../../suite/tests/databases/with_rusqlite.rs"]
mod with_rusqlite;

const HAS_RUSQLITE_044: bool = true;

#[global_allocator]
static ALLOCATOR: support::allocations::Counting = support::allocations::Counting;
