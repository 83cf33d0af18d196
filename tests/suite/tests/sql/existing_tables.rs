//! Keeping a column of version 4 UUIDs, giving UUIDs their prefixes, and moving a text key to `uuid`.

use sqlx::{PgConnection, query_as, query_scalar};
use typed_ulid::{Encoding, IdEnum, Ulid};
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{CustomerId, OrderId, assert_fails, shop, shop_tables, with_functions};

#[tokio::test]
async fn version_4_uuids_are_read_as_they_are_and_sort_after_a_new_id() {
    let database = Database::with(
        Server::Postgres,
        "CREATE TABLE t AS
         SELECT overlay(overlay(md5(n::text) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid AS id
         FROM generate_series(1, 1000) AS n",
    );
    let later = query_as::<_, (OrderId, String)>("SELECT id, id::text FROM t WHERE id > $1")
        .bind(OrderId::from_ulid(support::X));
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
async fn a_uuid_gets_a_prefix_only_if_one_table_has_it() {
    #[derive(IdEnum)]
    #[typed_id(sqlx)]
    enum Subject {
        Order(OrderId),
        Customer(CustomerId),
    }

    let ulids = [0xA, 0xB, 0xC, 0xD].map(Ulid::from_u128);
    let [order, customer, shared, deleted] = ulids.map(|ulid| ulid.encode(Encoding::Uuid));
    let database = shop(Server::Postgres);
    database.run(sql_in_manual("An enum in one text column"));
    database.run(&format!(
        "INSERT INTO customers (id) VALUES ('{customer}'), ('{shared}');
         INSERT INTO orders (id, customer_id) VALUES ('{order}', '{customer}'), ('{shared}', '{customer}');
         INSERT INTO events VALUES ('{order}', 'a'), (upper('{customer}'), 'b'), ('{shared}', 'x'), ('{deleted}', 'x')"
    ));
    for _ in 0..2 {
        let left = Console::new(&database).run(sql_in_manual("PostgreSQL: give each UUID"));
        assert_eq!(left, [&*shared, &*deleted]);
    }
    let db = &mut database.sqlx::<PgConnection>().await;
    let select =
        query_scalar::<_, Subject>("SELECT subject FROM events WHERE action < 'x' ORDER BY action");
    assert_eq!(
        select.fetch_all(db).await.unwrap(),
        [
            OrderId::from_ulid(ulids[0]).into(),
            Subject::from(CustomerId::from_ulid(ulids[1]))
        ]
    );
}

fn one_customer(text: &str) -> Database {
    let database = with_functions(Server::Postgres);
    database.run(&shop_tables(Server::Postgres).replace("uuid", Server::Postgres.column("text")));
    database.run(&format!("INSERT INTO customers VALUES ('{text}'); INSERT INTO orders VALUES ('a', '{text}'), ('b', NULL)"));
    database
}

#[tokio::test]
async fn a_text_key_moves_to_uuid_with_its_foreign_key() {
    let id = CustomerId::generate();
    let [lower, uuid, hex] = [Encoding::Base32Lower, Encoding::Uuid, Encoding::Hex]
        .map(|encoding| id.to_ulid().encode(encoding));
    let recipe = sql_in_manual("PostgreSQL: move");
    let with_casts = ["id", "customer_id"]
        .into_iter()
        .fold(recipe.to_owned(), |sql, column| {
            sql.replace(
                &format!("typed_ulid_to_uuid({column}, 'cus')"),
                &format!("regexp_replace({column}, '^cus_', '')::uuid"),
            )
        });
    for (text, recipe) in [
        (id.to_string(), recipe),
        (format!("cus_{lower}"), recipe),
        (format!("cus_{uuid}"), &with_casts),
        (uuid.to_string(), &with_casts),
        (hex.to_string(), &with_casts),
    ] {
        let database = one_customer(&text);
        Console::new(&database).run(recipe);
        let joined = query_scalar::<_, CustomerId>(
            "SELECT c.id FROM orders JOIN customers c ON c.id = customer_id WHERE c.id = $1",
        );
        let db = &mut database.sqlx::<PgConnection>().await;
        assert_eq!(joined.bind(id).fetch_all(db).await.unwrap(), [id]);
        assert_fails(database.try_run("DELETE FROM customers"), "foreign key");
    }
}

#[test]
fn a_move_that_cannot_finish_keeps_the_rows_and_the_foreign_key() {
    let base62 = "cus_02lTWS4gyBls26RavQj9sr";
    let database = one_customer(base62);
    let console = Console::new(&database);
    assert_fails(
        console.paste(sql_in_manual("PostgreSQL: move")),
        "26 Crockford",
    );
    assert_eq!(console.run("SELECT id FROM customers"), [base62]);
    assert_fails(database.try_run("DELETE FROM customers"), "foreign key");
}
