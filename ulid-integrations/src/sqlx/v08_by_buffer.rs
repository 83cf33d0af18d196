//! The MySQL and SQLite drivers of sqlx 0.8. The impl is for their argument buffers, which are both a `Vec`, so that it
//! need not name the SQLite driver.
//!
//! The SQLite driver needs `libsqlite3-sys` 0.30, and a lock file can hold only one crate that links
//! SQLite. So naming the driver would pin that version for us and for all users:
//! <https://docs.rs/crate/sqlx-sqlite/0.8.6/source/Cargo.toml>.

use std::string::String;
use std::vec::Vec;

use super::Buffer;
use super::sqlx::encode::IsNull;
use super::sqlx::{Database, Encode};
use super::text_or_blob::TextOrBlob;
use crate::stored::{BoxError, EncodedId};

impl<DB: Database, Argument> TextOrBlob<DB> for Vec<Argument>
where
    for<'q> Vec<u8>: Encode<'q, DB>,
    for<'q> String: Encode<'q, DB>,
{
    const KNOWS_COLLATION: bool = false;

    #[inline]
    fn write(id: EncodedId, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError> {
        // MySQL copies the value into its buffer, so it can take a slice and needs no `Vec` or `String`. A separate
        // impl for MySQL would overlap with this one. So downcast MySQL's function to a function for `DB`, which
        // succeeds only if `DB` is `MySql`.
        #[cfg(feature = "sqlx08-mysql")]
        {
            use super::sqlx::MySql;

            type Write<DB> = for<'q> fn(&[u8], &mut Buffer<'q, DB>) -> Result<IsNull, BoxError>;
            let copy: Write<MySql> = |bytes, buffer| Encode::<MySql>::encode(bytes, buffer);
            if let Some(copy) = <dyn core::any::Any>::downcast_ref::<Write<DB>>(&copy) {
                return copy(id.as_bytes(), buffer);
            }
        }
        match id {
            EncodedId::Bytes(bytes) => bytes.to_vec().encode(buffer),
            EncodedId::Text(text) => String::from(&*text).encode(buffer),
        }
    }
}
