//! MySQL and MariaDB.

use std::format;
use std::io::Write;

use diesel::deserialize;
#[cfg(feature = "diesel2-mysql")]
use diesel::mysql::{MysqlType, MysqlValue};
// diesel 2.3 has neither `mysql_like` nor MariaDB, so only a build for MariaDB alone uses this path:
// https://docs.rs/crate/diesel/2.4.1/source/src/lib.rs
#[cfg(not(feature = "diesel2-mysql"))]
use diesel::mysql_like::{MysqlType, MysqlValue};
use diesel::serialize::{self, IsNull, Output};
use ulid_core::__private::IdValue;

use super::IdBackend;
use super::backend::loads_directly;
use super::column::columns;
use crate::stored::{ColumnType, EncodedId, StoredValue};

macro_rules! backend {
    ($backend:ty) => {
        columns!($backend, Binary);
        loads_directly!($backend);

        impl IdBackend for $backend {
            #[inline]
            fn write_id<T: IdValue>(id: &T, out: &mut Output<'_, '_, Self>) -> serialize::Result {
                out.write_all(EncodedId::of(id).as_bytes())?;
                Ok(IsNull::No)
            }

            /// `value_type` is the type that the query declared, and not the column's real type, so it cannot tell text
            /// from bytes:
            /// <https://docs.rs/crate/diesel/2.4.1/source/src/mysql_like/connection/bind.rs>.
            #[inline]
            fn read_id<T: IdValue>(value: MysqlValue<'_>) -> deserialize::Result<T> {
                match value.value_type() {
                    MysqlType::String | MysqlType::Blob => {
                        ColumnType::MySqlUnknown.value(value.as_bytes()).read()
                    }
                    other => StoredValue::Other(&format!("{other:?}")).read(),
                }
            }
        }
    };
}

#[cfg(feature = "diesel2-mysql")]
backend!(diesel::mysql::Mysql);

#[cfg(feature = "diesel2-mariadb")]
backend!(diesel::mariadb::Mariadb);

/// MariaDB sends and takes its `UUID` as text.
#[cfg(feature = "diesel2-mariadb")]
#[diagnostic::do_not_recommend]
impl super::StoresFormIn<crate::form::UuidText, diesel::sql_types::Uuid>
    for diesel::mariadb::Mariadb
{
}
