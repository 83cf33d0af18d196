//! The manual's recipe for a column that holds the UUIDs of several ID types.

use sqlx::{PgConnection, query_scalar};
use typed_ulid::{Encoding, IdEnum, Ulid};
use typed_ulid_tests::{Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{CustomerId, OrderId, shop};
use crate::untidy::trigger_check;

#[derive(IdEnum)]
#[typed_id(sqlx)]
enum Subject {
    Order(OrderId),
    Customer(CustomerId),
}

#[tokio::test]
pub async fn a_uuid_gets_a_prefix_only_if_one_table_has_it() {
    let ulids = [0xA, 0xB, 0xC, 0xD].map(Ulid::from_u128);
    let [order, customer, shared, deleted] = ulids.map(|ulid| ulid.encode(Encoding::Uuid));
    for column in ["text", "citext", "char(60)"] {
        let database = shop(Server::Postgres);
        let console = Console::new(&database);
        console.run(&format!(
            "CREATE EXTENSION citext;
             CREATE TABLE events (n serial, subject {column}, subject_id text COLLATE \"C\");
             INSERT INTO customers (id) VALUES ('{customer}'), ('{shared}');
             INSERT INTO orders (id, customer_id) VALUES ('{order}', '{customer}'), ('{shared}', '{customer}');
             INSERT INTO events (subject) VALUES ('{order}'), (upper('{customer}')), ('ord_{X}'), ('ord_{X}'),
                 ('{shared}'), ('{deleted}'), ('ord_junk'), ('cus_{customer}'), (lower('cus_{X}'))"
        ));
        console.run(trigger_check(Server::Postgres));
        let old_values = || console.run("SELECT subject FROM events ORDER BY n");
        let before = old_values();
        let mut unreadable = before[4..].to_vec();
        unreadable.sort();
        for _ in 0..2 {
            let mut left = console.run(sql_in_manual("PostgreSQL: give each UUID"));
            left.sort();
            assert_eq!(left, unreadable, "{column}");
        }
        assert_eq!(old_values(), before);

        let db = &mut database.sqlx::<PgConnection>().await;
        let select =
            query_scalar::<_, Subject>("SELECT subject_id FROM events WHERE n <= 4 ORDER BY n");
        let prefixed = Subject::from(OrderId::from_ulid(X));
        assert_eq!(
            select.fetch_all(db).await.unwrap(),
            [
                OrderId::from_ulid(ulids[0]).into(),
                CustomerId::from_ulid(ulids[1]).into(),
                prefixed,
                prefixed
            ]
        );
    }
}
