//! MySQL and MariaDB. MariaDB's `Uuid` type is left out, because it alters some ULIDs.

use std::format;
use std::io::Write;

use diesel::mysql_like::{MysqlType, MysqlValue};
use diesel::serialize::{self, IsNull, Output};
use diesel::{deserialize, sql_types};
use ulid_core::__private::Spec;
use ulid_core::Ulid;

use super::DieselBackend;
use super::column::holds;
use crate::store::{Store, Written};
use crate::stored_value::StoredValue;

macro_rules! backend {
    ($backend:ty) => {
        holds!($backend: sql_types::Binary, sql_types::Text);

        impl DieselBackend for $backend {
            fn write_id(value: Written, out: &mut Output<'_, '_, Self>) -> serialize::Result {
                out.write_all(value.as_bytes())?;
                Ok(IsNull::No)
            }

            fn read_id(value: MysqlValue<'_>, spec: &'static Spec, store: Store) -> deserialize::Result<Ulid> {
                read(&value, spec, store)
            }
        }
    };
}

#[cfg(feature = "diesel2-mysql")]
backend!(diesel::mysql::Mysql);

#[cfg(feature = "diesel2-mariadb")]
backend!(diesel::mariadb::Mariadb);

/// diesel reports the type that the query declared, so the length tells bytes from text. These
/// servers compare the two as equals, so a value read either way still finds its row.
fn read(value: &MysqlValue<'_>, spec: &'static Spec, store: Store) -> deserialize::Result<Ulid> {
    let bytes: &[u8] = value.as_bytes();
    let ulid = match value.value_type() {
        MysqlType::String | MysqlType::Blob if bytes.len() == 16 => {
            StoredValue::Blob(bytes).read(spec, store)
        }
        MysqlType::String | MysqlType::Blob => StoredValue::Text(bytes).read(spec, store),
        other => StoredValue::Other(&format!("{other:?}")).read(spec, store),
    };
    Ok(ulid?)
}
