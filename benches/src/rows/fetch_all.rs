//! How much of a whole query the ID accounts for.

use benches::contest::{keep, nanos_each, quiet_time};
use sqlx::postgres::{PgRow, Postgres};
use sqlx::{Connection, Decode, PgConnection, Row, Type};
use tokio::runtime::Runtime;
use uuid::Uuid;

use crate::{Failure, NativeId};

const ROWS: usize = 100_000;
const ROUNDS: usize = 41;
const SELECT: &str = "SELECT id FROM ids";

/// The times of one type in each round, in nanoseconds a row.
#[derive(Default)]
struct Times {
    whole: Vec<f64>,
    reading: Vec<f64>,
}

impl Times {
    fn add<T>(&mut self, db: &mut PgConnection, fetched: &[PgRow], runtime: &Runtime)
    where
        T: Send + Unpin + Type<Postgres> + for<'r> Decode<'r, Postgres>,
    {
        let fetch = sqlx::query_scalar::<_, T>(SELECT).fetch_all(db);
        self.whole.push(nanos_each(ROWS, || {
            assert_eq!(runtime.block_on(fetch).unwrap().len(), ROWS)
        }));
        // A query reads each row while it is in the cache, so a few rows are read many times.
        let rows = fetched[..1000].iter().cycle().take(ROWS);
        self.reading.push(nanos_each(ROWS, || {
            rows.for_each(|row| keep(row.get::<T, _>(0)))
        }));
    }

    fn row(self, name: &str) -> String {
        let [whole, reading] =
            [self.whole, self.reading].map(|times| quiet_time(times) * ROWS as f64 / 1e6);
        format!(
            "| {name} | {whole:.1} | {reading:.2} | {:.1}% |\n",
            100.0 * reading / whole
        )
    }
}

pub fn table(url: &str, runtime: &Runtime) -> Result<String, Failure> {
    let db = &mut runtime.block_on(PgConnection::connect(url))?;
    let create = sqlx::query("CREATE TEMPORARY TABLE ids AS SELECT UNNEST($1) AS id");
    runtime.block_on(
        create
            .bind(<NativeId as typed_ulid::TypedId>::generate_many(ROWS))
            .execute(&mut *db),
    )?;
    let fetched: Vec<PgRow> = runtime.block_on(sqlx::query(SELECT).fetch_all(&mut *db))?;
    let (mut ours, mut peer) = (Times::default(), Times::default());
    for _ in 0..ROUNDS {
        ours.add::<NativeId>(db, &fetched, runtime);
        peer.add::<Uuid>(db, &fetched, runtime);
    }
    let head = "| `fetch_all` of 100,000 rows as | Whole, ms | Reading the IDs, ms | Share |\n|---|--:|--:|--:|\n";
    Ok(head.to_owned() + &ours.row("A `native` ID") + &peer.row("`Uuid`"))
}
