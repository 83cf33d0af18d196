//! Each of the manual's SQL fills, pasted on a table with an ordinary trigger for `updated_at`.

use typed_ulid_tests::{Database, Server, X, sql_blocks_in_manual, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{assert_fails, with_functions};
use crate::untidy::{WITHOUT_TRIGGERS, trigger_check};

/// The table that each fill changes, the column that it fills, and the fill's title.
const FILLS: [(&str, &str, &str); 3] = [
    (
        "customers",
        "public_id",
        "PostgreSQL: fill the column from text",
    ),
    ("orders", "customer_public_id", "PostgreSQL: copy the IDs"),
    ("events", "subject_id", "PostgreSQL: give each UUID"),
];

/// A database in which `table` has one row to fill, and the manual's functions exist.
fn shop_for(table: &str, partitioning: &str) -> Database {
    let old = "updated_at date DEFAULT '2021-02-03'";
    let tables = match table {
        "customers" => format!(
            "CREATE TABLE customers (id text, public_id uuid, {old}) {partitioning};
             INSERT INTO customers VALUES ('cus_{X}')"
        ),
        "orders" => format!(
            "CREATE TABLE customers AS SELECT 1 AS id, gen_random_uuid() AS public_id;
             CREATE TABLE orders (id int, customer_id int, customer_public_id uuid, {old});
             INSERT INTO orders VALUES (1, 1)"
        ),
        _ => format!(
            "CREATE TABLE customers (id uuid); CREATE TABLE orders (id uuid);
             CREATE TABLE events (subject text, subject_id text, {old});
             INSERT INTO events VALUES ('cus_{X}')"
        ),
    };
    let database = with_functions(Server::Postgres);
    Console::new(&database).run(&format!(
        "{tables};
         CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.updated_at = now(); RETURN NEW; END';\n{}{}",
        trigger_check(Server::Postgres),
        if table == "customers" { sql_in_manual("PostgreSQL: list IDs in another form") } else { "" }
    ));
    database
}

fn touch(event: &str, table: &str) -> String {
    format!("CREATE TRIGGER touch BEFORE {event} ON {table} FOR EACH ROW EXECUTE FUNCTION touch();")
}

#[test]
fn every_fill_stops_at_a_trigger_and_both_ways_on_change_no_other_column() {
    let updates = sql_blocks_in_manual().filter(|block| block.contains("\nUPDATE "));
    assert_eq!(updates.count(), FILLS.len());
    for (table, column, title) in FILLS {
        let as_superuser = [format!("{WITHOUT_TRIGGERS};"), String::new()];
        let as_owner = [
            format!("BEGIN; ALTER TABLE {table} DISABLE TRIGGER touch;"),
            format!("ALTER TABLE {table} ENABLE TRIGGER touch; COMMIT"),
        ];
        for [before, after] in [as_superuser, as_owner] {
            let (database, fill) = (shop_for(table, ""), sql_in_manual(title));
            let console = Console::new(&database);
            let row = || {
                console.run(&format!(
                    "SELECT {column} IS NOT NULL, updated_at FROM {table}"
                ))
            };
            console.run(&touch("UPDATE", table));

            let error = console.paste(fill).unwrap_err();
            assert!(
                error.contains(&format!(
                    "trigger touch could change other columns of {table}"
                )),
                "{error}"
            );
            assert!(error.contains(WITHOUT_TRIGGERS));
            assert_eq!(row(), ["f\t2021-02-03"]);

            console.run(&format!("{before}\n{fill}{after}"));
            assert_eq!(row(), ["t\t2021-02-03"]);
        }
    }
}

#[test]
fn a_trigger_on_a_partition_or_one_that_always_fires_stops_the_fill_too() {
    let fill = sql_in_manual(FILLS[0].2);
    let database = shop_for(
        "customers",
        "PARTITION BY LIST (id); CREATE TABLE rest PARTITION OF customers DEFAULT",
    );
    let console = Console::new(&database);
    console.run(&touch("UPDATE", "rest"));
    assert_fails(console.paste(fill), "trigger touch");
    for mode in ["ALWAYS", "REPLICA"] {
        console.run(&format!("ALTER TABLE rest ENABLE {mode} TRIGGER touch"));
        assert_fails(
            console.paste(&format!("{WITHOUT_TRIGGERS};\n{fill}")),
            "trigger touch",
        );
    }
}

#[test]
fn a_foreign_key_or_a_trigger_for_inserts_does_not_stop_it() {
    let database = shop_for("customers", "");
    let console = Console::new(&database);
    console.run(&format!(
        "ALTER TABLE customers ADD UNIQUE (id); CREATE TABLE notes (customer text REFERENCES customers (id)); {}",
        touch("INSERT", "customers")
    ));
    console.run(sql_in_manual(FILLS[0].2));
    assert_eq!(console.run("SELECT count(public_id) FROM customers"), ["1"]);
}
