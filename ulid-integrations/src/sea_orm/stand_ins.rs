//! What the impls find where the user's SeaORM lacks a feature. None of it ever reads a value.
//!
//! The impls expand in the user's crate, and no `cfg` there shows SeaORM's features. So they use the
//! same names either way, and a name that SeaORM lacks resolves to one of these.

use super::conversions::Read;

/// The row of a driver that is not there.
pub enum NoRow {}

impl NoRow {
    pub fn __read_id<T>(&self, _: impl Sized) -> Read<T> {
        match *self {}
    }
}

/// The methods that `QueryResult` has only with each driver's feature:
/// <https://docs.rs/crate/sea-orm/2.0.4/source/src/executor/query.rs>.
pub trait NoDriver {
    fn try_as_pg_row(&self) -> Option<&NoRow> {
        None
    }

    fn try_as_mysql_row(&self) -> Option<&NoRow> {
        None
    }

    fn try_as_sqlite_row(&self) -> Option<&NoRow> {
        None
    }
}

// Only SeaORM's `QueryResult` needs this impl, but this crate does not depend on SeaORM and so cannot name it.
impl<T> NoDriver for T {}

/// SeaORM has `NotU8` only with its `postgres-array` feature. The trait is in `with_array` for SeaORM 1, and in
/// `postgres_array` for SeaORM 2:
/// <https://docs.rs/crate/sea-query/1.0.2/source/src/value.rs>.
pub mod with_array {
    pub trait NotU8 {}
}

pub mod postgres_array {
    pub trait NotU8 {}
}

/// The shape of the few sqlx traits that a read uses, which SeaORM exports only with a driver:
/// <https://docs.rs/crate/sea-orm/2.0.4/source/src/lib.rs>.
pub mod sqlx {
    use crate::stored::BoxError;

    pub trait Database {
        const NAME: &'static str;
    }

    pub trait Row {
        type Database: Database;
        type Value: ValueRef;

        fn try_get_raw<I>(&self, index: I) -> Result<Self::Value, BoxError>;
    }

    pub trait ColumnIndex<R> {}

    pub trait ValueRef {
        fn is_null(&self) -> bool;
        fn type_info(&self) -> &dyn TypeInfo;
    }

    pub trait TypeInfo {
        fn name(&self) -> &str;
    }

    pub trait Decode<'r, DB>: Sized {
        fn decode(value: impl ValueRef) -> Result<Self, BoxError>;
    }
}
