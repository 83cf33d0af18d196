//! PostgreSQL.

use std::format;
use std::io::Write;

use diesel::pg::{Pg, PgValue};
use diesel::result::UnexpectedNullError;
use diesel::serialize::{self, IsNull, Output};
use diesel::{deserialize, sql_types};
use ulid_core::__private::IdValue;

use super::IdBackend;
use super::column::columns;
use crate::stored::postgres::{PostgresType, untyped_value};
use crate::stored::{EncodedId, StoredValue};

/// OIDs from here on belong to types that a user or an extension made.
const FIRST_CUSTOM_OID: u32 = 16384;

/// Before diesel 2.4, `Bpchar` is an alias of `Text`, so an impl for each would overlap.
pub(super) const BPCHAR_IS_OWN_TYPE: bool = {
    struct Column<S>(S);

    // An inherent constant wins over a trait's, and exists only for `Text`.
    #[allow(dead_code, reason = "each version of diesel finds one of the two")]
    impl Column<sql_types::Text> {
        const IS_TEXT: bool = true;
    }

    #[allow(dead_code, reason = "each version of diesel finds one of the two")]
    trait OtherColumn {
        const IS_TEXT: bool = false;
    }

    impl<S> OtherColumn for Column<S> {}

    !<Column<sql_types::Bpchar>>::IS_TEXT
};

columns!(Pg, Uuid);

impl IdBackend for Pg {
    #[inline]
    fn write_id<T: IdValue>(id: &T, out: &mut Output<'_, '_, Self>) -> serialize::Result {
        out.write_all(EncodedId::of(id).as_bytes())?;
        Ok(IsNull::No)
    }

    /// `get_oid` panics under `COPY`, and a value alone does not show where it is from.
    #[inline]
    fn read_id<T: IdValue>(value: PgValue<'_>) -> deserialize::Result<T> {
        untyped_value(value.as_bytes()).read()
    }

    #[inline]
    fn read_column<T: IdValue>(value: Option<PgValue<'_>>) -> deserialize::Result<T> {
        let value: PgValue<'_> = value.ok_or(UnexpectedNullError)?;
        let oid: u32 = value.get_oid().get();
        match PostgresType::from_oid(oid) {
            Some(found) => found.value(value.as_bytes()).read(),
            None => read_other_type(value, oid),
        }
    }
}

#[cold]
fn read_other_type<T: IdValue>(value: PgValue<'_>, oid: u32) -> deserialize::Result<T> {
    if oid < FIRST_CUSTOM_OID {
        return StoredValue::Other(&format!("OID {oid}")).read();
    }
    // Such as `citext`. diesel cannot look the type up, so its schema stands.
    Pg::read_id(value)
}
