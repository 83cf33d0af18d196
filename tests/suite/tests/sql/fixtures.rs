//! The ID types, servers and databases that these tests share.

use std::fmt::{Debug, Display};

use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Database, Server, samples, sql_in_manual};

use crate::console::Console;

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde, sqlx)]
pub struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde, sqlx)]
pub struct CustomerId(Ulid);

pub const SERVERS: [Server; 3] = [Server::Postgres, Server::Mysql, Server::Mariadb];
pub const EVERY_DATABASE: [Server; 4] = [
    Server::Postgres,
    Server::Mysql,
    Server::Mariadb,
    Server::Sqlite,
];
pub const MYSQL_LIKE: [Server; 2] = [Server::Mysql, Server::Mariadb];

/// What `typed-ulid sql` prints.
pub fn functions(server: Server) -> &'static str {
    match server {
        Server::Postgres => include_str!("../../../../ulid-cli/sql/postgres.sql"),
        _ => include_str!("../../../../ulid-cli/sql/mysql.sql"),
    }
}

/// What it printed in each release, oldest first.
fn released_functions(server: Server) -> [&'static str; 4] {
    match server {
        Server::Postgres => [
            include_str!("../../../golden/sql-47ddeda/postgres.sql"),
            include_str!("../../../golden/sql-24dd3fc/postgres.sql"),
            include_str!("../../../golden/sql-213608e/postgres.sql"),
            include_str!("../../../golden/sql-4780776/postgres.sql"),
        ],
        _ => [
            include_str!("../../../golden/sql-47ddeda/mysql.sql"),
            include_str!("../../../golden/sql-24dd3fc/mysql.sql"),
            include_str!("../../../golden/sql-213608e/mysql.sql"),
            include_str!("../../../golden/sql-4780776/mysql.sql"),
        ],
    }
}

/// A database for each release, with the functions that it installed.
pub fn with_each_release(server: Server) -> impl Iterator<Item = Database> {
    let scripts = released_functions(server).into_iter();
    scripts.map(move |script| with_script(server, script))
}

pub fn with_script(server: Server, script: &str) -> Database {
    let database = Database::new(server);
    Console::new(&database).run(script);
    database
}

pub fn with_functions(server: Server) -> Database {
    with_script(server, functions(server))
}

/// The manual's `customers` and `orders`.
pub fn shop_tables(server: Server) -> &'static str {
    match server {
        Server::Postgres => sql_in_manual("PostgreSQL\n"),
        Server::Mysql | Server::Mariadb => sql_in_manual("MySQL and MariaDB\n"),
        Server::Sqlite => sql_in_manual("SQLite\n"),
    }
}

/// The functions and the manual's tables.
pub fn shop(server: Server) -> Database {
    let database = with_functions(server);
    database.run(shop_tables(server));
    database
}

/// A SQL literal for a `native` ID.
pub fn key(server: Server, id: Ulid) -> String {
    let mark = if server == Server::Postgres { "" } else { "X" };
    format!("{mark}'{:032x}'", id.to_u128())
}

/// The statement that puts a session in UTC, whatever the server's own zone.
pub fn in_utc(server: Server) -> &'static str {
    match server {
        Server::Postgres => "SET TimeZone = 'UTC';",
        _ => "SET time_zone = '+00:00';",
    }
}

pub fn ids() -> Vec<OrderId> {
    samples(10_000)
        .into_iter()
        .map(OrderId::from_ulid)
        .collect()
}

#[track_caller]
pub fn assert_fails<T: Debug>(result: Result<T, impl Display>, words: &str) {
    let message = result.map_err(|error| error.to_string()).unwrap_err();
    assert!(message.contains(words), "{message}");
}
