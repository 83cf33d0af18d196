//! Keeping a column of version 4 UUIDs, giving UUIDs their prefixes, and copying a text key to `uuid`.

use sqlx::{PgConnection, query_as, query_scalar};
use typed_ulid::{Encoding, IdEnum, Ulid};
use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{CustomerId, OrderId, assert_fails, shop};
use crate::untidy::{picture, untidy_shop};

#[tokio::test]
async fn version_4_uuids_are_read_as_they_are_and_sort_after_a_new_id() {
    let database = Database::with(
        Server::Postgres,
        "CREATE TABLE t AS SELECT overlay(overlay(md5(n::text) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid AS id
         FROM generate_series(1, 1000) n",
    );
    let later = query_as::<_, (OrderId, String)>("SELECT id, id::text FROM t WHERE id > $1")
        .bind(OrderId::from_ulid(X));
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
pub async fn a_uuid_gets_a_prefix_only_if_one_table_has_it() {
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
         INSERT INTO events VALUES ('{order}', 'a'), (upper('{customer}'), 'b'), ('{shared}', 'x'), ('{deleted}', 'x'),
             ('ord_junk', 'x'), ('cus_{customer}', 'x'), (lower('ord_{X}'), 'x'), ('ord_{X}\n', 'x')"
    ));
    for _ in 0..2 {
        let left = Console::new(&database).run(sql_in_manual("PostgreSQL: give each UUID"));
        let (prefixed, upper) = (format!("cus_{customer}"), format!("ord_{X}"));
        assert_eq!(
            left,
            [
                &shared,
                &*deleted,
                &prefixed,
                &upper,
                "",
                &upper.to_lowercase(),
                "ord_junk"
            ]
        );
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
    let rows = format!(
        "INSERT INTO customers (id, referrer) VALUES ('{text}', '{text}');
         INSERT INTO orders (id, customer_id) VALUES (1, '{text}'), (2, NULL)"
    );
    untidy_shop(Server::Postgres, "text", "", &rows)
}

#[tokio::test]
pub async fn a_text_key_is_copied_to_uuid_and_kept() {
    let id = CustomerId::from_ulid(X);
    let [lower, uuid, hex] =
        [Encoding::Base32Lower, Encoding::Uuid, Encoding::Hex].map(|encoding| X.encode(encoding));
    let recipe = sql_in_manual("PostgreSQL: copy a text key");
    let with_casts = recipe
        .replace("typed_ulid_to_uuid(", "regexp_replace(")
        .replace("'cus')", "'^cus_', '')::uuid");
    for (text, recipe) in [
        (id.to_string(), recipe),
        (format!("cus_{lower}"), recipe),
        (format!("Cus-{X}"), &recipe.replace("'cus'", "'Cus-'")),
        (format!("cus_{uuid}"), &with_casts),
        (format!("cus_{hex}"), &with_casts),
        (uuid.to_string(), &with_casts),
        (hex.to_string(), &with_casts),
    ] {
        let database = one_customer(&text);
        let (before, console) = (picture(&database), Console::new(&database));
        console.paste(recipe).unwrap();
        assert_eq!(picture(&database), before);
        console.run(&format!(
            "INSERT INTO orders (id, customer_id) VALUES (3, '{text}');
             ALTER TABLE customers ALTER public_id DROP EXPRESSION;
             ALTER TABLE orders ALTER customer_public_id DROP EXPRESSION"
        ));
        let joined = query_scalar::<_, CustomerId>(
            "SELECT public_id FROM orders JOIN customers ON public_id = customer_public_id WHERE public_id = $1",
        );
        let db = &mut database.sqlx::<PgConnection>().await;
        assert_eq!(joined.bind(id).fetch_all(db).await.unwrap(), [id, id]);
    }
}

#[test]
fn a_copy_that_cannot_finish_changes_nothing() {
    let database = one_customer("cus_02lTWS4gyBls26RavQj9sr");
    let (before, console) = (picture(&database), Console::new(&database));
    assert_fails(
        console.paste(sql_in_manual("PostgreSQL: copy a text key")),
        "26 Crockford",
    );
    assert_eq!(picture(&database), before);
    assert_fails(
        console.pipe("SELECT public_id FROM customers"),
        "does not exist",
    );
}
