//! Reading an ID from a database.
//!
//! A read takes only what the type's `store` writes. A lookup in any other form finds no rows and
//! reports nothing, so the first read has to fail.

use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};
use ulid_core::Ulid;

use super::{BoxError, explain};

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

impl<'a> StoredValue<'a> {
    /// The value of a PostgreSQL `char(n)`, whose trailing blanks do not count in a comparison.
    #[inline]
    pub fn padded(mut text: &'a [u8]) -> Self {
        while let [rest @ .., b' '] = text {
            text = rest;
        }
        Self::Text(text)
    }

    /// A value whose driver does not say reliably if it is binary. No ID's text has 16 bytes.
    #[inline]
    pub(crate) fn by_length(bytes: &'a [u8]) -> Self {
        if bytes.len() == 16 {
            Self::Blob(bytes)
        } else {
            Self::Text(bytes)
        }
    }

    /// A value that MySQL calls text, as it also does a binary parameter that a query returns. The
    /// server compares text and bytes as equals, so the value finds its row either way.
    #[inline]
    pub(crate) fn mysql_text(bytes: &'a [u8]) -> Self {
        let is_unprintable = |found: char| found.is_control() && !found.is_ascii_whitespace();
        let is_printable =
            || str::from_utf8(bytes).is_ok_and(|text| !text.contains(is_unprintable));
        if bytes.len() == 16 && !is_printable() {
            Self::Blob(bytes)
        } else {
            Self::Text(bytes)
        }
    }

    /// Inlined, so that the type's constants leave only the one check that its `store` needs.
    #[inline(always)]
    pub fn read<T: IdValue>(self) -> Result<T, BoxError> {
        match self.read_fast(T::__TYPE, T::__STORE) {
            Some(id) => Ok(T::__from_raw(id)),
            None => self.read_slowly(T::__TYPE, T::__STORE).map(T::__from_raw),
        }
    }

    #[inline(always)]
    pub fn read_fast(self, spec: TypeSpec, store: Store) -> Option<RawId> {
        match (store, self) {
            (Store::Native, Self::Uuid(bytes) | Self::Blob(bytes))
            | (Store::Bytes, Self::Bytea(bytes) | Self::Blob(bytes)) => {
                Some(RawId::single(Ulid::from_bytes(bytes.try_into().ok()?)))
            }
            (_, Self::Text(text)) if !store.is_binary() => spec.read_written(store, text),
            _ => None,
        }
    }

    #[cold]
    #[inline(never)]
    pub fn read_slowly(self, spec: TypeSpec, store: Store) -> Result<RawId, BoxError> {
        let id: Option<RawId> = self.read_fast(spec, store);
        id.ok_or_else(|| explain::refusal(self, spec, store).into())
    }
}

#[cfg(test)]
mod tests {
    use super::StoredValue;

    #[test]
    fn only_16_bytes_can_be_binary_where_the_driver_is_unsure() {
        let is_blob = |value: StoredValue<'_>| matches!(value, StoredValue::Blob(_));
        for (bytes, by_length, as_mysql_text) in [
            (&b"\x01w8i99ddbb7a596c"[..], true, true),
            (b"\xffw8i99ddbb7a596c", true, true),
            (b"sixteen\tletters\n", true, false),
            (b"\x01w8i", false, false),
        ] {
            assert_eq!(is_blob(StoredValue::by_length(bytes)), by_length);
            assert_eq!(is_blob(StoredValue::mysql_text(bytes)), as_mysql_text);
        }
    }
}
