//! The main workspace's tests of SeaORM's mock.

extern crate orm as sea_orm;

mod ids {
    database_suite::id_types!(sea_orm);
}

#[path = "../../../../tests/databases/with_sea_orm/mock.rs"]
mod mock;
