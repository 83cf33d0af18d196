//! What the impls find where the user's SeaORM lacks a feature. None of it ever reads a value.

use super::conversions::Read;

/// The row of a driver that is not there.
pub enum NoRow {}

impl NoRow {
    pub fn __read_id<T>(&self, _: impl Sized) -> Read<T> {
        match *self {}
    }
}

/// The methods that `QueryResult` has only with each driver's feature.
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

// Only for a `QueryResult`, but that cannot be named here.
impl<T> NoDriver for T {}

pub mod with_array {
    pub trait NotU8 {}
}

pub mod postgres_array {
    pub trait NotU8 {}
}

/// The shape of the few sqlx traits that a read uses, for a SeaORM with no driver at all.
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
