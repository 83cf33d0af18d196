//! A value from a database, and the ID that it holds.
//!
//! A read accepts only the form that the type's `store` writes. If a column holds another form, a lookup by ID finds no
//! rows and reports no error. So the first read from that column has to fail, to show the mismatch.

use ulid_core::__private::{RawId, Store, TypeSpec};
use ulid_core::Ulid;

/// A value as a driver found it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum StoredValue<'a> {
    /// PostgreSQL's `uuid`.
    Uuid(&'a [u8]),
    /// PostgreSQL's `bytea`.
    Bytea(&'a [u8]),
    /// Binary data in a database where `native` and `bytes` are the same.
    Blob(&'a [u8]),
    Text(&'a [u8]),
    /// A type that holds no IDs, by its name.
    Other(&'a str),
}

impl StoredValue<'_> {
    /// Inlined, so that a type's constants leave only the one check that its `store` needs.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn to_id(self, spec: TypeSpec, store: Store) -> Option<RawId> {
        match (store, self) {
            (Store::Native, Self::Uuid(bytes) | Self::Blob(bytes))
            | (Store::Bytes, Self::Bytea(bytes) | Self::Blob(bytes)) => {
                Some(RawId::single(Ulid::from_bytes(bytes.try_into().ok()?)))
            }
            (_, Self::Text(text)) if !store.is_binary() => spec.read_written(store, text),
            _ => None,
        }
    }
}
