//! The main workspace's tests of rusqlite.

mod ids {
    database_suite::id_types!(rusqlite044);
}

#[path = "../../../tests/databases/with_rusqlite.rs"]
mod with_rusqlite;

#[global_allocator]
static ALLOCATOR: database_suite::allocations::Counting = database_suite::allocations::Counting;
