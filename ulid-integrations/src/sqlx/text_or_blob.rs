//! MySQL, MariaDB, SQLite and `Any`, where an ID is either text or a blob.

use ulid_core::__private::{IdValue, Store};

use super::sqlx::encode::IsNull;
use super::sqlx::error::UnexpectedNullError;
use super::sqlx::{Database, Decode, Type, TypeInfo, ValueRef};
use super::{Buffer, DriverIds};
use crate::stored::{BoxError, EncodedId, StoredValue};

/// How far a driver's word for "text" or "binary" can be trusted.
#[doc(hidden)]
#[allow(dead_code, reason = "each version has only some of these")]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Any,
    MySql,
    /// sqlx 0.8, which reports text with a `_bin` collation as binary.
    MySqlWithoutCollations,
}

impl Dialect {
    /// sqlx lets bytes be read from a vector too, and four floats are 16 bytes.
    #[inline(always)]
    fn is_vector(self, column: &impl TypeInfo) -> bool {
        self == Self::MySql && column.name() == "VECTOR"
    }

    #[inline(always)]
    fn value(self, bytes: &[u8], is_text: bool) -> StoredValue<'_> {
        match (self, is_text) {
            (Self::MySql | Self::MySqlWithoutCollations, true) => StoredValue::mysql_text(bytes),
            (Self::MySqlWithoutCollations, false) => StoredValue::by_length(bytes),
            (Self::Sqlite | Self::Any, true) => StoredValue::Text(bytes),
            (_, false) => StoredValue::Blob(bytes),
        }
    }
}

#[doc(hidden)]
pub trait TextOrBlob<DB: Database> {
    const DIALECT: Dialect;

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
            if !Self::could_hold_id(&column) || B::DIALECT.is_vector(&*column) {
                return StoredValue::Other(column.name()).read();
            }
            str::compatible(&column)
        };
        // Only `Any` refuses to give the bytes of text, which need no check for UTF-8.
        let bytes: &[u8] = match (B::DIALECT, is_text) {
            (Dialect::Any, true) => <&str>::decode(value)?.as_bytes(),
            _ => Decode::decode(value)?,
        };
        B::DIALECT.value(bytes, is_text).read()
    }
}
