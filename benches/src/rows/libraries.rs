//! Reads from rows that are already fetched, so that neither the server nor the socket is timed.

use benches::contest::Role::{Ours, Peer};
use benches::contest::{Contest, Outcome, Turn, contest, each, hold, keep, nanos_each};
use diesel::connection::{DefaultLoadingMode, LoadConnection};
use diesel::deserialize::FromSqlRow;
use diesel::dsl::sql;
use diesel::sql_types::{self, Binary, Text};
use diesel::{Connection as _, PgConnection, SqliteConnection};
use sea_orm::{ConnectionTrait, QueryResult, Statement};
use sqlx::{Arguments, AssertSqlSafe, Connection as _, Row as _};
use tokio::runtime::Runtime;
use typed_ulid::{Encoding, TypedId};
use uuid::Uuid;

use crate::{Failure, NativeId, TextId};

const ROWS: usize = 1024;

/// Queries that give each ID as a row, with no table.
struct Queries {
    native: String,
    text: String,
}

impl Queries {
    fn new(ids: &[NativeId], native: impl Fn(&str) -> String) -> Self {
        let select = |value: &dyn Fn(&NativeId) -> String| {
            let rows: Vec<String> = ids.iter().map(|id| format!("({})", value(id))).collect();
            format!("VALUES {}", rows.join(","))
        };
        Self {
            native: select(&|id| native(&id.to_ulid().encode(Encoding::Hex))),
            text: select(&|id| format!("'{id}'")),
        }
    }
}

/// Reads each row as `$ours` and as `$peer`. `$read` calls that type `T`.
macro_rules! reads {
    ($work:expr, $rows:expr, $ours:ty, $peer:ty, |$row:ident| $read:expr) => {
        contest($work, vec![
            (Ours, "typed-ulid", reads!(@turn $rows, $ours, |$row| $read)),
            (Peer, concat!("`", stringify!($peer), "`"), reads!(@turn $rows, $peer, |$row| $read)),
        ])
    };
    (@turn $rows:expr, $type:ty, |$row:ident| $read:expr) => {{
        type T = $type;
        each($rows, |$row| keep::<T>($read.unwrap()))
    }};
}

pub fn run(url: &str, runtime: &Runtime) -> Result<Vec<Outcome>, Failure> {
    let ids: Vec<NativeId> = NativeId::generate_many(ROWS);
    let postgres = Queries::new(&ids, |hex| format!("'{hex}'::uuid"));
    let sqlite = Queries::new(&ids, |hex| format!("X'{hex}'"));
    let mut outcomes: Vec<Outcome> = runtime.block_on(with_sqlx(url, &postgres, &sqlite))?;
    outcomes.extend(binds(&ids));
    outcomes.extend(with_diesel(url, &postgres, &sqlite)?);
    outcomes.extend(runtime.block_on(with_sea_orm(url, &postgres, &sqlite))?);
    outcomes.extend(with_postgres(url, &postgres)?);
    outcomes.extend(with_rusqlite(&sqlite)?);
    Ok(outcomes)
}

#[rustfmt::skip]
async fn with_sqlx(url: &str, postgres: &Queries, sqlite: &Queries) -> Result<Vec<Outcome>, Failure> {
    let db = &mut sqlx::PgConnection::connect(url).await?;
    let pg_native = sqlx::query(AssertSqlSafe(&*postgres.native)).fetch_all(&mut *db).await?;
    let pg_text = sqlx::query(AssertSqlSafe(&*postgres.text)).fetch_all(db).await?;
    let db = &mut sqlx::SqliteConnection::connect("sqlite::memory:").await?;
    let native = sqlx::query(AssertSqlSafe(&*sqlite.native)).fetch_all(&mut *db).await?;
    let text = sqlx::query(AssertSqlSafe(&*sqlite.text)).fetch_all(db).await?;
    Ok(hold(vec![
        reads!("sqlx, PostgreSQL: read `native`", &pg_native, NativeId, Uuid, |row| row.try_get(0)),
        reads!("sqlx, PostgreSQL: read `text`", &pg_text, TextId, String, |row| row.try_get(0)),
        reads!("sqlx, SQLite: read `native`", &native, NativeId, Uuid, |row| row.try_get(0)),
        reads!("sqlx, SQLite: read `text`", &text, TextId, String, |row| row.try_get(0)),
    ]))
}

