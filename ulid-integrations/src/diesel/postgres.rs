//! PostgreSQL.

use std::format;
use std::io::Write;

use diesel::deserialize;
use diesel::pg::{Pg, PgValue};
use diesel::result::UnexpectedNullError;
use diesel::serialize::{self, IsNull, Output};
use ulid_core::__private::IdValue;

use super::IdBackend;
use super::column::columns;
use crate::stored::{ColumnType, EncodedId, StoredValue};

/// OIDs from here on belong to types that a user or an extension made.
const FIRST_CUSTOM_OID: u32 = 16384;

columns!(Pg, Uuid);

impl IdBackend for Pg {
    #[inline]
    fn write_id<T: IdValue>(id: &T, out: &mut Output<'_, '_, Self>) -> serialize::Result {
        out.write_all(EncodedId::of(id).as_bytes())?;
        Ok(IsNull::No)
    }

    /// Reads without asking for the column's type, because the value could come from `COPY`, where `get_oid` panics:
    /// <https://docs.rs/crate/diesel/2.4.1/source/src/pg/connection/result.rs>.
    #[inline]
    fn read_id<T: IdValue>(value: PgValue<'_>) -> deserialize::Result<T> {
        ColumnType::PgUnknown.value(value.as_bytes()).read()
    }

    #[inline]
    fn read_column<T: IdValue>(value: Option<PgValue<'_>>) -> deserialize::Result<T> {
        // Borrow the value. Moving it out of the `Option` would cost a copy that stalls the processor.
        let value: &PgValue<'_> = value.as_ref().ok_or(UnexpectedNullError)?;
        let oid: u32 = value.get_oid().get();
        match ColumnType::from_oid(oid) {
            Some(found) => found.value(value.as_bytes()).read(),
            None => read_other_type(value.as_bytes(), oid),
        }
    }
}

#[cold]
fn read_other_type<T: IdValue>(bytes: &[u8], oid: u32) -> deserialize::Result<T> {
    // Refuse any other built-in type. Refuse 16 bytes of a custom type too, because any 16 bytes, such as an enum's
    // label, would pass for an ID. This refuses no domain, since PostgreSQL reports a domain's base type.
    if oid < FIRST_CUSTOM_OID || bytes.len() == 16 {
        return StoredValue::Other(&format!("OID {oid}")).read();
    }
    // The type may be `citext`, which diesel cannot tell from other custom types. Reading the value as text is safe
    // either way, because the read succeeds only for an ID's exact text.
    ColumnType::PgUnknown.value(bytes).read()
}
