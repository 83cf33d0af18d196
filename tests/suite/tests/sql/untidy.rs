//! A schema with all that a recipe could harm, and a picture of it to compare before and after.

use regex::Regex;
use typed_ulid_tests::{Database, Server, sql_in_manual};

use crate::console::Console;
use crate::fixtures::with_functions;

/// Every column that refers to `customers.id`.
pub const REFERRING: [(&str, &str); 3] = [
    ("orders", "customer_id"),
    ("orders", "gift_for"),
    ("customers", "referrer"),
];

/// The way on that the manual's check for triggers names.
pub const WITHOUT_TRIGGERS: &str = "SET session_replication_role = replica";

pub fn as_migration(server: Server) -> String {
    match server {
        Server::Postgres => format!("{WITHOUT_TRIGGERS};"),
        Server::Sqlite => String::new(),
        Server::Mysql | Server::Mariadb => "SET @is_filling = TRUE;".into(),
    }
}

/// A fill of the manual, which is for PostgreSQL, changed for `server` as the manual's prose says.
pub fn adapted(fill: &str, server: Server) -> String {
    let check = Regex::new(r" AND has_no_trigger\('\w+'\)").unwrap();
    match server {
        Server::Postgres => fill.to_owned(),
        Server::Sqlite => check.replace(fill, "").into_owned(),
        Server::Mysql | Server::Mariadb => check
            .replace(fill, "")
            .replace(" SET ", " SET updated_at = updated_at, "),
    }
}

/// `rows` may hold orphans. The first foreign key of `orders` is to another table, `updated_at`
/// changes by itself, and only MySQL and MariaDB, which insist, index the referring columns.
pub fn untidy_shop(server: Server, key: &str, numbering: &str, rows: &str) -> Database {
    let (time, automatic) = match server {
        Server::Postgres => ("timestamptz", ""),
        Server::Sqlite => ("TEXT", ""),
        Server::Mysql | Server::Mariadb => ("DATETIME(3)", "ON UPDATE CURRENT_TIMESTAMP(3)"),
    };
    let updated_at = format!("updated_at {time} DEFAULT '2021-02-03 04:05:06' {automatic}");
    let tables = format!(
        "CREATE TABLE shops (id integer PRIMARY KEY);
         CREATE TABLE customers (id {key} PRIMARY KEY {numbering}, referrer {key}, created_at {time},
             note varchar(9) DEFAULT 'kept', {updated_at},
             FOREIGN KEY (referrer) REFERENCES customers (id) ON UPDATE SET NULL);
         CREATE TABLE orders (id integer PRIMARY KEY, shop_id integer DEFAULT 1, customer_id {key}, gift_for {key},
             note varchar(9) DEFAULT 'kept', {updated_at},
             FOREIGN KEY (shop_id) REFERENCES shops (id),
             FOREIGN KEY (gift_for) REFERENCES customers (id) ON UPDATE SET NULL"
    );
    let last_key = "FOREIGN KEY (customer_id) REFERENCES customers (id) ON DELETE CASCADE";
    let rows = format!("INSERT INTO shops VALUES (1); {rows}");
    let triggers = |trigger: &str| {
        ["customers", "orders"]
            .map(|table| trigger.replace("TABLE", table))
            .concat()
    };
    let sql = match server {
        Server::Postgres => format!(
            "CREATE EXTENSION citext; {tables}); {rows}; ALTER TABLE orders ADD {last_key} NOT VALID;
             CREATE FUNCTION touch() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.updated_at = now(); RETURN NEW; END'; {}",
            triggers("CREATE TRIGGER touch BEFORE UPDATE ON TABLE FOR EACH ROW EXECUTE FUNCTION touch();")
        ),
        Server::Sqlite => format!(
            "PRAGMA foreign_keys = OFF; {tables}, {last_key}); {rows}; {}",
            triggers("CREATE TRIGGER touch_TABLE AFTER UPDATE OF note ON TABLE
                      BEGIN UPDATE TABLE SET updated_at = datetime() WHERE id = NEW.id; END;")
        ),
        Server::Mysql | Server::Mariadb => {
            let touch = triggers("CREATE TRIGGER touch_TABLE BEFORE UPDATE ON TABLE FOR EACH ROW
                                  SET NEW.updated_at = IF(@is_filling, NEW.updated_at, NOW());");
            format!("SET foreign_key_checks = 0; {tables}, {last_key}); {rows}; {touch}")
        }
    };
    let database = match server {
        Server::Sqlite => Database::new(server),
        _ => with_functions(server),
    };
    database.run(&sql);
    database
}

/// The manual's way to add `customers.public_id`.
pub fn add_column(server: Server) -> &'static str {
    match server {
        Server::Postgres => sql_in_manual("PostgreSQL: add a column"),
        Server::Mysql | Server::Mariadb => sql_in_manual("MySQL, MariaDB: add a column"),
        Server::Sqlite => "ALTER TABLE customers ADD public_id BLOB;",
    }
}

/// The manual's function that each fill calls, where it has one.
pub fn trigger_check(server: Server) -> &'static str {
    match server {
        Server::Postgres => sql_in_manual("PostgreSQL: stop at a trigger"),
        _ => "",
    }
}

/// The rows and the definitions, without the columns that the recipes add.
pub fn picture(database: &Database) -> Vec<String> {
    let definitions = match database.server {
        Server::Postgres => {
            "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid::regclass::text IN ('customers', 'orders');
             SELECT indexdef FROM pg_indexes WHERE tablename IN ('customers', 'orders');
             SELECT pg_get_triggerdef(oid), tgenabled FROM pg_trigger WHERE NOT tgisinternal;
             SELECT table_name, column_name, data_type, is_nullable, column_default, is_identity
             FROM information_schema.columns WHERE table_name IN ('customers', 'orders');"
        }
        Server::Sqlite => {
            "SELECT name, iif(type IN ('index', 'trigger'), sql, '') FROM sqlite_master;
             SELECT * FROM sqlite_sequence;
             PRAGMA table_info(customers); PRAGMA foreign_key_list(customers);
             PRAGMA table_info(orders); PRAGMA foreign_key_list(orders);"
        }
        Server::Mysql | Server::Mariadb => "SHOW CREATE TABLE customers; SHOW CREATE TABLE orders;",
    };
    let output = Console::new(database).run(&format!(
        "{definitions}
         SELECT 'customer', id, referrer, created_at, note, updated_at FROM customers;
         SELECT 'order', id, shop_id, customer_id, gift_for, note, updated_at FROM orders;"
    ));
    // `mariadb` escapes the line feeds of a table's definition.
    let lines = output.iter().flat_map(|row| row.split("\\n"));
    let mut lines: Vec<String> = lines
        .filter(|line| !line.contains("public_id"))
        .map(String::from)
        .collect();
    lines.sort();
    lines
}
