//! The manual's queries for IDs inside JSON columns.

use sqlx::{MySqlConnection, PgConnection, SqliteConnection, query, query_scalar};
use typed_ulid::{As, TypedId, form};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{CustomerId, MYSQL_LIKE, OrderId, assert_fails, key, shop, shop_tables};

/// Two customers with an event each, and events that name no customer.
fn shop_with_events(server: Server) -> (Database, Vec<CustomerId>) {
    let (database, json) = match server {
        Server::Sqlite => (Database::with(server, shop_tables(server)), "TEXT"),
        Server::Postgres => (shop(server), "jsonb"),
        Server::Mysql | Server::Mariadb => (shop(server), "JSON"),
    };
    database.run(&format!(
        r#"CREATE TABLE events (meta {json});
           INSERT INTO events VALUES (NULL), ('{{}}'), ('{{"customer_id": null}}'), ('{{"customer_id": "guest"}}')"#
    ));
    let customers = CustomerId::generate_many(2);
    for id in &customers {
        let (key, meta) = (
            key(server, id.to_ulid()),
            serde_json::json!({ "customer_id": id }),
        );
        database.run(&format!(
            "INSERT INTO customers VALUES ({key}); INSERT INTO events VALUES ('{meta}')"
        ));
    }
    (database, customers)
}

#[tokio::test]
pub async fn an_id_in_json_is_found_by_its_text() {
    macro_rules! check {
        ($server:expr, $connection:ty, $sql:expr) => {
            let (database, customers) = shop_with_events($server);
            let db = &mut database.sqlx::<$connection>().await;
            let text = As::<_, form::Text>::new(customers[1]);
            let found: Vec<As<CustomerId, form::Text>> =
                query_scalar($sql).bind(text).fetch_all(db).await.unwrap();
            assert_eq!(found, [text]);
        };
    }
    check!(
        Server::Postgres,
        PgConnection,
        sql_in_manual("PostgreSQL: find an ID in JSON")
    );
    check!(
        Server::Sqlite,
        SqliteConnection,
        sql_in_manual("SQLite: find an ID in JSON")
    );
    for server in MYSQL_LIKE {
        check!(
            server,
            MySqlConnection,
            sql_in_manual("MySQL, MariaDB: find an ID in JSON")
        );
    }
}

#[tokio::test]
async fn postgres_finds_nothing_in_json_for_a_native_parameter() {
    let (database, customers) = shop_with_events(Server::Postgres);
    for sql in [
        "SELECT FROM events WHERE meta->>'customer_id' = $1::text",
        "SELECT FROM events WHERE meta @> jsonb_build_object('customer_id', $1)",
    ] {
        // A connection keeps the parameter types of a statement's first call.
        let [native, text] = [
            &mut database.sqlx::<PgConnection>().await,
            &mut database.sqlx().await,
        ];
        let as_text = As::<_, form::Text>::new(customers[0]);
        assert_eq!(
            query(sql)
                .bind(customers[0])
                .fetch_all(native)
                .await
                .unwrap()
                .len(),
            0
        );
        assert_eq!(
            query(sql)
                .bind(as_text)
                .fetch_all(text)
                .await
                .unwrap()
                .len(),
            1
        );
    }
}

#[tokio::test]
pub async fn json_joins_to_a_key_despite_documents_that_hold_no_id() {
    macro_rules! check {
        ($server:expr, $connection:ty, $sql:expr) => {
            let (database, customers) = shop_with_events($server);
            let db = &mut database.sqlx::<$connection>().await;
            let mut joined: Vec<CustomerId> = query_scalar($sql).fetch_all(db).await.unwrap();
            joined.sort();
            assert_eq!(joined, customers);
        };
    }
    check!(
        Server::Postgres,
        PgConnection,
        sql_in_manual("PostgreSQL: join JSON")
    );
    for server in MYSQL_LIKE {
        check!(
            server,
            MySqlConnection,
            sql_in_manual("MySQL, MariaDB: join JSON")
        );
    }
}

#[test]
fn malformed_json_in_a_text_column_joins_nothing() {
    for server in MYSQL_LIKE {
        let (database, customers) = shop_with_events(server);
        database
            .run("ALTER TABLE events MODIFY meta TEXT; INSERT INTO events VALUES ('{bad'), ('')");
        let join = sql_in_manual("MySQL, MariaDB: join JSON")
            .replace("SELECT customers.id", "SELECT count(*)");
        assert_eq!(
            Console::new(&database).run(&join),
            [customers.len().to_string()]
        );
    }
}

#[tokio::test]
pub async fn keys_collected_as_json_deserialize() {
    let ids = OrderId::generate_many(50_000);
    let database = shop(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    let insert = query("INSERT INTO orders (id) SELECT unnest($1)").bind(&ids);
    insert.execute(&mut *db).await.unwrap();

    let collect = query_scalar(sql_in_manual("PostgreSQL: collect IDs"));
    let json: String = collect.fetch_one(&mut *db).await.unwrap();
    assert_eq!(serde_json::from_str::<Vec<OrderId>>(&json).unwrap(), ids);

    let collect = query_scalar("SELECT json_agg(id ORDER BY id)::text FROM orders");
    let plain: String = collect.fetch_one(db).await.unwrap();
    assert_fails(
        serde_json::from_str::<Vec<OrderId>>(&plain),
        "invalid OrderId",
    );
    let uuids: Vec<As<OrderId, form::UuidText>> = serde_json::from_str(&plain).unwrap();
    assert_eq!(uuids.into_iter().map(As::id).collect::<Vec<_>>(), ids);
}
