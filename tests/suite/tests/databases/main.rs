//! Every database library against real databases. All but SQLite need the `servers` feature.
//!
//! The workspaces in `tests/builds/versions` compile the `with_*` modules against other versions.

/// An ID type with `type_name`, which belongs to the option of one version of sqlx.
#[cfg(feature = "servers")]
macro_rules! id_with_type_name {
    ($name:ident, $store:literal, $type_name:literal) => {
        #[derive(typed_ulid::TypedId)]
        #[typed_id(prefix = "ord", store = $store, sqlx(type_name = $type_name))]
        struct $name(typed_ulid::Ulid);
    };
}

mod ids {
    support::id_types!(sqlx, diesel, sea_orm, postgres_types, rusqlite032);
}

#[macro_use]
mod with_diesel;
#[cfg(feature = "servers")]
mod with_postgres_types;
mod with_rusqlite;
mod with_sea_orm;
mod with_sqlx;

#[cfg(feature = "servers")]
mod diesel_async;
#[cfg(feature = "servers")]
mod diesel_mariadb;
#[cfg(feature = "servers")]
mod enum_tables;
#[cfg(feature = "servers")]
mod mysql_traps;
#[cfg(feature = "servers")]
mod new_ids;
#[cfg(feature = "servers")]
mod postgres;
mod sea_orm_traps;
mod sqlalchemy;
mod sqlite;
mod sqlx_any;

support::ignored_without_servers!(the_modules_for_one_server);

const HAS_RUSQLITE_044: bool = false;

#[global_allocator]
static ALLOCATOR: support::allocations::Counting = support::allocations::Counting;

/// What `prepare` takes in sqlx 0.9.
#[cfg(feature = "servers")]
fn prepared(sql: &'static str) -> sqlx::SqlStr {
    sqlx::SqlStr::from_static(sql)
}
