//! The dangers that the manual names in making a new column the key.

use typed_ulid_tests::Server;

use crate::console::Console;
use crate::fixtures::assert_fails;
use crate::untidy::untidy_shop;

#[test]
fn an_old_foreign_key_deletes_an_order_that_moved_to_another_customer() {
    let rows = "INSERT INTO customers (id) VALUES (1), (2); INSERT INTO orders (id, customer_id) VALUES (1, 1)";
    let left = Console::new(&untidy_shop(Server::Postgres, "bigint", "", rows)).run(
        "ALTER TABLE orders ADD new_customer_id bigint REFERENCES customers;
         UPDATE orders SET new_customer_id = 2 RETURNING id;
         DELETE FROM customers WHERE id = 1;
         SELECT count(*) FROM orders",
    );
    assert_eq!(left, ["1", "0"]);
}

#[test]
fn a_dropped_column_takes_a_constraint_that_names_other_columns_too() {
    let database = untidy_shop(Server::Postgres, "bigint", "", "");
    database.run("ALTER TABLE orders ADD CONSTRAINT addressed CHECK (coalesce(customer_id, gift_for) IS NOT NULL)");
    let insert = "INSERT INTO orders (id) VALUES (1)";
    assert_fails(database.try_run(insert), "addressed");
    database.run(&format!("ALTER TABLE orders DROP customer_id; {insert}"));
}

#[test]
fn a_rebuild_on_sqlite_keeps_the_referring_rows_only_with_foreign_keys_off() {
    for (setting, kept) in [("OFF", 1), ("ON", 0)] {
        let db = rusqlite::Connection::open_in_memory().unwrap();
        db.execute_batch(&format!(
            "CREATE TABLE customers (id INTEGER PRIMARY KEY);
             CREATE TABLE orders (customer_id REFERENCES customers ON DELETE CASCADE);
             INSERT INTO customers VALUES (1);
             INSERT INTO orders VALUES (1);
             PRAGMA foreign_keys = {setting};
             BEGIN;
             CREATE TABLE rebuilt (id INTEGER PRIMARY KEY);
             INSERT INTO rebuilt SELECT id FROM customers;
             DROP TABLE customers;
             ALTER TABLE rebuilt RENAME TO customers;"
        ))
        .unwrap();
        let mut check = db.prepare("PRAGMA foreign_key_check").unwrap();
        assert!(!check.exists([]).unwrap());
        let count = db.query_row("SELECT count(*) FROM orders", [], |row| row.get(0));
        assert_eq!(count, Ok(kept));
    }
}
