//! A new, empty database for each test, with connections of sqlx and diesel.

use std::ops::Deref;

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use support::{Outcome, Scratch, Server};

/// Removed when dropped.
pub struct Database(Scratch);

impl Deref for Database {
    type Target = Scratch;

    fn deref(&self) -> &Scratch {
        &self.0
    }
}

impl Database {
    pub fn new(server: Server) -> Self {
        Self(Scratch::new(server, run_sql))
    }

    #[track_caller]
    pub fn with(server: Server, sql: &str) -> Self {
        let database = Self::new(server);
        database.run(sql);
        database
    }

    pub fn diesel<C: Connection>(&self) -> C {
        C::establish(&diesel_url(self.server, &self.url)).unwrap()
    }

    pub async fn sqlx<C: sqlx::Connection>(&self) -> C {
        C::connect(&self.url).await.unwrap()
    }

    /// Numbers the `?` of a query, if the server needs that.
    pub fn sql(&self, query: &str) -> sqlx::AssertSqlSafe<String> {
        sqlx::AssertSqlSafe(self.server.number_parameters(query))
    }
}

fn diesel_url(server: Server, url: &str) -> String {
    let url = url.replace("?socket=", "?unix_socket=");
    match server {
        Server::Mariadb => url.replacen("mysql:", "mariadb:", 1),
        _ => url,
    }
}

fn run_sql(server: Server, url: &str, sql: &str) -> Outcome<()> {
    let url = diesel_url(server, url);
    let mut connection: Box<dyn SimpleConnection> = match server {
        Server::Sqlite => Box::new(SqliteConnection::establish(&url)?),
        #[cfg(feature = "servers")]
        Server::Postgres => Box::new(diesel::PgConnection::establish(&url)?),
        #[cfg(feature = "servers")]
        Server::Mysql => Box::new(diesel::MysqlConnection::establish(&url)?),
        #[cfg(feature = "servers")]
        Server::Mariadb => Box::new(diesel::mariadb::MariadbConnection::establish(&url)?),
        #[cfg(not(feature = "servers"))]
        _ => panic!("{server:?} needs the `servers` feature"),
    };
    Ok(connection.batch_execute(sql)?)
}
