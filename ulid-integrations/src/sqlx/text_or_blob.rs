//! MySQL, MariaDB and SQLite, where an ID is either text or a blob.

use sqlx::encode::IsNull;
use sqlx::error::{BoxDynError, UnexpectedNullError};
use sqlx::{Decode, Type, TypeInfo, ValueRef};
use ulid_core::__private::Spec;
use ulid_core::Ulid;

use super::SqlxDriver;
use crate::store::{Store, Written};
use crate::stored_value::StoredValue;

macro_rules! driver {
    ($db:ty) => {
        impl SqlxDriver for $db {
            fn id_type(store: Store) -> Self::TypeInfo {
                if store.is_binary() {
                    <[u8] as Type<Self>>::type_info()
                } else {
                    <str as Type<Self>>::type_info()
                }
            }

            fn could_hold_id(column: &Self::TypeInfo) -> bool {
                // sqlx lets bytes be read from text too.
                <[u8] as Type<Self>>::compatible(column)
            }

            fn write_id(
                value: Written,
                buffer: &mut Self::ArgumentBuffer,
            ) -> Result<IsNull, BoxDynError> {
                super::write::<Self>(value, buffer)
            }

            fn read_id(
                value: Self::ValueRef<'_>,
                spec: &'static Spec,
                store: Store,
            ) -> Result<Ulid, BoxDynError> {
                if value.is_null() {
                    return Err(UnexpectedNullError.into());
                }
                let column: Self::TypeInfo = value.type_info().into_owned();
                // Asking `str` gets MySQL's `_bin` collations right, which are flagged as binary.
                let found = if <str as Type<Self>>::compatible(&column) {
                    StoredValue::Text(<&str as Decode<Self>>::decode(value)?.as_bytes())
                } else if Self::could_hold_id(&column) {
                    StoredValue::Blob(<&[u8] as Decode<Self>>::decode(value)?)
                } else {
                    StoredValue::Other(column.name())
                };
                Ok(found.read(spec, store)?)
            }
        }
    };
}

#[cfg(feature = "sqlx09-mysql")]
driver!(sqlx::MySql);

#[cfg(feature = "sqlx09-sqlite")]
driver!(sqlx_sqlite::Sqlite);
