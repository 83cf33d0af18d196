//! Reading an ID from a database.
//!
//! A read takes only what the type's `store` writes. A lookup in any other form finds no rows and
//! reports nothing, so the first read has to fail.

use core::fmt;
use std::format;
use std::string::String;

use ulid_core::__private::Spec;
use ulid_core::Ulid;

use crate::store::{Store, Written};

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

/// A stored value that the type would not have written.
#[doc(hidden)]
#[derive(Debug)]
pub struct StoreError(String);

impl<'a> StoredValue<'a> {
    /// The value of a PostgreSQL `char(n)`, whose trailing blanks do not count in a comparison.
    pub fn padded(mut text: &'a [u8]) -> Self {
        while let [rest @ .., b' '] = text {
            text = rest;
        }
        Self::Text(text)
    }

    pub fn read(self, spec: &'static Spec, store: Store) -> Result<Ulid, StoreError> {
        self.written_by(spec, store).ok_or_else(|| {
            let (type_name, key, found) = (spec.name, key(store), self.describe(spec, store));
            StoreError(format!(
                "cannot read {type_name}, which has {key}: the column holds {found}"
            ))
        })
    }

    /// The ID that `store` writes as exactly this value.
    fn written_by(self, spec: &'static Spec, store: Store) -> Option<Ulid> {
        match (store, self) {
            (Store::Native, Self::Uuid(bytes) | Self::Blob(bytes))
            | (Store::Bytes, Self::Bytea(bytes) | Self::Blob(bytes)) => {
                bytes.try_into().ok().map(Ulid::from_bytes)
            }
            (_, Self::Text(text)) => {
                let ulid = store.parse(spec, str::from_utf8(text).ok()?).ok()?;
                (store.write(spec, ulid).as_bytes() == text).then_some(ulid)
            }
            _ => None,
        }
    }

    fn fitting_store(self, spec: &'static Spec) -> Option<Store> {
        let mut stores = Store::NAMED.into_iter().map(|(_, store)| store);
        stores.find(|store| self.written_by(spec, *store).is_some())
    }

    #[cold]
    fn describe(self, spec: &'static Spec, declared: Store) -> String {
        if let Some(store) = self.fitting_store(spec) {
            return format!("{}, which {} would fit", contents(self, store), key(store));
        }
        match self {
            Self::Other(type_name) => format!("a value of type {type_name}, which no `store` fits"),
            Self::Text(text) => describe_foreign_text(text, spec, declared),
            Self::Uuid(bytes) | Self::Bytea(bytes) | Self::Blob(bytes) => {
                match Self::Text(bytes).fitting_store(spec) {
                    Some(store) => format!(
                        "text as binary data, which {} would fit in a text column",
                        key(store)
                    ),
                    None => format!("{} bytes of binary data, where an ID has 16", bytes.len()),
                }
            }
        }
    }
}

fn key(store: Store) -> String {
    format!("`store = \"{}\"`", Store::NAMED[store as usize].0)
}

fn contents(value: StoredValue<'_>, store: Store) -> &'static str {
    match (value, store) {
        (StoredValue::Uuid(_), _) => "a `uuid`",
        (_, Store::Native | Store::Bytes) => "16 bytes",
        (_, Store::Text) => "the ID's own text",
        (_, Store::Bare) => "a bare ULID in upper case",
        (_, Store::BareLower) => "a bare ULID in lower case",
        (_, Store::UuidText) => "a UUID as text",
    }
}

/// Describes text that no `store` writes. It is quoted only if it is an ID: other text could be private.
fn describe_foreign_text(bytes: &[u8], spec: &'static Spec, declared: Store) -> String {
    let Ok(text) = str::from_utf8(bytes) else {
        return format!("{} bytes that are neither an ID nor text", bytes.len());
    };
    for store in [declared, Store::Text, Store::Bare, Store::UuidText] {
        if let Ok(ulid) = store.parse(spec, text)
            && let Written::Text(written) = store.write(spec, ulid)
        {
            return format!(
                "`{text}`, which a lookup would miss: {} writes `{written}`",
                key(store)
            );
        }
    }
    let tried = if declared.is_binary() {
        Store::Text
    } else {
        declared
    };
    let cause = tried
        .parse(spec, text)
        .err()
        .map(|error| format!(" ({error})"));
    format!(
        "{} bytes of text, which no `store` fits{}",
        text.len(),
        cause.unwrap_or_default()
    )
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for StoreError {}
