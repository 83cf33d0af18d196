//! The manual's recipes for a feed that misses nothing.

use std::time::{Duration, UNIX_EPOCH};

use sqlx::{Connection, MySqlConnection, PgConnection, query, query_as, query_scalar};
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Database, Server, X_MS, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, OrderId, key, shop};

type Cursor = (String, OrderId);

fn start() -> Cursor {
    ("0".to_owned(), OrderId::from_ulid(Ulid::NIL))
}

async fn poll(db: &mut PgConnection, (xid, id): &Cursor) -> Vec<Cursor> {
    let feed = query_as(sql_in_manual("Read the feed")).bind(xid).bind(id);
    feed.fetch_all(db).await.unwrap()
}

/// Waits for `count` rows, because the transactions of other tests hold the feed back for a while.
async fn read_feed(db: &mut PgConnection, cursor: &mut Cursor, count: usize) -> Vec<OrderId> {
    let mut seen = Vec::new();
    for _ in 0..1200 {
        for row in poll(db, cursor).await {
            seen.push(row.1);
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
    let database = Database::with(Server::Postgres, sql_in_manual("PostgreSQL\n"));
    Console::new(&database).run(sql_in_manual("Record each row's transaction"));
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
    assert_eq!(browse(cursor.1).fetch_all(&mut *db).await.unwrap(), [early]);
    assert_eq!(poll(db, &cursor).await, []);
    open.commit().await.unwrap();
    assert_eq!(browse(early).fetch_all(&mut *db).await.unwrap(), []);

    assert_eq!(read_feed(db, &mut cursor, 2).await, [late, early]);
    assert_eq!(poll(db, &cursor).await, []);
}

#[tokio::test]
pub async fn a_restored_feed_is_silent_until_it_is_renewed() {
    let database = Database::with(Server::Postgres, sql_in_manual("PostgreSQL\n"));
    let (console, record) = (
        Console::new(&database),
        sql_in_manual("Record each row's transaction"),
    );
    let ids = [1, 2, 3, 4].map(|n| OrderId::from_ulid(Ulid::from_u128(n)));
    let [read, unread, before_cure, after_cure] = ids.map(|id| key(Server::Postgres, id.to_ulid()));
    // A dump holds the numbers of the old server, which had run far more transactions.
    let old_xid = "900000000000";
    console.run(&format!(
        "{record} INSERT INTO orders (id, created_xid) VALUES ({read}, '{old_xid}'), ({unread}, '{old_xid}');
         INSERT INTO orders (id) VALUES ({before_cure})"
    ));
    let db = &mut database.sqlx::<PgConnection>().await;
    assert_eq!(read_feed(db, &mut start(), 1).await, [ids[2]]);
    assert_eq!(poll(db, &(old_xid.to_owned(), ids[0])).await, []);

    let set_aside = sql_in_manual("Set the old server's transactions aside");
    console.run(&format!(
        "{set_aside}{record} INSERT INTO orders (id) VALUES ({after_cure})"
    ));
    assert_eq!(read_feed(db, &mut start(), 4).await, ids);
}

#[tokio::test]
pub async fn the_look_back_finds_an_id_that_was_made_long_before_its_short_transaction() {
    let minutes_ago = |minutes: u64| {
        OrderId::generate_at(UNIX_EPOCH + Duration::from_millis(X_MS - 60_000 * minutes)).unwrap()
    };
    for server in MYSQL_LIKE {
        let database = shop(server);
        let db = &mut database.sqlx::<MySqlConnection>().await;
        let insert = |id: OrderId| query("INSERT INTO orders (id) VALUES (?)").bind(id);
        let (too_old, queued, seen) = (minutes_ago(6), minutes_ago(4), minutes_ago(0));

        insert(seen).execute(&mut *db).await.unwrap();
        let last_poll = "2021-01-25 07:19:40.765";
        insert(queued).execute(&mut *db).await.unwrap();
        insert(too_old).execute(&mut *db).await.unwrap();

        let feed = query_scalar::<_, OrderId>(sql_in_manual("MySQL, MariaDB: read the feed"));
        assert_eq!(
            feed.bind(last_poll).fetch_all(db).await.unwrap(),
            [queued, seen]
        );
    }
}
