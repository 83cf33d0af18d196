#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    Sqlite,
    Postgres,
    Mysql,
    Mariadb,
}

impl Server {
    pub(crate) fn admin_url(self) -> String {
        let variable = format!("TYPED_ULID_{self:?}_URL").to_uppercase();
        std::env::var(&variable)
            .unwrap_or_else(|_| panic!("{variable} is not set; run scripts/test.sh"))
    }

    /// Without `--mysql`, the scripts point the MySQL URL at MariaDB for the tests of portable SQL.
    #[track_caller]
    pub fn require_mysql() {
        let is_own_server = Self::Mysql.admin_url() != Self::Mariadb.admin_url();
        assert!(is_own_server, "MySQL is not running; pass --mysql");
    }

    /// The column type that the manual gives for a `store`.
    pub fn column(self, store: &str) -> &'static str {
        match (self, store) {
            (Self::Postgres, "native") => "uuid",
            (Self::Postgres, "bytes") => "bytea",
            (Self::Postgres, _) => "text COLLATE \"C\"",
            (Self::Sqlite, "native" | "bytes") => "BLOB",
            (Self::Sqlite, _) => "TEXT",
            (_, "native" | "bytes") => "BINARY(16)",
            (_, _) => "VARCHAR(100) CHARACTER SET ascii COLLATE ascii_bin",
        }
    }

    /// Numbers the `?` of a query, if the server needs that.
    pub fn number_parameters(self, query: &str) -> String {
        let mut query = query.to_owned();
        if self == Self::Postgres {
            for number in 1..=query.matches('?').count() {
                query = query.replacen('?', &format!("${number}"), 1);
            }
        }
        query
    }
}
