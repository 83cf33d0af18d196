//! The servers that look inside a UUID take the IDs of every generator for what they are.

use std::time::{Duration, UNIX_EPOCH};

use sqlx::{MySqlConnection, PgConnection, QueryBuilder, query_scalar};
use typed_ulid::testing::RepeatableIds;
use typed_ulid::{As, Generator, TimedIds, TypedId, form};
use typed_ulid_tests::{Database, Server, X_MS, samples};

use crate::ids::NativeId;

fn from_every_generator() -> Vec<NativeId> {
    let (mut timed, mut plain) = (TimedIds::new(), Generator::new());
    let mut ids = NativeId::generate_many(300);
    for (unix_ms, sample) in (X_MS..).zip(samples(300)) {
        let time = UNIX_EPOCH + Duration::from_millis(unix_ms);
        ids.extend([
            NativeId::generate(),
            NativeId::generate_at(time).unwrap(),
            timed.generate_at(time).unwrap(),
            timed.generate_from(time, sample.random()).unwrap(),
            NativeId::from_ulid(plain.generate(unix_ms, sample.random()).unwrap()),
        ]);
        let _ids = RepeatableIds::start(unix_ms, time);
        ids.push(NativeId::generate());
    }
    ids.sort();
    ids
}

#[tokio::test]
async fn mariadbs_uuid_column_keeps_them_and_a_range_finds_them() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID PRIMARY KEY)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    let ids = from_every_generator();
    let mut insert = QueryBuilder::new("INSERT INTO t ");
    insert.push_values(&ids, |mut row, id| _ = row.push_bind(id));
    insert.build().execute(&mut *db).await.unwrap();

    let end = ids[ids.len() - 1].timestamp() + Duration::from_millis(1);
    for times in [UNIX_EPOCH..end, ids[100].timestamp()..ids[700].timestamp()] {
        let bounds = NativeId::range(times.clone()).unwrap();
        let select = query_scalar("SELECT id FROM t WHERE id >= ? AND id < ? ORDER BY id");
        let rows = select
            .bind(bounds.start)
            .bind(bounds.end)
            .fetch_all(&mut *db);
        let found: Vec<As<NativeId, form::UuidText>> = rows.await.unwrap();
        let expected = ids.iter().filter(|id| times.contains(&id.timestamp()));
        assert!(found.len() >= 595 && found.into_iter().map(As::id).eq(expected.copied()));
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL 18, which `scripts/platforms.sh postgres18` starts"]
async fn their_times_are_read_on_postgres18() {
    let database = Database::new(Server::Postgres);
    let ids = from_every_generator();
    let select = query_scalar(
        "SELECT (extract(epoch FROM uuid_extract_timestamp(id)) * 1000)::bigint FROM UNNEST($1) AS id ORDER BY id",
    );
    let db = &mut database.sqlx::<PgConnection>().await;
    let times: Vec<i64> = select.bind(&ids).fetch_all(db).await.unwrap();
    assert_eq!(
        times,
        Vec::from_iter(ids.iter().map(|id| id.unix_ms() as i64))
    );
}
