//! Reading an ID from a database.
//!
//! A read takes only what the type's `store` writes. A lookup in any other form finds no rows and
//! reports nothing, so the first read has to fail.

use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};
use ulid_core::Ulid;

use super::{BoxError, OddColumn};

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

    #[inline(always)]
    pub fn read<T: IdValue>(self) -> Result<T, BoxError> {
        self.read_advising(OddColumn::As)
    }

    #[inline(always)]
    pub fn read_advising<T: IdValue>(self, odd_column: OddColumn) -> Result<T, BoxError> {
        match self.to_id(T::__TYPE, T::__STORE) {
            Some(id) => Ok(T::__from_raw(id)),
            None => Err(self.refusal(T::__TYPE, T::__STORE, odd_column)),
        }
    }
}
