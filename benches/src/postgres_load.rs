//! Loads 2 million rows into PostgreSQL under each kind of key, and prints a Markdown table.
//!
//! It needs a superuser's URL in `TYPED_ULID_POSTGRES_URL`, and a server that does nothing else.

use std::time::Instant;

use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, Connection, PgConnection, Postgres, query, query_as, query_scalar};
use typed_ulid::{As, TypedId, Ulid, form};
use uuid::Uuid;

#[derive(TypedId)]
#[typed_id(prefix = "ord", sqlx)]
struct OrderId(Ulid);

const ROWS: usize = 2_000_000;
const BATCH: usize = 1_000;
const ROUNDS: usize = 3;

type Insert = Query<'static, Postgres, PgArguments>;

struct Key {
    name: &'static str,
    column: &'static str,
    batch: fn() -> Insert,
}

struct Load {
    seconds: f64,
    index_bytes: i64,
    wal_bytes: i64,
}

fn insert<T>(generate: impl FnMut() -> T) -> Insert
where
    Vec<T>: for<'a> sqlx::Encode<'a, Postgres> + sqlx::Type<Postgres>,
{
    let ids: Vec<T> = std::iter::repeat_with(generate).take(BATCH).collect();
    query("INSERT INTO key_load (id) SELECT UNNEST($1)").bind(ids)
}

const KEYS: [Key; 5] = [
    Key {
        name: "typed-ulid, `native`",
        column: "uuid",
        batch: || insert(OrderId::generate),
    },
    Key {
        name: "typed-ulid, `text`",
        column: "text COLLATE \"C\"",
        batch: || insert(|| As::<_, form::Text>::new(OrderId::generate())),
    },
    Key {
        name: "UUID version 7",
        column: "uuid",
        batch: || insert(Uuid::now_v7),
    },
    Key {
        name: "UUID version 4",
        column: "uuid",
        batch: || insert(Uuid::new_v4),
    },
    Key {
        name: "`bigserial`",
        column: "bigserial",
        batch: || {
            query("INSERT INTO key_load SELECT FROM generate_series(1, $1)").bind(BATCH as i32)
        },
    },
];

async fn load(url: &str, key: &Key) -> sqlx::Result<Load> {
    let db = &mut PgConnection::connect(url).await?;
    let column = key.column;
    let create =
        format!("CREATE TABLE key_load (id {column} PRIMARY KEY, amount bigint DEFAULT 1)");
    query(AssertSqlSafe(create)).execute(&mut *db).await?;
    query("CHECKPOINT").execute(&mut *db).await?;
    let wal_start = query_scalar::<_, String>("SELECT pg_current_wal_insert_lsn()::text");
    let wal_start: String = wal_start.fetch_one(&mut *db).await?;

    let start = Instant::now();
    for _ in 0..ROWS / BATCH {
        (key.batch)().execute(&mut *db).await?;
    }
    let seconds = start.elapsed().as_secs_f64();

    let sizes =
        "SELECT pg_indexes_size('key_load'), (pg_current_wal_insert_lsn() - $1::pg_lsn)::bigint";
    let (index_bytes, wal_bytes) = query_as(sizes).bind(wal_start).fetch_one(&mut *db).await?;
    query("DROP TABLE key_load").execute(db).await?;
    Ok(Load {
        seconds,
        index_bytes,
        wal_bytes,
    })
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let url: String = std::env::var("TYPED_ULID_POSTGRES_URL").map_err(
        |_| "TYPED_ULID_POSTGRES_URL is not set; run this through scripts/with-servers.sh",
    )?;
    let mut loads: [Vec<Load>; KEYS.len()] = Default::default();
    for _ in 0..ROUNDS {
        for (key, loads) in KEYS.iter().zip(&mut loads) {
            loads.push(load(&url, key).await?);
        }
    }
    println!("| Key | Load, s | Index, MiB | WAL, MiB |\n|---|--:|--:|--:|");
    for (key, mut loads) in KEYS.iter().zip(loads) {
        loads.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let median: &Load = &loads[ROUNDS / 2];
        let [index, wal] = [median.index_bytes, median.wal_bytes].map(|bytes| bytes >> 20);
        println!("| {} | {:.1} | {index} | {wal} |", key.name, median.seconds);
    }
    Ok(())
}
