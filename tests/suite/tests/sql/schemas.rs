//! The tables that the manual creates, and its short queries on them.

use sqlx::{MySqlConnection, query_scalar};
use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{EVERY_DATABASE, MYSQL_LIKE, OrderId, assert_fails, key, shop_tables};

#[test]
pub fn the_shop_tables_have_a_working_foreign_key() {
    for server in EVERY_DATABASE {
        let database = Database::with(server, shop_tables(server));
        let id = key(server, X);
        let order = format!("INSERT INTO orders VALUES ({id}, {id})");
        let checks = if server == Server::Sqlite {
            "PRAGMA foreign_keys = ON;"
        } else {
            ""
        };
        let orphan = database.try_run(&format!("{checks}{order}"));
        assert_fails(orphan.map_err(|error| error.to_lowercase()), "foreign key");
        database.run(&format!("INSERT INTO customers VALUES ({id}); {order}"));
    }
}

#[test]
pub fn the_domain_is_the_type_of_its_column() {
    let database = Database::with(Server::Postgres, sql_in_manual("A domain for each ID type"));
    let insert = format!(
        "INSERT INTO orders VALUES ({}) RETURNING pg_typeof(id)",
        key(Server::Postgres, X)
    );
    assert_eq!(Console::new(&database).run(&insert), ["order_id"]);
}

#[test]
pub fn the_enum_tables_refuse_a_row_with_no_subject() {
    let database = Database::with(
        Server::Postgres,
        sql_in_manual("An enum in one text column"),
    );
    database.run(sql_in_manual("An enum in a type column"));
    for table in ["events", "comments"] {
        assert_fails(
            database.try_run(&format!("INSERT INTO {table} DEFAULT VALUES")),
            "\"subject",
        );
    }
}

#[test]
pub fn sqlite_lists_what_is_not_sixteen_bytes() {
    let rows = format!(
        "CREATE TABLE orders (id); INSERT INTO orders VALUES ({}), ('sixteen letters.'), (X'41')",
        key(Server::Sqlite, X)
    );
    let listed = Console::new(&Database::with(Server::Sqlite, &rows))
        .run(sql_in_manual("SQLite: find rows"));
    assert_eq!(listed, ["sixteen letters.", "A"]);
}

async fn assert_finds_x(server: Server, stored: &str, title: &str) {
    let database = Database::with(server, shop_tables(server));
    database.run(&format!("INSERT INTO orders (id) VALUES (X'{stored}')"));
    let (id, db) = (
        OrderId::from_ulid(X),
        &mut database.sqlx::<MySqlConnection>().await,
    );
    let found = query_scalar::<_, OrderId>(sql_in_manual(title))
        .bind(id)
        .fetch_all(db);
    assert_eq!(found.await.unwrap(), [id]);
}

#[tokio::test]
pub async fn a_cast_parameter_finds_its_row() {
    for server in MYSQL_LIKE {
        assert_finds_x(
            server,
            "0177386999ddbb7a596c0e4b151b7605",
            "MySQL, MariaDB: join to a parameter",
        )
        .await;
    }
}

#[tokio::test]
#[ignore = "needs MySQL; run scripts/test.sh --mysql"]
pub async fn swapped_bytes_find_their_row_on_mysql() {
    Server::require_mysql();
    assert_finds_x(
        Server::Mysql,
        "bb7a99dd01773869596c0e4b151b7605",
        "MySQL: find a key with swapped",
    )
    .await;
}
