//! Tells a column of an ordinary query, whose type is checked, from one of `COPY`, which has none.
//!
//! Only a row shows the difference, so an ID's `Queryable::Row` is a type of ours. diesel's blanket
//! impl allows that for a list of column types, and not for all.

use diesel::deserialize::{self, FromSql, FromStaticSqlRow};
use diesel::pg::{Pg, PgValue};
use diesel::row::{Field, Row};
use diesel::sql_types::{self, SingleValue};
use ulid_core::__private::IdValue;

use super::backend::loads_directly;
use super::postgres::BPCHAR_IS_OWN_TYPE;
use super::{IdBackend, IdOf, LoadsId};
use crate::stored::postgres::PostgresType;

#[doc(hidden)]
pub struct PgRow<T, const IS_USED: bool>(T);

/// Reading through `FromSql` keeps diesel's own layer of the error, which names the field.
struct Value<T, const HAS_TYPE: bool>(T);

impl<T: IdValue, ST, const HAS_TYPE: bool> FromSql<ST, Pg> for Value<T, HAS_TYPE> {
    #[inline]
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        if HAS_TYPE {
            Pg::read_column(Some(value))
        } else {
            Pg::read_id(value)
        }
        .map(Self)
    }
}

/// The usual case: a good value of a built-in type, from an ordinary query.
#[inline(always)]
fn read_fast<'a, T: IdValue>(row: &impl Row<'a, Pg>) -> Option<T> {
    // Moving either out of its `Option` would cost a copy that stalls the processor.
    let field = row.get(0);
    let value: Option<PgValue<'_>> = field.as_ref().filter(|field| has_type(*field))?.value();
    let value: &PgValue<'_> = value.as_ref()?;
    let found = PostgresType::from_oid(value.get_oid().get())?;
    let id = found
        .value(value.as_bytes())
        .read_fast(T::__TYPE, T::__STORE)?;
    Some(T::__from_raw(id))
}

#[inline(never)]
fn read_any<'a, T: IdValue, ST: SingleValue>(row: &impl Row<'a, Pg>) -> deserialize::Result<T> {
    if row.get(0).as_ref().is_some_and(has_type) {
        <Value<T, true> as FromStaticSqlRow<ST, Pg>>::build_from_row(row).map(|value| value.0)
    } else {
        <Value<T, false> as FromStaticSqlRow<ST, Pg>>::build_from_row(row).map(|value| value.0)
    }
}

/// Only the fields of `COPY` have no name.
#[inline(always)]
fn has_type<'a>(field: &impl Field<'a, Pg>) -> bool {
    field.field_name().is_some()
}

macro_rules! loads_through_row {
    ($([$($generics:tt)*] $column:ty, $is_used:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T, $($generics)*> LoadsId<$column, T, { $is_used }> for Pg {
            type Row = PgRow<T, { $is_used }>;

            #[inline]
            fn into_id(row: Self::Row) -> T {
                row.0
            }
        }

        impl<T: IdValue, $($generics)*> FromStaticSqlRow<$column, Pg> for PgRow<T, { $is_used }> {
            #[inline]
            fn build_from_row<'a>(row: &impl Row<'a, Pg>) -> deserialize::Result<Self> {
                match read_fast(row) {
                    Some(id) => Ok(Self(id)),
                    None => read_any::<T, $column>(row).map(Self),
                }
            }
        }
    )*};
}

loads_through_row! {
    [] sql_types::Uuid, true;
    [] sql_types::Binary, true;
    [] sql_types::Text, true;
    [] sql_types::Bpchar, BPCHAR_IS_OWN_TYPE;
    [Id: 'static, S: 'static] IdOf<Id, S>, true;
}

// The types that a user's own `FromSql` impl could be for.
loads_directly!(
    Pg: [] sql_types::Citext, [] sql_types::Json, [] sql_types::Jsonb, [] sql_types::Numeric, [] sql_types::BigInt,
    [] sql_types::Integer, [] sql_types::Inet, [S] sql_types::Array<S>, [S] sql_types::Record<S>,
    [S] sql_types::Nullable<S>
);
