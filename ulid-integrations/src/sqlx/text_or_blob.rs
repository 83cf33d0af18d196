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

    #[inline]
    fn read_id<T: IdValue>(value: DB::ValueRef<'_>) -> Result<T, BoxError> {
        if value.is_null() {
            return Err(UnexpectedNullError.into());
        }
        let column = value.type_info();
        // One comparison settles the usual case on SQLite, where each call into sqlx counts.
        let is_blob = B::DIALECT == Dialect::Sqlite
            && T::__STORE.is_binary()
            && *column == <[u8]>::type_info();
        let is_text: bool = !is_blob && str::compatible(&column);
        // sqlx also lets bytes be read from a vector, and four floats are 16 bytes.
        let is_vector = B::DIALECT == Dialect::MySql && column.name() == "VECTOR";
        if is_vector || !(is_blob || is_text || <[u8]>::compatible(&column)) {
            return StoredValue::Other(column.name()).read();
        }
        // Only `Any` refuses to give the bytes of text, which need no check for UTF-8.
        let bytes: &[u8] = match (B::DIALECT, is_text) {
            (Dialect::Any, true) => <&str>::decode(value)?.as_bytes(),
            _ => Decode::decode(value)?,
        };
        match (B::DIALECT, is_text) {
            (Dialect::MySql | Dialect::MySqlWithoutCollations, true) => {
                StoredValue::mysql_text(bytes)
            }
            (Dialect::MySqlWithoutCollations, false) => StoredValue::by_length(bytes),
            (_, true) => StoredValue::Text(bytes),
            (_, false) => StoredValue::Blob(bytes),
        }
        .read()
    }
}
