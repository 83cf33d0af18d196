//! The PostgreSQL types that can hold an ID, for both libraries.

use crate::store::Store;
use crate::stored_value::StoredValue;

pub(crate) const UUID_OID: u32 = 2950;
pub(crate) const BYTEA_OID: u32 = 17;
pub(crate) const VARCHAR_OID: u32 = 1043;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PostgresType {
    Uuid,
    Bytea,
    Text,
    /// `char(n)`.
    PaddedText,
}

impl PostgresType {
    pub(crate) fn from_oid(oid: u32) -> Option<Self> {
        const TEXT_OID: u32 = 25;
        const BPCHAR_OID: u32 = 1042;
        match oid {
            UUID_OID => Some(Self::Uuid),
            BYTEA_OID => Some(Self::Bytea),
            TEXT_OID | VARCHAR_OID => Some(Self::Text),
            BPCHAR_OID => Some(Self::PaddedText),
            _ => None,
        }
    }

    /// The type to assume for `store` where the driver does not know the real one.
    pub(crate) fn of(store: Store) -> Self {
        match store {
            Store::Native => Self::Uuid,
            Store::Bytes => Self::Bytea,
            _ => Self::PaddedText,
        }
    }

    /// `bytes` are in the binary protocol.
    pub(crate) fn value(self, bytes: &[u8]) -> StoredValue<'_> {
        match self {
            Self::Uuid => StoredValue::Uuid(bytes),
            Self::Bytea => StoredValue::Bytea(bytes),
            Self::Text => StoredValue::Text(bytes),
            Self::PaddedText => StoredValue::padded(bytes),
        }
    }
}
