//! The manual's feed that misses no insert.

use std::time::Duration;

use sqlx::{Connection, PgConnection, query, query_as, query_scalar, raw_sql};
use typed_ulid::Ulid;
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{OrderId, assert_fails, key, shop_tables};

type Cursor = (Option<i64>, String, OrderId);

/// A transaction of a server that had run far more of them.
const FAR_AHEAD: &str = "900000000000";

fn start() -> Cursor {
    (None, "0".to_owned(), OrderId::from_ulid(Ulid::NIL))
}

fn with_feed() -> Database {
    let database = Database::with(Server::Postgres, shop_tables(Server::Postgres));
    Console::new(&database).run(sql_in_manual("PostgreSQL: add a feed"));
    database
}

async fn poll(db: &mut PgConnection, (server, xid, id): &Cursor) -> sqlx::Result<Vec<Cursor>> {
    let feed = query_as("SELECT * FROM orders_after($1, $2, $3)");
    feed.bind(server).bind(xid).bind(id).fetch_all(db).await
}

/// Waits for `count` rows, because the transactions of other tests hold the feed back for a while.
async fn read_feed(db: &mut PgConnection, cursor: &mut Cursor, count: usize) -> Vec<OrderId> {
    let mut seen = Vec::new();
    for _ in 0..1200 {
        for row in poll(db, cursor).await.unwrap() {
            seen.push(row.2);
            *cursor = row;
        }
        if seen.len() >= count {
            break;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    seen
}

#[tokio::test]
async fn a_late_commit_is_missed_by_an_id_cursor_but_not_by_the_feed() {
    let database = with_feed();
    let (slow, db) = (
        &mut database.sqlx::<PgConnection>().await,
        &mut database.sqlx::<PgConnection>().await,
    );
    let insert = |id: OrderId| query("INSERT INTO orders (id) VALUES ($1)").bind(id);
    let browse = |cursor: OrderId| {
        query_scalar::<_, OrderId>("SELECT id FROM orders WHERE id > $1 ORDER BY id").bind(cursor)
    };
    let mut cursor = start();
    let (late, early) = (OrderId::generate(), OrderId::generate());

    let mut open = slow.begin().await.unwrap();
    insert(late).execute(&mut *open).await.unwrap();
    insert(early).execute(&mut *db).await.unwrap();
    assert_eq!(browse(cursor.2).fetch_all(&mut *db).await.unwrap(), [early]);
    assert_eq!(poll(db, &cursor).await.unwrap(), []);
    open.commit().await.unwrap();
    assert_eq!(browse(early).fetch_all(&mut *db).await.unwrap(), []);

    assert_eq!(read_feed(db, &mut cursor, 2).await, [late, early]);
    assert_eq!(poll(db, &cursor).await.unwrap(), []);
}

#[tokio::test]
pub async fn a_restored_feed_fails_until_it_is_renewed() {
    let database = with_feed();
    let console = Console::new(&database);
    let db = &mut database.sqlx::<PgConnection>().await;
    let ids = [1, 2, 3, 4].map(|n| OrderId::from_ulid(Ulid::from_u128(n)));
    for count in [2, 4] {
        let [restored, added] =
            [2, 1].map(|back| key(Server::Postgres, ids[count - back].to_ulid()));
        console.run(&format!(
            "INSERT INTO orders (id, created_xid) VALUES ({restored}, '{FAR_AHEAD}')"
        ));
        assert_fails(poll(db, &start()).await, "restored");

        console.run(&format!(
            "ALTER TABLE orders DROP created_xid; {} INSERT INTO orders (id) VALUES ({added})",
            sql_in_manual("PostgreSQL: add a feed")
        ));
        assert_eq!(read_feed(db, &mut start(), count).await, ids[..count]);
    }
}

#[tokio::test]
async fn a_cursor_of_another_server_or_of_the_future_is_refused() {
    let database = with_feed();
    let db = &mut database.sqlx::<PgConnection>().await;
    database.run("INSERT INTO orders (id) VALUES (gen_random_uuid())");
    let mut cursor = start();
    assert_eq!(read_feed(db, &mut cursor, 1).await.len(), 1);

    let (server, xid, id) = cursor;
    // This server has passed the other's numbers, so they look like its own.
    assert_fails(
        poll(db, &(server.map(|server| server ^ 1), xid, id)).await,
        "restored",
    );
    // A backup of this server's files was restored, and the reader kept its cursor elsewhere.
    assert_fails(
        poll(db, &(server, FAR_AHEAD.to_owned(), id)).await,
        "restored",
    );
}

#[tokio::test]
async fn an_ordinary_role_can_poll_in_a_transaction_that_has_inserted() {
    let database = with_feed();
    let db = &mut database.sqlx::<PgConnection>().await;
    // The role ends with the transaction, which is never committed.
    let role = format!("reader_{}", Ulid::generate());
    let setup = format!(
        "BEGIN; CREATE ROLE {role}; GRANT ALL ON orders TO {role}; SET ROLE {role};
         INSERT INTO orders (id) VALUES (gen_random_uuid())"
    );
    raw_sql(database.sql(&setup))
        .execute(&mut *db)
        .await
        .unwrap();
    assert_eq!(poll(db, &start()).await.unwrap(), []);
}
