//! SQLite, which reports the class of each value whatever its column's declared type.

use std::string::String;

use diesel::serialize::{self, IsNull, Output};
use diesel::sqlite::{Sqlite, SqliteType, SqliteValue};
use diesel::{deserialize, sql_types};
use ulid_core::__private::Spec;
use ulid_core::Ulid;

use super::DieselBackend;
use super::column::holds;
use crate::store::{Store, Written};
use crate::stored_value::StoredValue;

holds!(Sqlite: sql_types::Binary, sql_types::Text);

impl DieselBackend for Sqlite {
    fn write_id(value: Written, out: &mut Output<'_, '_, Self>) -> serialize::Result {
        match value {
            Written::Bytes(bytes) => out.set_value(bytes.to_vec()),
            Written::Text(text) => out.set_value(String::from(text.as_str())),
        }
        Ok(IsNull::No)
    }

    fn read_id(
        mut value: SqliteValue<'_, '_, '_>,
        spec: &'static Spec,
        store: Store,
    ) -> deserialize::Result<Ulid> {
        let found = match value.value_type() {
            Some(SqliteType::Binary) => StoredValue::Blob(value.read_blob()),
            Some(SqliteType::Text) => StoredValue::Text(value.read_text().as_bytes()),
            Some(SqliteType::Float | SqliteType::Double) => StoredValue::Other("REAL"),
            Some(_) => StoredValue::Other("INTEGER"),
            None => StoredValue::Other("NULL"),
        };
        Ok(found.read(spec, store)?)
    }
}
