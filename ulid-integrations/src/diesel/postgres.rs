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

    /// The value could be from `COPY`, where `get_oid` panics:
    /// <https://docs.rs/crate/diesel/2.4.1/source/src/pg/connection/result.rs>.
    #[inline]
    fn read_id<T: IdValue>(value: PgValue<'_>) -> deserialize::Result<T> {
        ColumnType::PgUnknown.value(value.as_bytes()).read()
    }

    #[inline]
    fn read_column<T: IdValue>(value: Option<PgValue<'_>>) -> deserialize::Result<T> {
        // Moving it out of the `Option` would cost a copy that stalls the processor.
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
    // Any 16 bytes would pass for an ID, such as an enum's label. A domain comes as its base type.
    if oid < FIRST_CUSTOM_OID || bytes.len() == 16 {
        return StoredValue::Other(&format!("OID {oid}")).read();
    }
    // diesel cannot tell `citext` from another such type, but only an ID has an ID's text.
    ColumnType::PgUnknown.value(bytes).read()
}
