//! The PostgreSQL types that can hold an ID, for every library.

#![allow(
    dead_code,
    reason = "each library uses a part, and has its own feature"
)]

use std::format;

use ulid_core::__private::{Store, TypeSpec};

use super::{BoxError, StoredValue, explain};

pub(crate) const UUID_OID: u32 = 2950;
pub(crate) const BYTEA_OID: u32 = 17;
pub(crate) const TEXT_OID: u32 = 25;
pub(crate) const VARCHAR_OID: u32 = 1043;
const BPCHAR_OID: u32 = 1042;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PostgresType {
    Uuid,
    Bytea,
    Text,
    /// `char(n)`.
    PaddedText,
}

impl PostgresType {
    #[inline]
    pub(crate) fn from_oid(oid: u32) -> Option<Self> {
        match oid {
            UUID_OID => Some(Self::Uuid),
            BYTEA_OID => Some(Self::Bytea),
            TEXT_OID | VARCHAR_OID => Some(Self::Text),
            BPCHAR_OID => Some(Self::PaddedText),
            _ => None,
        }
    }

    /// The type to assume for `store` where the driver does not know the real one.
    #[inline]
    pub(crate) fn of(store: Store) -> Self {
        match store {
            Store::Native => Self::Uuid,
            Store::Bytes => Self::Bytea,
            _ => Self::PaddedText,
        }
    }

    #[inline]
    pub(crate) fn holds(self, store: Store) -> bool {
        self == Self::of(store) || (self == Self::Text && !store.is_binary())
    }

    /// `bytes` are in the binary protocol.
    #[inline]
    pub(crate) fn value(self, bytes: &[u8]) -> StoredValue<'_> {
        match self {
            Self::Uuid => StoredValue::Uuid(bytes),
            Self::Bytea => StoredValue::Bytea(bytes),
            Self::Text => StoredValue::Text(bytes),
            Self::PaddedText => StoredValue::padded(bytes),
        }
    }

    /// The error for a parameter of this type, which does not hold `declared`.
    #[cold]
    pub(crate) fn refuse_parameter(self, spec: TypeSpec, declared: Store) -> BoxError {
        let (found, fitting): (&str, Store) = match self {
            Self::Uuid => ("a `uuid`", Store::Native),
            Self::Bytea => ("a `bytea`", Store::Bytes),
            Self::Text | Self::PaddedText => ("text", Store::Text),
        };
        let name: &str = spec.name();
        BoxError::from(match spec {
            TypeSpec::Enum(_) => format!(
                "cannot write {name}, which is stored as prefixed text: the parameter is {found}"
            ),
            TypeSpec::Id(_) => {
                let (option, advice) = (explain::option(declared), explain::advice(spec, fitting));
                format!("cannot write {name} with {option}: the parameter is {found}; {advice}")
            }
        })
    }
}

/// A value in the binary protocol whose type the driver does not give. Where the length rules the
/// store's own type out, it still tells what the value is.
#[inline]
pub(crate) fn untyped_value(bytes: &[u8]) -> StoredValue<'_> {
    if bytes.len() == 16 {
        StoredValue::Blob(bytes)
    } else {
        StoredValue::padded(bytes)
    }
}
