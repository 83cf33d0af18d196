//! SQLite, which reports the class of each value whatever its column's declared type.

use std::string::String;

use diesel::deserialize;
use diesel::serialize::{self, IsNull, Output};
use diesel::sqlite::{Sqlite, SqliteType, SqliteValue};
use ulid_core::__private::IdValue;

use super::IdBackend;
use super::backend::loads_directly;
use super::column::columns;
use crate::stored::{EncodedId, StoredValue};

columns!(Sqlite, Binary);
loads_directly!(Sqlite);

impl IdBackend for Sqlite {
    #[inline]
    fn write_id<T: IdValue>(id: &T, out: &mut Output<'_, '_, Self>) -> serialize::Result {
        match EncodedId::of(id) {
            EncodedId::Bytes(bytes) => out.set_value(bytes.to_vec()),
            EncodedId::Text(text) => out.set_value(String::from(text.as_str())),
        }
        Ok(IsNull::No)
    }

    #[inline]
    fn read_id<T: IdValue>(mut value: SqliteValue<'_, '_, '_>) -> deserialize::Result<T> {
        match value.value_type() {
            Some(SqliteType::Binary) => StoredValue::Blob(value.read_blob()),
            Some(SqliteType::Text) => StoredValue::Text(value.read_text().as_bytes()),
            Some(SqliteType::Float | SqliteType::Double) => StoredValue::Other("REAL"),
            Some(_) => StoredValue::Other("INTEGER"),
            None => StoredValue::Other("NULL"),
        }
        .read()
    }
}
