//! A new, empty database for each test.

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use typed_ulid::{Encoding, Ulid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Server {
    Sqlite,
    Postgres,
    /// The MySQL drivers, against Oracle's server or MariaDB's.
    Mysql,
    Mariadb,
}

/// Removed when dropped.
pub struct Database {
    pub server: Server,
    /// For sqlx and diesel-async.
    pub url: String,
    name: String,
    _folder: Option<tempfile::TempDir>,
}

impl Server {
    fn admin_url(self) -> String {
        let variable = format!("TYPED_ULID_{self:?}_URL").to_uppercase();
        std::env::var(&variable)
            .unwrap_or_else(|_| panic!("{variable} is not set; run scripts/test.sh"))
    }

    fn diesel_url(self, url: &str) -> String {
        let url = url.replace("?socket=", "?unix_socket=");
        match self {
            Self::Mariadb => url.replacen("mysql:", "mariadb:", 1),
            _ => url,
        }
    }

    fn connect(self, url: &str) -> Box<dyn SimpleConnection> {
        let url = self.diesel_url(url);
        match self {
            Self::Sqlite => Box::new(SqliteConnection::establish(&url).unwrap()),
            #[cfg(feature = "servers")]
            Self::Postgres => Box::new(diesel::PgConnection::establish(&url).unwrap()),
            #[cfg(feature = "servers")]
            Self::Mysql => Box::new(diesel::MysqlConnection::establish(&url).unwrap()),
            #[cfg(feature = "servers")]
            Self::Mariadb => Box::new(diesel::mariadb::MariadbConnection::establish(&url).unwrap()),
            #[cfg(not(feature = "servers"))]
            _ => panic!("{self:?} needs the `servers` feature"),
        }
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
            (_, _) => "VARCHAR(90) CHARACTER SET ascii COLLATE ascii_bin",
        }
    }
}

impl Database {
    pub fn new(server: Server) -> Self {
        let name = format!(
            "typed_ulid_{}",
            Ulid::generate().encode(Encoding::Base32Lower)
        );
        if server == Server::Sqlite {
            let folder = tempfile::tempdir().unwrap();
            let url = format!("sqlite://{}/{name}?mode=rwc", folder.path().display());
            return Self {
                server,
                url,
                name,
                _folder: Some(folder),
            };
        }
        let admin_url = server.admin_url();
        server
            .connect(&admin_url)
            .batch_execute(&format!("CREATE DATABASE {name}"))
            .unwrap();
        let (address, options) = admin_url.split_at(admin_url.find('?').unwrap_or(admin_url.len()));
        let host = address.rsplit_once('/').unwrap().0;
        let url = format!("{host}/{name}{options}");
        Self {
            server,
            url,
            name,
            _folder: None,
        }
    }

    pub fn with(server: Server, sql: &str) -> Self {
        let database = Self::new(server);
        database.run(sql);
        database
    }

    #[track_caller]
    pub fn run(&self, sql: &str) {
        self.try_run(sql).unwrap();
    }

    pub fn try_run(&self, sql: &str) -> Result<(), String> {
        self.server
            .connect(&self.url)
            .batch_execute(sql)
            .map_err(|error| error.to_string())
    }

    pub fn diesel<C: Connection>(&self) -> C {
        C::establish(&self.server.diesel_url(&self.url)).unwrap()
    }

    pub async fn sqlx<C: sqlx::Connection>(&self) -> C {
        C::connect(&self.url).await.unwrap()
    }

    /// Numbers the `?` of a query, if the server needs that.
    pub fn sql(&self, query: &str) -> sqlx::AssertSqlSafe<String> {
        let mut query = query.to_owned();
        if self.server == Server::Postgres {
            for number in 1..=query.matches('?').count() {
                query = query.replacen('?', &format!("${number}"), 1);
            }
        }
        sqlx::AssertSqlSafe(query)
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let force = match self.server {
            Server::Sqlite => return,
            Server::Postgres => "(FORCE)",
            Server::Mysql | Server::Mariadb => "",
        };
        let mut admin = self.server.connect(&self.server.admin_url());
        admin
            .batch_execute(&format!("DROP DATABASE {} {force}", self.name))
            .unwrap();
    }
}
