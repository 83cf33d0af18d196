//! The main workspace's tests of SeaORM. With no driver, only those of the mock remain.

mod ids {
    database_suite::id_types!(sea_orm);
}

#[cfg(feature = "sqlite")]
#[path = "../../../tests/databases/with_sea_orm/mod.rs"]
mod with_sea_orm;

#[cfg(not(feature = "sqlite"))]
#[path = "../../../tests/databases/with_sea_orm/mock.rs"]
mod mock;

#[global_allocator]
static ALLOCATOR: database_suite::allocations::Counting = database_suite::allocations::Counting;
