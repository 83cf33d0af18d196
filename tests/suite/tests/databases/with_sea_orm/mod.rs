//! SeaORM 1 or 2, with at least its SQLite driver.

mod job;
mod mock;
#[cfg(feature = "servers")]
mod postgres;

use sea_orm::sea_query::Nullable;
use sea_orm::{
    ConnectionTrait, DatabaseConnection, DbErr, FromQueryResult, QueryResult, Statement,
    TryGetable, Value,
};
use support::{Carries, Client, Outcome, Server, shared_tests, uuid_tests};
use tokio::runtime::{Builder, Runtime};

pub struct SeaOrm {
    pub db: DatabaseConnection,
    server: Server,
    pub runtime: Runtime,
}

impl Client for SeaOrm {
    const HAS_AS: bool = false;

    fn open(server: Server, url: &str) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let db = runtime.block_on(sea_orm::Database::connect(url)).unwrap();
        Self {
            db,
            server,
            runtime,
        }
    }

    fn run(&mut self, sql: &str) -> Outcome<()> {
        self.runtime.block_on(self.db.execute_unprepared(sql))?;
        Ok(())
    }
}

/// The first column of a row. `find_by_statement` is the raw query that both versions share.
struct First<T>(T);

impl<T: TryGetable> FromQueryResult for First<T> {
    fn from_query_result(row: &QueryResult, _: &str) -> Result<Self, DbErr> {
        row.try_get_by_index(0).map(Self)
    }
}

impl SeaOrm {
    pub fn query<T: TryGetable>(&self, sql: &str, values: Vec<Value>) -> Outcome<Vec<T>> {
        let sql = self.server.number_parameters(sql);
        let statement = Statement::from_sql_and_values(self.db.get_database_backend(), sql, values);
        let rows = self
            .runtime
            .block_on(First::find_by_statement(statement).all(&self.db))?;
        Ok(rows.into_iter().map(|First(value)| value).collect())
    }
}

impl<T: TryGetable + Into<Value> + Nullable + Copy> Carries<T> for SeaOrm {
    fn write(&mut self, sql: &str, ids: &[Option<T>]) -> Outcome<()> {
        self.query::<T>(sql, ids.iter().map(|&id| id.into()).collect())
            .map(drop)
    }

    fn read(&mut self, sql: &str, ids: &[T]) -> Outcome<Vec<T>> {
        self.query(sql, ids.iter().map(|&id| id.into()).collect())
    }

    fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<T>>> {
        self.query(sql, Vec::new())
    }
}

shared_tests!(Sqlite | Postgres | Mariadb | Mysql => SeaOrm);
uuid_tests!(Sqlite | Postgres | Mariadb | Mysql => SeaOrm);
