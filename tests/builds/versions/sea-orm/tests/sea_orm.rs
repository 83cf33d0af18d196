//! The main workspace's tests of SeaORM. With no driver, only those of the mock remain.

mod ids {
    support::id_types!(sea_orm);
}

#[cfg(feature = "sqlite")]
#[path = "../../../../suite/tests/databases/with_sea_orm/mod.rs"]
mod with_sea_orm;

#[cfg(not(feature = "sqlite"))]
#[path = "../../../../suite/tests/databases/with_sea_orm/mock.rs"]
mod mock;

#[global_allocator]
static ALLOCATOR: support::allocations::Counting = support::allocations::Counting;
