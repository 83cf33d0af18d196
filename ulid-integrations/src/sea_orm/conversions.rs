//! The part of SeaORM's impls that needs none of its types.

use core::fmt::Debug;
use std::boxed::Box;
use std::format;
use std::string::String;
use std::vec::Vec;

use ulid_core::__private::IdValue;

use crate::stored::postgres::{PostgresType, untyped_value};
use crate::stored::{BoxError, StoredValue};

/// The longest prefix, `_` and a UUID.
pub const MAX_TEXT_LEN: u32 = 100;

/// `None` leaves the read to SeaORM.
pub type Read<T> = Option<Result<T, BoxError>>;

#[derive(Clone, Copy)]
pub enum Column<'a> {
    Named(&'a str),
    At(usize),
}

impl<'a> Column<'a> {
    /// SeaORM's index is one or the other.
    #[inline]
    pub fn new(name: Option<&'a str>, position: Option<&usize>) -> Self {
        name.map_or(
            Self::At(position.copied().unwrap_or(usize::MAX)),
            Self::Named,
        )
    }
}

/// What a column's type says about its bytes.
pub struct ColumnKind(Kind);

enum Kind {
    Postgres(PostgresType),
    SqliteText,
    SqliteBlob,
    MysqlText,
    /// sqlx also calls text with a `_bin` collation binary.
    MysqlBinary,
    Other(Box<str>),
}

/// Takes sqlx's names of the database and of the type, which are all that both versions share.
#[inline(always)]
pub fn classify(database: &str, type_name: &str) -> ColumnKind {
    ColumnKind(match (database, type_name) {
        ("PostgreSQL", "UUID") => Kind::Postgres(PostgresType::Uuid),
        ("PostgreSQL", "BYTEA") => Kind::Postgres(PostgresType::Bytea),
        ("PostgreSQL", "TEXT" | "VARCHAR") => Kind::Postgres(PostgresType::Text),
        ("PostgreSQL", "CHAR") => Kind::Postgres(PostgresType::PaddedText),
        // The name has the extension's schema if that is not on the search path.
        ("PostgreSQL", _) if type_name.rsplit('.').next() == Some("citext") => {
            Kind::Postgres(PostgresType::Text)
        }
        ("SQLite", "TEXT") => Kind::SqliteText,
        ("SQLite", "BLOB") => Kind::SqliteBlob,
        ("MySQL", _) if type_name.ends_with("BINARY") || type_name.ends_with("BLOB") => {
            Kind::MysqlBinary
        }
        ("MySQL", _) if type_name.ends_with("CHAR") || type_name.ends_with("TEXT") => {
            Kind::MysqlText
        }
        _ => Kind::Other(type_name.into()),
    })
}

impl ColumnKind {
    #[inline(always)]
    pub fn read<T: IdValue>(&self, bytes: &[u8]) -> Result<T, BoxError> {
        match &self.0 {
            Kind::Postgres(found) => found.value(bytes),
            Kind::SqliteText => StoredValue::Text(bytes),
            Kind::SqliteBlob => StoredValue::Blob(bytes),
            Kind::MysqlText => StoredValue::mysql_text(bytes),
            Kind::MysqlBinary => StoredValue::by_length(bytes),
            Kind::Other(type_name) => StoredValue::Other(type_name),
        }
        .read()
    }
}

#[inline]
pub fn bytes<T: IdValue>(id: &T) -> [u8; 16] {
    id.__to_raw().ulid.to_bytes()
}

/// Reads a `Uuid`, a `Vec<u8>` or a `String`.
pub fn from_carrier<T: IdValue>(carried: impl AsRef<[u8]>) -> Result<T, BoxError> {
    match carried.as_ref() {
        text if !T::__STORE.is_binary() => StoredValue::padded(text),
        bytes => untyped_value(bytes),
    }
    .read()
}

pub fn from_carriers<T: IdValue>(carried: Vec<impl AsRef<[u8]>>) -> Result<Vec<T>, BoxError> {
    carried.into_iter().map(from_carrier).collect()
}

#[cold]
pub fn message(column: &dyn Debug, cause: &BoxError) -> String {
    format!("column {column:?}: {cause}")
}
