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
    use std::borrow::Cow;

    use crate::stored::BoxError;

    pub trait Database {
        const NAME: &'static str;
        type ValueRef<'r>: ValueRef;
    }

    pub trait Row {
        type Database: Database;

        fn try_get_raw<I>(
            &self,
            index: I,
        ) -> Result<<Self::Database as Database>::ValueRef<'_>, BoxError>;
    }

    pub trait ColumnIndex<R> {}

    pub trait ValueRef {
        type TypeInfo: TypeInfo;

        fn is_null(&self) -> bool;
        fn type_info(&self) -> Cow<'_, Self::TypeInfo>;
    }

    pub trait TypeInfo: Clone {
        fn name(&self) -> &str;
    }

    pub trait Decode<'r, DB: Database>: Sized {
        fn decode(value: DB::ValueRef<'r>) -> Result<Self, BoxError>;
    }
}
