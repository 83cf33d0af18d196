//! The MySQL and SQLite drivers of sqlx 0.8, known by their buffers, which are both a `Vec`.
//!
//! Naming the SQLite driver would pin one `libsqlite3-sys` in our lock file and in those of users.

use core::any::Any;
use std::string::String;
use std::vec::Vec;

use super::Buffer;
use super::sqlx::encode::IsNull;
use super::sqlx::{Database, Encode};
use super::text_or_blob::{Dialect, TextOrBlob};
use crate::stored::{BoxError, EncodedId};

type Writer<DB> = for<'q> fn(&[u8], &mut Buffer<'q, DB>) -> Result<IsNull, BoxError>;

impl<DB: Database, Argument> TextOrBlob<DB> for Vec<Argument>
where
    for<'q> Vec<u8>: Encode<'q, DB>,
    for<'q> String: Encode<'q, DB>,
{
    const DIALECT: Dialect = match DB::NAME.as_bytes() {
        b"MySQL" => Dialect::MySqlWithoutCollations,
        _ => Dialect::Sqlite,
    };

    #[inline]
    fn write(id: EncodedId, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError> {
        if let Some(write) = borrowing_writer().downcast_ref::<Writer<DB>>() {
            return write(id.as_bytes(), buffer);
        }
        match id {
            EncodedId::Bytes(bytes) => bytes.to_vec().encode(buffer),
            EncodedId::Text(text) => String::from(&*text).encode(buffer),
        }
    }
}

/// A `Writer<MySql>`. MySQL copies a value into its buffer, so unlike SQLite it needs no owned one.
#[cfg(feature = "sqlx08-mysql")]
#[inline]
fn borrowing_writer() -> &'static dyn Any {
    use super::sqlx::MySql;

    const WRITE: Writer<MySql> = |bytes, buffer| Encode::<MySql>::encode(bytes, buffer);
    &WRITE
}

#[cfg(not(feature = "sqlx08-mysql"))]
fn borrowing_writer() -> &'static dyn Any {
    &()
}
