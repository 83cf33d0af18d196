use std::time::{Duration, UNIX_EPOCH};

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::Binary;
use sqlx::{query, query_scalar};
use support::assert_fails;
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::ids::NativeId;

#[tokio::test]
async fn sixteen_characters_of_text_are_not_sixteen_bytes() {
    let rows = "CREATE TABLE orders (id BLOB); INSERT INTO orders VALUES ('1111111111111111'), (1.5), (X'00'), (zeroblob(16))";
    let database = Database::with(Server::Sqlite, rows);
    let db = &mut database.sqlx::<sqlx::SqliteConnection>().await;
    for (row, words) in [
        (1, "16 bytes of text"),
        (2, "REAL"),
        (3, "1 bytes of binary"),
    ] {
        let select = format!("SELECT id FROM orders WHERE rowid = {row}");
        assert_fails(
            query_scalar::<_, NativeId>(database.sql(&select))
                .fetch_one(&mut *db)
                .await,
            words,
        );
        assert_fails(
            sql::<Binary>(&select)
                .get_result::<NativeId>(&mut database.diesel::<SqliteConnection>()),
            words,
        );
    }
    assert_eq!(
        query(sql_in_manual("SQLite: find rows"))
            .fetch_all(db)
            .await
            .unwrap()
            .len(),
        3
    );
}

#[tokio::test]
async fn the_manuals_strict_table_refuses_a_write_in_another_form() {
    let database = Database::with(Server::Sqlite, sql_in_manual("SQLite\n"));
    let db = &mut database.sqlx::<sqlx::SqliteConnection>().await;
    let (id, insert) = (NativeId::generate(), || {
        query("INSERT INTO orders (id) VALUES (?)")
    });
    insert().bind(id).execute(&mut *db).await.unwrap();
    assert_fails(
        insert()
            .bind(As::<_, form::Text>::new(id))
            .execute(db)
            .await,
        "cannot store TEXT",
    );
}

#[tokio::test]
async fn a_field_converts_through_as_in_both_libraries() {
    diesel::table! {
        orders (id) {
            id -> typed_ulid::diesel::IdOf<crate::ids::NativeId, Text>,
        }
    }

    #[derive(Debug, PartialEq, Insertable, Queryable, sqlx::FromRow)]
    struct Order {
        #[diesel(serialize_as = As<NativeId, form::Bare>, deserialize_as = As<NativeId, form::Bare>)]
        #[sqlx(try_from = "As<NativeId, form::Bare>")]
        id: NativeId,
    }

    let order = || Order {
        id: NativeId::from_ulid(X),
    };
    let database = Database::with(Server::Sqlite, "CREATE TABLE orders (id TEXT)");
    let db = &mut database.diesel::<SqliteConnection>();
    let insert = diesel::insert_into(orders::table).values(order());
    assert!(
        diesel::debug_query::<diesel::sqlite::Sqlite, _>(&insert)
            .to_string()
            .contains("[01EWW")
    );
    insert.execute(db).unwrap();
    assert_eq!(orders::table.first(db), Ok(order()));
    let newest = orders::table.select(diesel::dsl::max(orders::id)).first(db);
    assert_eq!(newest, Ok(Some(As::<_, form::Bare>::new(order().id))));

    let select = sqlx::query_as("SELECT id FROM orders WHERE id = '01EWW6K6EXQDX5JV0E9CAHPXG5'");
    assert_eq!(
        order(),
        select
            .fetch_one(&mut database.sqlx::<sqlx::SqliteConnection>().await)
            .await
            .unwrap()
    );
}

#[tokio::test]
async fn archiving_hour_by_hour_moves_every_row_once() {
    const HOUR_MS: u64 = 3_600_000;
    let database = Database::with(
        Server::Sqlite,
        "CREATE TABLE orders (id BLOB); CREATE TABLE archive (id BLOB, hour INT)",
    );
    let db = &mut database.sqlx::<sqlx::SqliteConnection>().await;
    let edges = [
        (0, 0),
        (0, 0xFF),
        (1, 7),
        (HOUR_MS - 1, 0),
        (HOUR_MS - 1, 0xFF),
    ];
    let mut expected = Vec::new();
    for (hour, (offset, byte)) in (447_000..447_006).flat_map(|hour| edges.map(|edge| (hour, edge)))
    {
        let id =
            NativeId::from_ulid(Ulid::from_parts(hour * HOUR_MS + offset, [byte; 10]).unwrap());
        query("INSERT INTO orders VALUES (?)")
            .bind(id)
            .execute(&mut *db)
            .await
            .unwrap();
        expected.push((id, hour as i64));
    }
    for hour in 447_000..447_006 {
        let [start, end] =
            [hour, hour + 1].map(|hour| UNIX_EPOCH + Duration::from_millis(hour * HOUR_MS));
        let ids = NativeId::range(start..end).unwrap();
        let copy = query("INSERT INTO archive SELECT id, ? FROM orders WHERE id >= ? AND id < ?");
        copy.bind(hour as i64)
            .bind(ids.start)
            .bind(ids.end)
            .execute(&mut *db)
            .await
            .unwrap();
    }
    let archived: Vec<(NativeId, i64)> = sqlx::query_as("SELECT * FROM archive ORDER BY id")
        .fetch_all(db)
        .await
        .unwrap();
    assert_eq!(archived, expected);
}
