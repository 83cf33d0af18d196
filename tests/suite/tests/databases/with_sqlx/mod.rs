//! sqlx 0.8 or 0.9.

#[cfg(feature = "servers")]
mod mysql;
#[cfg(feature = "servers")]
mod postgres;
#[cfg(feature = "servers")]
mod type_name;

use sqlx::{Connection, Decode, Encode, MySql, Postgres, Row, Sqlite, Type};
use support::{Carries, Client, Outcome, Server, shared_tests, uuid_tests};
use tokio::runtime::{Builder, Runtime};

pub struct Sqlx<DB: sqlx::Database> {
    pub connection: DB::Connection,
    pub server: Server,
    pub runtime: Runtime,
}

/// Both versions take a `&'static str` as a query.
pub fn leak(sql: impl Into<String>) -> &'static str {
    sql.into().leak()
}

/// The bounds of a query differ between the versions, so the drivers cannot share a generic impl.
macro_rules! carries {
    ($($database:ty),*) => {$(
        impl<T> Carries<T> for Sqlx<$database>
        where
            T: Type<$database> + for<'a> Encode<'a, $database> + for<'a> Decode<'a, $database> + Copy,
        {
            fn write(&mut self, sql: &str, ids: &[Option<T>]) -> Outcome<()> {
                let query = sqlx::query(leak(self.server.number_parameters(sql)));
                let query = ids.iter().fold(query, |query, id| query.bind(*id));
                self.runtime.block_on(query.execute(&mut self.connection))?;
                Ok(())
            }

            fn read(&mut self, sql: &str, ids: &[T]) -> Outcome<Vec<T>> {
                let query = sqlx::query(leak(self.server.number_parameters(sql)));
                let query = ids.iter().fold(query, |query, id| query.bind(id));
                let rows = self.runtime.block_on(query.fetch_all(&mut self.connection))?;
                rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
            }

            /// Through `raw_sql`, so that the checks cover the text protocol too.
            fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<T>>> {
                let rows = self.runtime.block_on(sqlx::raw_sql(leak(sql)).fetch_all(&mut self.connection))?;
                rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
            }
        }
    )*};
}
#[allow(unused_imports, reason = "only 0.9 has a further driver")]
pub(crate) use carries;

impl<DB: sqlx::Database> Sqlx<DB>
where
    for<'c> &'c mut DB::Connection: sqlx::Executor<'c, Database = DB>,
{
    pub fn connect(server: Server, url: &str) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let connection = runtime.block_on(DB::Connection::connect(url)).unwrap();
        Self {
            connection,
            server,
            runtime,
        }
    }

    pub fn execute(&mut self, sql: &str) -> Outcome<()> {
        self.runtime
            .block_on(sqlx::Executor::execute(&mut self.connection, leak(sql)))?;
        Ok(())
    }
}

macro_rules! clients {
    ($($database:ty),*) => {$(
        impl Client for Sqlx<$database> {
            fn open(server: Server, url: &str) -> Self {
                Self::connect(server, url)
            }

            fn run(&mut self, sql: &str) -> Outcome<()> {
                self.execute(sql)
            }
        }

        carries!($database);
    )*};
}

clients!(Sqlite, Postgres, MySql);

shared_tests!(Sqlite => Sqlx<Sqlite>, Postgres => Sqlx<Postgres>, Mariadb | Mysql => Sqlx<MySql>);
uuid_tests!(Sqlite => Sqlx<Sqlite>, Postgres => Sqlx<Postgres>, Mariadb | Mysql => Sqlx<MySql>);
