//! What the manual says about `uuid` columns in queries by time.

use std::time::{Duration, UNIX_EPOCH};

use sqlx::{MySqlConnection, query, query_scalar};
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Database, Server, X, X_MS};

use crate::fixtures::assert_fails;

#[derive(TypedId)]
#[typed_id(prefix = "ord", store = "uuid_text", sqlx)]
struct UuidTextId(Ulid);

#[test]
fn postgres_has_no_max_for_uuid() {
    let database = Database::new(Server::Postgres);
    assert_fails(
        database.try_run("SELECT max(gen_random_uuid())"),
        "max(uuid) does not exist",
    );
}

#[tokio::test]
async fn mariadbs_uuid_column_keeps_a_ranges_bounds_but_not_every_ulid() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID PRIMARY KEY)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    // Steps that change every byte of the time, in case the column reorders them.
    let times = (0..40).map(|n| UNIX_EPOCH + Duration::from_millis(X_MS - 5 + (1 << n)));
    let times: Vec<_> = times.collect();
    let mut ids: Vec<UuidTextId> = times
        .iter()
        .flat_map(|&time| [time; 3])
        .map(|time| UuidTextId::generate_at(time).unwrap())
        .collect();
    ids.sort();
    for id in &ids {
        query("INSERT INTO t VALUES (?)")
            .bind(id)
            .execute(&mut *db)
            .await
            .unwrap();
    }

    let select = |sql: &'static str, low: UuidTextId, high: UuidTextId| {
        query_scalar::<_, UuidTextId>(sql).bind(low).bind(high)
    };
    let half_open = "SELECT id FROM t WHERE id >= ? AND id < ? ORDER BY id";
    let closed = "SELECT id FROM t WHERE id BETWEEN ? AND ? ORDER BY id";
    for (n, window) in times.windows(4).enumerate() {
        let range = UuidTextId::range(window[0]..window[3]).unwrap();
        let last = UuidTextId::max_at(window[2]).unwrap();
        for query in [
            select(half_open, range.start, range.end),
            select(closed, range.start, last),
        ] {
            assert_eq!(
                query.fetch_all(&mut *db).await.unwrap(),
                ids[3 * n..3 * n + 9]
            );
        }
    }

    let after_x = select(half_open, UuidTextId::from_ulid(X), ids[ids.len() - 1]);
    assert_eq!(after_x.fetch_all(db).await.unwrap(), []);
}
