//! The values of `store` as types, for [`As`](crate::As).

use crate::store::{Form, Store};

macro_rules! forms {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub enum $name {}

        impl Form for $name {
            const STORE: Store = Store::$name;
        }
    )*};
}

forms! {
    /// 16 bytes: `uuid` on PostgreSQL, `BINARY(16)` on MySQL and MariaDB, `BLOB` on SQLite.
    Native,
    /// 16 bytes: `bytea` on PostgreSQL, and elsewhere the same as [`Native`].
    Bytes,
    /// What `Display` writes: `ord_01EWW6K6EXQDX5JV0E9CAHPXG5`.
    Text,
    /// Crockford's base32 with no prefix: `01EWW6K6EXQDX5JV0E9CAHPXG5`.
    Bare,
    /// The same in lower case: `01eww6k6exqdx5jv0e9cahpxg5`.
    BareLower,
    /// A hyphenated UUID as text: `01773869-99dd-bb7a-596c-0e4b151b7605`.
    UuidText,
}
