//! What each database and driver does to a value, for every library.

#![allow(dead_code, reason = "each library uses a part")]

use ulid_core::__private::Store;

use super::StoredValue;

pub(crate) const UUID_OID: u32 = 2950;
pub(crate) const BYTEA_OID: u32 = 17;
pub(crate) const TEXT_OID: u32 = 25;
pub(crate) const VARCHAR_OID: u32 = 1043;
const BPCHAR_OID: u32 = 1042;

/// What a driver knows of a column that could hold an ID.
#[doc(hidden)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnType {
    Text,
    Blob,
    PgUuid,
    PgBytea,
    /// `char(n)`, whose trailing blanks do not count in a comparison.
    PgChar,
    /// The driver gives no type, so the value could be any of PostgreSQL's.
    PgUnknown,
    /// What MySQL calls text, which includes a binary parameter that a query returns.
    MySqlText,
    /// A MySQL value whose driver cannot tell text from bytes. MySQL compares text and bytes as equals, so an ID that
    /// is read as the wrong one of the two still finds its row.
    MySqlUnknown,
}

impl ColumnType {
    /// Interprets the bytes of a value from a column of this type. For PostgreSQL, `bytes` must be in the binary
    /// protocol. Where the type is unknown, 16 bytes are taken for binary data, because no ID's text has that length.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn value(self, mut bytes: &[u8]) -> StoredValue<'_> {
        match self {
            Self::PgUuid => StoredValue::Uuid(bytes),
            Self::PgBytea => StoredValue::Bytea(bytes),
            Self::Blob => StoredValue::Blob(bytes),
            Self::PgUnknown | Self::MySqlUnknown if bytes.len() == 16 => StoredValue::Blob(bytes),
            Self::MySqlText if bytes.len() == 16 && !is_printable(bytes) => {
                StoredValue::Blob(bytes)
            }
            Self::Text | Self::MySqlText | Self::MySqlUnknown => StoredValue::Text(bytes),
            Self::PgChar | Self::PgUnknown => {
                while let [rest @ .., b' '] = bytes {
                    bytes = rest;
                }
                StoredValue::Text(bytes)
            }
        }
    }

    #[inline]
    pub(crate) fn from_oid(oid: u32) -> Option<Self> {
        match oid {
            UUID_OID => Some(Self::PgUuid),
            BYTEA_OID => Some(Self::PgBytea),
            TEXT_OID | VARCHAR_OID => Some(Self::Text),
            BPCHAR_OID => Some(Self::PgChar),
            _ => None,
        }
    }

    /// The type of a column that sqlx reports only as text or not. `database` is sqlx's `Database::NAME`. If sqlx does
    /// not look at the collation, a MySQL text column with a `_bin` collation is reported as binary, so "not text"
    /// cannot be trusted: <https://docs.rs/crate/sqlx-mysql/0.8.6/source/src/protocol/text/column.rs>.
    #[inline]
    pub(crate) fn in_sqlx(database: &str, is_text: bool, knows_collation: bool) -> Self {
        match (database, is_text) {
            ("MySQL", true) => Self::MySqlText,
            ("MySQL", false) if !knows_collation => Self::MySqlUnknown,
            (_, true) => Self::Text,
            (_, false) => Self::Blob,
        }
    }

    /// Finds the type from sqlx's names for the database and for the column's type. SeaORM needs this, because those
    /// names are all that its versions of sqlx have in common.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn from_sqlx_name(database: &str, name: &str) -> Option<Self> {
        match (database, name) {
            ("PostgreSQL", "UUID") => Some(Self::PgUuid),
            ("PostgreSQL", "BYTEA") => Some(Self::PgBytea),
            ("PostgreSQL", "TEXT" | "VARCHAR") => Some(Self::Text),
            ("PostgreSQL", "CHAR") => Some(Self::PgChar),
            // `citext` comes with its schema, as in `extensions.citext`, if that is not on the search path.
            ("PostgreSQL", _) => (name.rsplit('.').next() == Some("citext")).then_some(Self::Text),
            _ if name.ends_with("BLOB") || name.ends_with("BINARY") => {
                Some(Self::in_sqlx(database, false, false))
            }
            _ if name.ends_with("TEXT") || name.ends_with("CHAR") => {
                Some(Self::in_sqlx(database, true, false))
            }
            _ => None,
        }
    }

    /// The type of PostgreSQL column that `store` is meant for.
    #[inline]
    pub(crate) fn usual_for(store: Store) -> Self {
        match store {
            Store::Native => Self::PgUuid,
            Store::Bytes => Self::PgBytea,
            _ => Self::Text,
        }
    }

    /// Whether a PostgreSQL column of this type can hold the form `store`.
    #[inline]
    pub(crate) fn holds(self, store: Store) -> bool {
        self == Self::usual_for(store) || (self == Self::PgChar && !store.is_binary())
    }
}

#[inline]
fn is_printable(bytes: &[u8]) -> bool {
    let is_control = |found: char| found.is_control() && !found.is_ascii_whitespace();
    str::from_utf8(bytes).is_ok_and(|text| !text.contains(is_control))
}
