//! The SQL that the manual prints.

use std::time::Duration;

use sqlx::{Connection, MySqlConnection, PgConnection, query, query_as, query_scalar};
use typed_ulid::{Encoding, TypedId, Ulid};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::sql_functions::with_functions;
use crate::{OrderId, TextId, assert_fails};

/// One row in the right form, and four in others.
fn mixed_table(server: Server, ids: &[TextId]) -> Database {
    let [bare, lower, uuid] = [
        (2, Encoding::Base32),
        (3, Encoding::Base32Lower),
        (4, Encoding::Uuid),
    ]
    .map(|(n, form)| ids[n].to_ulid().encode(form));
    let (right, lower_cased, column) = (
        ids[0],
        ids[1].to_text().to_lowercase(),
        server.column("text"),
    );
    let database = with_functions(server);
    database.run(&format!(
        "CREATE TABLE orders (id {column} PRIMARY KEY);
         INSERT INTO orders VALUES ('{right}'), ('{lower_cased}'), ('{bare}'), ('{lower}'), ('{uuid}')"
    ));
    database
}

#[tokio::test]
async fn rows_in_another_form_are_found_and_repaired() {
    let ids = TextId::generate_many(5);
    macro_rules! check {
        ($server:ident, $connection:ty, $dialect:literal) => {
            let database = mixed_table(Server::$server, &ids);
            let (find, repair) = (
                sql_in_manual(concat!($dialect, ": find")),
                sql_in_manual(concat!($dialect, ": repair")),
            );
            let db = &mut database.sqlx::<$connection>().await;

            database.run("INSERT INTO orders VALUES ('cus_01EWW6K6EXQDX5JV0E9CAHPXG5')");
            assert_fails(database.try_run(repair), "expected prefix");
            database.run("DELETE FROM orders WHERE id LIKE 'cus%'");
            assert_eq!(query(find).fetch_all(&mut *db).await.unwrap().len(), 4);

            database.run(repair);
            assert_eq!(query(find).fetch_all(&mut *db).await.unwrap().len(), 0);
            assert_eq!(
                query_scalar::<_, TextId>("SELECT id FROM orders ORDER BY id")
                    .fetch_all(db)
                    .await
                    .unwrap(),
                ids
            );
        };
    }
    check!(Postgres, PgConnection, "PostgreSQL");
    check!(Mysql, MySqlConnection, "MySQL");
    check!(Mariadb, MySqlConnection, "MySQL");
}

#[tokio::test]
async fn a_text_key_moves_to_uuid_with_its_foreign_key() {
    #[derive(TypedId)]
    #[typed_id(prefix = "cus", sqlx)]
    struct CustomerId(Ulid);

    let id = CustomerId::generate();
    let database = with_functions(Server::Postgres);
    database.run(&sql_in_manual("PostgreSQL\n").replace("uuid", "text COLLATE \"C\""));
    database.run(&format!("INSERT INTO customers VALUES ('{id}'); INSERT INTO orders VALUES ('a', '{id}'), ('b', NULL)"));
    database.run(sql_in_manual("PostgreSQL: move"));

    let joined = query_scalar::<_, CustomerId>(
        "SELECT c.id FROM orders JOIN customers c ON c.id = customer_id WHERE c.id = $1",
    );
    assert_eq!(
        joined
            .bind(id)
            .fetch_all(&mut database.sqlx::<PgConnection>().await)
            .await
            .unwrap(),
        [id]
    );
    assert_fails(database.try_run("DELETE FROM customers"), "foreign key");
}

#[tokio::test]
async fn version_4_uuids_are_read_as_they_are_and_sort_after_a_new_id() {
    let database = Database::with(
        Server::Postgres,
        "CREATE TABLE t AS SELECT gen_random_uuid() AS id FROM generate_series(1, 1000)",
    );
    let later = query_as::<_, (OrderId, String)>("SELECT id, id::text FROM t WHERE id > $1")
        .bind(OrderId::generate());
    let rows = later
        .fetch_all(&mut database.sqlx::<PgConnection>().await)
        .await
        .unwrap();
    assert!(
        rows.len() > 950
            && rows
                .iter()
                .all(|(id, text)| id.to_ulid().encode(Encoding::Uuid) == **text)
    );
}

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