fn binds(ids: &[NativeId]) -> Vec<Outcome> {
    fn bind<T: Copy + sqlx::Type<sqlx::Postgres> + for<'q> sqlx::Encode<'q, sqlx::Postgres>>(
        values: &[T],
    ) -> Turn<'_> {
        Box::new(move || {
            let mut arguments = sqlx::postgres::PgArguments::default();
            arguments.reserve(values.len(), values.len() * 40);
            let nanos: f64 = nanos_each(values.len(), || {
                values
                    .iter()
                    .for_each(|value| arguments.add(*value).unwrap())
            });
            keep(arguments);
            nanos
        })
    }
    let uuids: Vec<Uuid> = ids.iter().map(|id| id.to_ulid().into()).collect();
    let entries = vec![
        (Ours, "typed-ulid", bind(ids)),
        (Peer, "`Uuid`", bind(&uuids)),
    ];
    let texts = Vec::from_iter(ids.iter().map(|id| TextId(id.0)));
    let strings = Vec::from_iter(texts.iter().map(TextId::to_string));
    let strings = Vec::from_iter(strings.iter().map(String::as_str));
    let as_text = vec![
        (Ours, "typed-ulid", bind(&texts)),
        (Peer, "`&str`", bind(&strings)),
    ];
    hold(vec![
        contest("sqlx, PostgreSQL: bind `native`", entries),
        contest("sqlx, PostgreSQL: bind `text`", as_text),
    ])
}

/// diesel has no `Uuid` on SQLite, where people read the bytes.
#[rustfmt::skip]
fn with_diesel(url: &str, postgres: &Queries, sqlite: &Queries) -> Result<Vec<Outcome>, Failure> {
    macro_rules! read {
        ($work:literal, $db:expr, $query:expr, $column:ty, $ours:ty, $peer:ty) => {{
            let rows = LoadConnection::<DefaultLoadingMode>::load($db, sql::<$column>($query))?;
            let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
            hold(vec![reads!($work, &rows, $ours, $peer, |row| <T as FromSqlRow<$column, _>>::build_from_row(row))])
        }};
    }
    let (pg, lite) = (&mut PgConnection::establish(url)?, &mut SqliteConnection::establish(":memory:")?);
    Ok([
        read!("diesel, PostgreSQL: read `native`", pg, &postgres.native, sql_types::Uuid, NativeId, Uuid),
        read!("diesel, PostgreSQL: read `text`", pg, &postgres.text, Text, TextId, String),
        read!("diesel, SQLite: read `native`", lite, &sqlite.native, Binary, NativeId, Vec<u8>),
        read!("diesel, SQLite: read `text`", lite, &sqlite.text, Text, TextId, String),
    ].into_iter().flatten().collect())
}

#[rustfmt::skip]
async fn with_sea_orm(url: &str, postgres: &Queries, sqlite: &Queries) -> Result<Vec<Outcome>, Failure> {
    let fetch = async |url: &str, query: &str| -> Result<Vec<QueryResult>, Failure> {
        let db = sea_orm::Database::connect(url).await?;
        Ok(db.query_all_raw(Statement::from_string(db.get_database_backend(), query)).await?)
    };
    let (pg_native, pg_text) = (fetch(url, &postgres.native).await?, fetch(url, &postgres.text).await?);
    let (native, text) = (fetch("sqlite::memory:", &sqlite.native).await?, fetch("sqlite::memory:", &sqlite.text).await?);
    Ok(hold(vec![
        reads!("SeaORM, PostgreSQL: read `native`", &pg_native, NativeId, Uuid, |row| row.try_get_by_index(0)),
        reads!("SeaORM, PostgreSQL: read `text`", &pg_text, TextId, String, |row| row.try_get_by_index(0)),
        reads!("SeaORM, SQLite: read `native`", &native, NativeId, Uuid, |row| row.try_get_by_index(0)),
        reads!("SeaORM, SQLite: read `text`", &text, TextId, String, |row| row.try_get_by_index(0)),
    ]))
}

/// The postgres crate has the rows of tokio-postgres.
#[rustfmt::skip]
fn with_postgres(url: &str, queries: &Queries) -> Result<Vec<Outcome>, Failure> {
    let db = &mut postgres::Client::connect(url, postgres::NoTls)?;
    let (native, text) = (db.query(&queries.native, &[])?, db.query(&queries.text, &[])?);
    Ok(hold(vec![
        reads!("tokio-postgres: read `native`", &native, NativeId, Uuid, |row| row.try_get(0)),
        reads!("tokio-postgres: read `text`", &text, TextId, String, |row| row.try_get(0)),
    ]))
}

/// A row lasts only until the next, so the first is read again and again.
#[rustfmt::skip]
fn with_rusqlite(queries: &Queries) -> Result<Vec<Outcome>, Failure> {
    let db = rusqlite::Connection::open_in_memory()?;
    let (mut native, mut text) = (db.prepare(&queries.native)?, db.prepare(&queries.text)?);
    let (mut native, mut text) = (native.query([])?, text.query([])?);
    let (native, text) = ([native.next()?.ok_or("no row")?; ROWS], [text.next()?.ok_or("no row")?; ROWS]);
    let contests: Vec<Contest<'_>> = vec![
        reads!("rusqlite: read `native`", &native, NativeId, Uuid, |row| row.get(0)),
        reads!("rusqlite: read `text`", &text, TextId, String, |row| row.get(0)),
    ];
    Ok(hold(contests))
}
