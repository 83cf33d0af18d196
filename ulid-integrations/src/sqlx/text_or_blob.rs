//! MySQL, MariaDB, SQLite and `Any`, where an ID is either text or a blob.

use ulid_core::__private::{IdValue, Store};

use super::sqlx::encode::IsNull;
use super::sqlx::error::UnexpectedNullError;
use super::sqlx::{Database, Decode, Type, TypeInfo, ValueRef};
use super::{Buffer, DriverIds};
use crate::stored::{BoxError, ColumnType, EncodedId, StoredValue};

#[doc(hidden)]
pub trait TextOrBlob<DB: Database> {
    /// Whether this version of sqlx looks at the collation of a MySQL column.
    const KNOWS_COLLATION: bool;

    fn write(id: EncodedId, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError>;
}

impl<DB: Database, B: TextOrBlob<DB>> DriverIds<DB> for B
where
    [u8]: Type<DB>,
    str: Type<DB>,
    for<'r> &'r [u8]: Decode<'r, DB>,
    for<'r> &'r str: Decode<'r, DB>,
{
    #[inline]
    fn id_type(store: Store, _: Option<&'static str>) -> DB::TypeInfo {
        if store.is_binary() {
            <[u8]>::type_info()
        } else {
            str::type_info()
        }
    }

    #[inline]
    fn could_hold_id(column: &DB::TypeInfo) -> bool {
        <[u8]>::compatible(column) || str::compatible(column)
    }

    #[inline]
    fn write_id<T: IdValue>(id: &T, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError> {
        B::write(EncodedId::of(id), buffer)
    }

    #[inline(always)]
    fn read_id<T: IdValue>(value: DB::ValueRef<'_>) -> Result<T, BoxError> {
        if value.is_null() {
            return Err(UnexpectedNullError.into());
        }
        let is_text: bool = {
            let column = value.type_info();
            // sqlx also reads a MySQL `VECTOR` as bytes, and a vector of four floats would pass for a 16-byte ID:
            // https://docs.rs/crate/sqlx-mysql/0.9.1/source/src/types/bytes.rs
            if !Self::could_hold_id(&column) || (DB::NAME == "MySQL" && column.name() == "VECTOR") {
                return StoredValue::Other(column.name()).read();
            }
            str::compatible(&column)
        };
        // Read text as bytes too, since an ID's parser needs no check for UTF-8. Only the `Any` driver refuses to give
        // text as bytes:
        // https://docs.rs/crate/sqlx-core/0.9.1/source/src/any/types/blob.rs
        let bytes: &[u8] = match (DB::NAME, is_text) {
            ("Any", true) => <&str>::decode(value)?.as_bytes(),
            _ => Decode::decode(value)?,
        };
        ColumnType::in_sqlx(DB::NAME, is_text, B::KNOWS_COLLATION)
            .value(bytes)
            .read()
    }
}
