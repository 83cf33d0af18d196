//! Loads an ID without asking for the type of a `COPY` column, which would panic:
//! <https://docs.rs/crate/diesel/2.4.1/source/src/pg/connection/result.rs>.
//!
//! `FromSql` gets only a value, which does not show whether it came from `COPY`. A row does show that, so an ID's
//! `Queryable::Row` is `PgRow`, which is built from the row. `PgRow` implements `FromStaticSqlRow` for a list of column
//! types, because one impl for all types would overlap with diesel's own:
//! <https://docs.rs/crate/diesel/2.4.1/source/src/deserialize.rs>.

use diesel::deserialize::{self, FromSql, FromStaticSqlRow};
use diesel::pg::{Pg, PgValue};
use diesel::row::{Field, Row};
use diesel::sql_types::{self, SingleValue};

use super::column::BPCHAR_IS_OWN_TYPE;
use super::{IdOf, LoadsId};

#[doc(hidden)]
pub struct PgRow<T, const IS_USED: bool>(T);

/// Reads an ID through `from_sql` alone. The wrapper keeps diesel from calling the ID's `from_nullable_sql`, which asks
/// for the column's type.
struct Untyped<T>(T);

impl<T: FromSql<ST, Pg>, ST> FromSql<ST, Pg> for Untyped<T> {
    fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
        T::from_sql(value).map(Self)
    }
}

#[inline]
fn load<'a, T: FromSql<ST, Pg>, ST: SingleValue>(row: &impl Row<'a, Pg>) -> deserialize::Result<T> {
    // The only sign that a row comes from `COPY` is that its fields have no names:
    // https://docs.rs/crate/diesel/2.4.1/source/src/pg/query_builder/copy/copy_to.rs
    let field = row.get(0);
    let Some(field) = field.as_ref().filter(|field| field.field_name().is_some()) else {
        return load_through_diesel::<Untyped<T>, ST>(row).map(|id| id.0);
    };
    // If the read fails, repeat it through diesel, whose error adds the field's name.
    T::from_nullable_sql(field.value()).or_else(|_| load_through_diesel::<T, ST>(row))
}

#[inline(never)]
fn load_through_diesel<'a, T: FromStaticSqlRow<ST, Pg>, ST>(
    row: &impl Row<'a, Pg>,
) -> deserialize::Result<T> {
    T::build_from_row(row)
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

        impl<T: FromSql<$column, Pg>, $($generics)*> FromStaticSqlRow<$column, Pg> for PgRow<T, { $is_used }> {
            #[inline]
            fn build_from_row<'a>(row: &impl Row<'a, Pg>) -> deserialize::Result<Self> {
                load::<T, $column>(row).map(Self)
            }
        }
    )*};
}

loads_through_row! {
    [] sql_types::Uuid, true;
    [] sql_types::Binary, true;
    [] sql_types::Text, true;
    [] sql_types::Citext, true;
    [] sql_types::Bpchar, BPCHAR_IS_OWN_TYPE;
    [Id: 'static, S: 'static] IdOf<Id, S>, true;
}

/// Exists only to improve an error. Loading a nullable column into an ID with no `Option` fails because the ID has no
/// `FromSql` for that column. Without this impl, the compiler would report a missing `LoadsId` too.
#[diagnostic::do_not_recommend]
impl<T, S> LoadsId<sql_types::Nullable<S>, T> for Pg {
    type Row = T;

    fn into_id(row: T) -> T {
        row
    }
}
