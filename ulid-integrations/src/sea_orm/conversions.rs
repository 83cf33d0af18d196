//! The part of SeaORM's impls that needs none of its types.

use core::fmt::Debug;
use std::format;
use std::string::String;
use std::vec::Vec;

use ulid_core::__private::IdValue;

use crate::stored::{BoxError, ColumnType, OddColumn, StoredValue};

/// The size of a text column that holds any ID.
pub const MAX_TEXT_LEN: u32 = ulid_core::__private::MAX_TEXT_LEN as u32;

/// The outcome of reading from a driver's row. `None` means that SeaORM's own read must be used instead.
pub type Read<T> = Option<Result<T, BoxError>>;

#[inline]
pub fn name<T: IdValue>() -> &'static str {
    T::__TYPE.name()
}

#[inline]
pub fn bytes<T: IdValue>(id: &T) -> [u8; 16] {
    id.__to_raw().ulid.to_bytes()
}

#[inline]
pub fn text<T: IdValue>(id: &T) -> String {
    T::__TYPE.text_as(T::__STORE, id.__to_raw()).as_str().into()
}

/// Finds the `ColumnType` from sqlx's names for the database and for the column's type. If that type holds no IDs,
/// `Err` has its name for the error message. The name is copied because it borrows from the value, which sqlx consumes
/// to give the bytes:
/// <https://docs.rs/crate/sqlx-mysql/0.9.1/source/src/value.rs>.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn classify(database: &str, name: &str) -> Result<ColumnType, String> {
    ColumnType::from_sqlx_name(database, name).ok_or_else(|| name.into())
}

#[inline(always)]
pub fn read<T: IdValue>(column: Result<ColumnType, String>, bytes: &[u8]) -> Result<T, BoxError> {
    match &column {
        Ok(column) => column.value(bytes),
        Err(name) => StoredValue::Other(name),
    }
    .read_advising(OddColumn::SecondType)
}

/// Reads an ID from its carrier, which is the `Uuid`, `Vec<u8>` or `String` inside a `sea_orm::Value`.
pub fn from_carrier<T: IdValue>(carried: impl AsRef<[u8]>) -> Result<T, BoxError> {
    let column: ColumnType = if T::__STORE.is_binary() {
        ColumnType::PgUnknown
    } else {
        ColumnType::PgChar
    };
    read(Ok(column), carried.as_ref())
}

pub fn from_carriers<T: IdValue>(carried: Vec<impl AsRef<[u8]>>) -> Result<Vec<T>, BoxError> {
    carried.into_iter().map(from_carrier).collect()
}

#[cold]
pub fn message(column: &dyn Debug, cause: &BoxError) -> String {
    format!("column {column:?}: {cause}")
}
