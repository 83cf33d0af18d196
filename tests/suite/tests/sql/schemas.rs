//! The tables that the manual creates.

use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{SERVERS, assert_fails, key, shop_tables};

#[test]
fn the_shop_tables_have_a_working_foreign_key() {
    for server in SERVERS {
        let database = Database::with(server, shop_tables(server));
        let id = key(server, X);
        let order = format!("INSERT INTO orders VALUES ({id}, {id})");
        assert_fails(database.try_run(&order), "foreign key");
        database.run(&format!("INSERT INTO customers VALUES ({id}); {order}"));
    }
}

#[test]
fn the_domain_is_the_type_of_its_column() {
    let database = Database::with(Server::Postgres, sql_in_manual("A domain for each ID type"));
    let insert = format!(
        "INSERT INTO orders VALUES ({}) RETURNING pg_typeof(id)",
        key(Server::Postgres, X)
    );
    assert_eq!(Console::new(&database).run(&insert), ["order_id"]);
}
