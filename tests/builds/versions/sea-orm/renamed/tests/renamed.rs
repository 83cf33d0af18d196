//! The main workspace's tests of SeaORM's mock.

extern crate orm as sea_orm;

mod ids {
    support::id_types!(sea_orm);
}

#[path = "../../../../../suite/tests/databases/with_sea_orm/mock.rs"]
mod mock;
