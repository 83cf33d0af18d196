//! Values as SQL literals, and what must come of reading each.

use crate::Server::{self, Mariadb, Mysql, Postgres, Sqlite};

use Expected::{Form, Refused, RefusedOrFound};

/// What every ID type gives for a value that is in its form.
pub(crate) const ID: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";

pub(crate) struct RawValue {
    pub servers: &'static [Server],
    /// "native", "bytes" and "text" stand for the column that the manual gives.
    pub column: &'static str,
    pub literal: &'static str,
    pub expected: Expected,
    /// Only the column's type shows that some `store` must refuse it.
    pub needs_type: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Expected {
    /// This `store` writes and reads it. Every other refuses it, and names this one.
    Form(&'static str),
    /// Every type refuses it, and the listed ones use the given words. `{uuid_text}` stands for the
    /// advice to use that form.
    Refused(&'static [(&'static str, &'static str)]),
    /// Not every driver can tell it from an ID, but the server then takes it for one too.
    RefusedOrFound,
}

const ALL: &[Server] = &[Sqlite, Postgres, Mysql, Mariadb];
const MYSQL_LIKE: &[Server] = &[Mysql, Mariadb];
const NOT_POSTGRES: &[Server] = &[Sqlite, Mysql, Mariadb];

const TEXT: &str = "'ord_01EWW6K6EXQDX5JV0E9CAHPXG5'";
const UUID: &str = "'01773869-99dd-bb7a-596c-0e4b151b7605'";
const BLOB: &str = "X'0177386999DDBB7A596C0E4B151B7605'";

const fn row(
    servers: &'static [Server],
    column: &'static str,
    literal: &'static str,
    expected: Expected,
) -> RawValue {
    RawValue {
        servers,
        column,
        literal,
        expected,
        needs_type: false,
    }
}

impl RawValue {
    const fn needs_type(mut self) -> Self {
        self.needs_type = true;
        self
    }
}

#[rustfmt::skip]
pub(crate) const RAW_VALUES: &[RawValue] = &[
    row(&[Postgres], "native", UUID, Form("native")).needs_type(),
    row(&[Postgres], "bytes", r"'\x0177386999ddbb7a596c0e4b151b7605'", Form("bytes")).needs_type(),
    row(NOT_POSTGRES, "native", BLOB, Form("native")),
    row(ALL, "text", TEXT, Form("text")),
    row(ALL, "text", "'01EWW6K6EXQDX5JV0E9CAHPXG5'", Form("bare")),
    row(ALL, "text", "'01eww6k6exqdx5jv0e9cahpxg5'", Form("bare_lower")),
    row(ALL, "text", UUID, Form("uuid_text")),
    row(ALL, "text", "'0177386999ddbb7a596c0e4b151b7605'", Form("hex")),

    // Other columns that hold the same forms.
    row(ALL, "VARCHAR(40)", TEXT, Form("text")),
    row(ALL, "CHAR(40)", TEXT, Form("text")),
    row(MYSQL_LIKE, "TEXT", TEXT, Form("text")),
    row(MYSQL_LIKE, "TEXT COLLATE utf8mb4_bin", TEXT, Form("text")),
    row(MYSQL_LIKE, "CHAR(30) CHARACTER SET latin1", TEXT, Form("text")),
    row(MYSQL_LIKE, "VARBINARY(16)", BLOB, Form("native")),
    row(MYSQL_LIKE, "BLOB", BLOB, Form("native")),
    row(&[Postgres], "uuid_domain", UUID, Form("native")).needs_type(),
    row(&[Postgres], "text_domain", TEXT, Form("text")),
    row(&[Postgres], "citext", TEXT, Form("text")),

    // Text that a type would parse but does not write.
    row(ALL, "text", "'order_01EWW6K6EXQDX5JV0E9CAHPXG5'", Refused(&[("text", "another prefix"), ("enum", "another prefix")])),
    row(ALL, "text", "'ord_01eww6k6exqdx5jv0e9cahpxg5'", Refused(&[("text", "another letter case"), ("enum", "another letter case")])),
    row(ALL, "text", "'cus_0177386999ddbb7a596c0e4b151b7605'", Refused(&[("enum", "another format")])),
    row(ALL, "text", "'01773869-99DD-BB7A-596C-0E4B151B7605'", Refused(&[
        ("uuid_text", "another letter case"),
        ("native", "must first be changed; {uuid_text}"),
    ])),
    row(ALL, "text", "'0177386999DDBB7A596C0E4B151B7605'", Refused(&[("hex", "another letter case"), ("text", "`store = \"hex\"`")])),

    // Values that are no ID of this type.
    row(ALL, "text", "'inv_01EWW6K6EXQDX5JV0E9CAHPXG5'", Refused(&[("text", "found `inv_`"), ("enum", "found `inv_`")])),
    row(ALL, "text", "'ord_01EWW6K6EXQDX5JV0E9CAHPXG5 '", Refused(&[("text", "unexpected character ` `")])).needs_type(),
    row(ALL, "text", "'81EWW6K6EXQDX5JV0E9CAHPXG5'", Refused(&[("bare", "26 bytes of text in no form")])),
    row(ALL, "text", "''", Refused(&[("text", "0 bytes of text")])),
    row(&[Sqlite, Postgres], "text", "'1111111111111111'", Refused(&[("bytes", "16 bytes of text")])).needs_type(),
    row(&[Sqlite], "BLOB", "CAST('ord_01EWW6K6EXQDX5JV0E9CAHPXG5' AS BLOB)", Refused(&[("text", "text as binary data")])),
    row(&[Postgres], "bytes", TEXT, Refused(&[("text", "text as binary data")])).needs_type(),
    row(&[Postgres], "bytes", r"'\xff0102'", Refused(&[("bytes", "3 bytes")])),
    row(NOT_POSTGRES, "BLOB", "X'FF0102'", Refused(&[("native", "3 bytes")])),
    row(&[Postgres], "interval", "'1 day'", Refused(&[])).needs_type(),
    row(ALL, "BIGINT", "7", Refused(&[])),
    row(ALL, "REAL", "1.5", Refused(&[])),
    row(MYSQL_LIKE, "CHAR(16)", "'1111111111111111'", RefusedOrFound),
    row(MYSQL_LIKE, "VARBINARY(40)", TEXT, RefusedOrFound),
];
