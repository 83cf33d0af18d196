//! Installing the functions: over the released ones, in any `sql_mode`, and with few privileges.

use typed_ulid::Ulid;
use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, assert_fails, functions, with_each_release};

const ROUND_TRIP: &str =
    "SELECT typed_ulid_from_bin(typed_ulid_to_bin('01EWW6K6EXQDX5JV0E9CAHPXG5', X''), X'');";

#[test]
fn a_postgres_upgrade_keeps_indexes_and_defaults() {
    for database in with_each_release(Server::Postgres) {
        let console = Console::new(&database);
        console.run(&format!(
        "CREATE TABLE t (id uuid DEFAULT typed_ulid_generate(), id_text text);
         CREATE UNIQUE INDEX by_key ON t (typed_ulid_to_uuid(id_text, 'ord'));
         CREATE INDEX ON t (typed_ulid_from_uuid(id, 'ord'), typed_ulid_time(id), typed_ulid_min_at(typed_ulid_time(id)));
         INSERT INTO t (id_text) VALUES ('ord_{X}')"
    ));
        console.run(functions(Server::Postgres));

        let same_key = format!("INSERT INTO t (id_text) VALUES (lower('ord_{X}'))");
        assert_fails(console.pipe(&same_key), "by_key");
        let insert = format!(
            "INSERT INTO t (id_text) VALUES ('ord_{}'); SELECT count(DISTINCT id) FROM t",
            Ulid::MAX
        );
        assert_eq!(console.run(&insert), ["2"]);
    }
}

#[test]
fn the_script_sets_its_own_sql_mode_and_restores_the_installers() {
    let portable = [
        "",
        "ANSI",
        "TRADITIONAL",
        "NO_BACKSLASH_ESCAPES",
        "PAD_CHAR_TO_FULL_LENGTH",
    ];
    let modes = portable
        .into_iter()
        .flat_map(|mode| MYSQL_LIKE.map(|server| (server, mode)));
    for (server, mode) in
        modes.chain(["EMPTY_STRING_IS_NULL", "ORACLE"].map(|mode| (Server::Mariadb, mode)))
    {
        let rows = Console::new(&Database::new(server)).run(&format!(
            "SET sql_mode = '{mode}'; SELECT @@sql_mode;\n{}\nSELECT @@sql_mode; {ROUND_TRIP}",
            functions(server)
        ));
        assert_eq!(
            rows,
            [rows[0].clone(), rows[0].clone(), X.to_string()],
            "{mode}"
        );
    }
}

/// An account on a MySQL-like server, dropped with this value.
struct Account<'a> {
    database: &'a Database,
    name: String,
    console: Console,
}

impl<'a> Account<'a> {
    fn new(database: &'a Database) -> Self {
        let (name, password) = (Ulid::generate().to_string(), Ulid::generate().to_string());
        database.run(&format!(
            "CREATE USER '{name}'@'%' IDENTIFIED BY '{password}'"
        ));
        let console = Console::new(database).logged_in_as(&name, &password);
        Self {
            database,
            name,
            console,
        }
    }

    /// Runs a `GRANT` that is written for the manual's account and database.
    fn grant(&self, sql: &str) {
        let admin = Console::new(self.database);
        let database = &admin.run("SELECT DATABASE()")[0];
        admin.run(
            &sql.replace("shop_app", &self.name)
                .replace("shop.", &format!("{database}.")),
        );
    }
}

impl Drop for Account<'_> {
    fn drop(&mut self) {
        self.database.run(&format!("DROP USER '{}'@'%'", self.name));
    }
}

#[test]
pub fn the_manuals_grant_outlasts_an_upgrade() {
    for database in MYSQL_LIKE.into_iter().flat_map(with_each_release) {
        let account = Account::new(&database);
        account.grant("GRANT SELECT ON shop.* TO 'shop_app'@'%'");
        assert_fails(account.console.pipe(ROUND_TRIP), "execute command denied");

        account.grant(sql_in_manual("MySQL, MariaDB: let an account call"));
        Console::new(&database).run(functions(database.server));
        let new_function = "SELECT typed_ulid_try_to_bin('no ID', 'ord')";
        assert_eq!(
            account.console.run(&format!("{ROUND_TRIP} {new_function}")),
            [X.to_string(), "NULL".to_owned()]
        );
    }
}

#[test]
fn an_owner_whom_the_binary_log_stops_loses_no_function() {
    for database in MYSQL_LIKE.into_iter().flat_map(with_each_release) {
        let owner = Account::new(&database);
        owner.grant("GRANT ALL ON shop.* TO 'shop_app'@'%'");
        let needs_super = owner
            .console
            .run("SELECT @@log_bin AND NOT @@log_bin_trust_function_creators");
        assert_eq!(
            needs_super,
            ["1"],
            "this test needs the settings of scripts/with-servers.sh"
        );

        assert_fails(owner.console.pipe(functions(database.server)), "ERROR 1419");
        assert_eq!(owner.console.run(ROUND_TRIP), [X.to_string()]);
    }
}
