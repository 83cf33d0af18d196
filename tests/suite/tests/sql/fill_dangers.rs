//! The dangers that the manual lists for a reader's own migration.

use typed_ulid_tests::{Database, Server};

use crate::console::Console;
use crate::fixtures::assert_fails;

const SHOP: &str = "
    CREATE TABLE customers (id int PRIMARY KEY);
    CREATE TABLE orders (customer_id int REFERENCES customers ON DELETE CASCADE, new_customer_id int REFERENCES customers,
                         CONSTRAINT addressed CHECK (coalesce(customer_id, new_customer_id) IS NOT NULL));
    INSERT INTO customers VALUES (1), (2);
    INSERT INTO orders VALUES (1, NULL);";

#[test]
fn row_security_hides_rows_from_a_check_until_it_is_set_off() {
    let database = Database::with(Server::Postgres, SHOP);
    let unfilled = |setting: &str| {
        Console::new(&database).pipe(&format!(
            "BEGIN; ALTER TABLE orders ENABLE ROW LEVEL SECURITY; GRANT SELECT ON orders TO pg_monitor;
             SET ROLE pg_monitor; SET row_security = {setting};
             SELECT count(*) FROM orders WHERE new_customer_id IS NULL"
        ))
    };
    assert_eq!(unfilled("on").unwrap(), ["0"]);
    assert_fails(unfilled("off"), "row-level security");
}

#[test]
fn an_old_foreign_key_deletes_an_order_that_moved_to_another_customer() {
    let left = Console::new(&Database::with(Server::Postgres, SHOP)).run(
        "UPDATE orders SET new_customer_id = 2 RETURNING new_customer_id;
         DELETE FROM customers WHERE id = 1;
         SELECT count(*) FROM orders",
    );
    assert_eq!(left, ["2", "0"]);
}

#[test]
fn a_dropped_column_takes_a_constraint_that_names_other_columns_too() {
    let database = Database::with(Server::Postgres, SHOP);
    let insert = "INSERT INTO orders DEFAULT VALUES";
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
        let count = db.query_row("SELECT count(*) FROM orders", [], |row| row.get(0));
        assert_eq!(count, Ok(kept));
    }
}
