//! The manual's recipes for a feed that misses nothing.

use std::time::{Duration, SystemTime};

use sqlx::{Connection, MySqlConnection, PgConnection, query, query_as, query_scalar};
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::fixtures::{MYSQL_LIKE, OrderId, shop};

#[tokio::test]
async fn a_late_commit_is_missed_by_an_id_cursor_but_not_by_the_feed() {
    let database = Database::with(Server::Postgres, sql_in_manual("PostgreSQL\n"));
    database.run(sql_in_manual("Record each row's transaction"));
    let (slow, db) = (
        &mut database.sqlx::<PgConnection>().await,
        &mut database.sqlx::<PgConnection>().await,
    );
    let insert = |id: OrderId| query("INSERT INTO orders (id) VALUES ($1)").bind(id);
    let browse = |cursor: OrderId| {
        query_scalar::<_, OrderId>("SELECT id FROM orders WHERE id > $1 ORDER BY id").bind(cursor)
    };
    let feed = |(xid, id): (String, OrderId)| {
        query_as::<_, (String, OrderId)>(sql_in_manual("Read the feed"))
            .bind(xid)
            .bind(id)
    };
    let mut cursor = ("0".to_owned(), OrderId::from_ulid(Ulid::NIL));
    let (late, early) = (OrderId::generate(), OrderId::generate());

    let mut open = slow.begin().await.unwrap();
    insert(late).execute(&mut *open).await.unwrap();
    insert(early).execute(&mut *db).await.unwrap();
    assert_eq!(browse(cursor.1).fetch_all(&mut *db).await.unwrap(), [early]);
    assert_eq!(feed(cursor.clone()).fetch_all(&mut *db).await.unwrap(), []);
    open.commit().await.unwrap();
    assert_eq!(browse(early).fetch_all(&mut *db).await.unwrap(), []);

    // The transactions of other tests hold the feed back for a while.
    let mut seen = Vec::new();
    for _ in 0..1200 {
        for row in feed(cursor.clone()).fetch_all(&mut *db).await.unwrap() {
            seen.push(row.1);
            cursor = row;
        }
        if seen.len() >= 2 {
            break;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    assert_eq!(seen, [late, early]);
    assert_eq!(feed(cursor).fetch_all(db).await.unwrap(), []);
}

#[tokio::test]
async fn the_look_back_finds_an_id_that_was_made_long_before_its_short_transaction() {
    let minutes_ago = |minutes: u64| {
        OrderId::generate_at(SystemTime::now() - Duration::from_secs(60 * minutes)).unwrap()
    };
    for server in MYSQL_LIKE {
        let database = shop(server);
        let db = &mut database.sqlx::<MySqlConnection>().await;
        let insert = |id: OrderId| query("INSERT INTO orders (id) VALUES (?)").bind(id);
        let (too_old, queued, seen) = (minutes_ago(6), minutes_ago(4), minutes_ago(0));

        insert(seen).execute(&mut *db).await.unwrap();
        let last_poll: String = query_scalar("SELECT CAST(UTC_TIMESTAMP(3) AS CHAR)")
            .fetch_one(&mut *db)
            .await
            .unwrap();
        insert(queued).execute(&mut *db).await.unwrap();
        insert(too_old).execute(&mut *db).await.unwrap();

        let feed = query_scalar::<_, OrderId>(sql_in_manual("MySQL, MariaDB: read the feed"));
        assert_eq!(
            feed.bind(last_poll).fetch_all(db).await.unwrap(),
            [queued, seen]
        );
    }
}
