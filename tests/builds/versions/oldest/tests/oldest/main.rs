//! The main workspace's tests of each database library, and those that only older versions need.

/// An ID type with `type_name`, which belongs to the option of one version of sqlx.
macro_rules! id_with_type_name {
    ($name:ident, $store:literal, $type_name:literal) => {
        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "ord", store = $store, sqlx08(type_name = $type_name))]
        struct $name(typed_ulid::Ulid);
    };
}

mod ids {
    support::id_types!(
        sqlx08,
        diesel,
        sea_orm,
        postgres_types,
        rusqlite032,
        serde,
        utoipa5,
        schemars08,
        async_graphql
    );
}

#[path = "../../../../../suite/tests/databases/with_diesel/mod.rs"]
mod with_diesel;
#[path = "../../../../../suite/tests/databases/with_postgres_types.rs"]
mod with_postgres_types;
#[path = "../../../../../suite/tests/databases/with_rusqlite.rs"]
mod with_rusqlite;
#[path = "../../../../../suite/tests/databases/with_sea_orm/mod.rs"]
mod with_sea_orm;
#[path = "../../../../../suite/tests/databases/with_sqlx/mod.rs"]
mod with_sqlx;

mod other_libraries;
mod together;

const HAS_RUSQLITE_044: bool = false;

#[global_allocator]
static ALLOCATOR: support::allocations::Counting = support::allocations::Counting;

/// What `prepare` takes in sqlx 0.8.
fn prepared(sql: &'static str) -> &'static str {
    sql
}
