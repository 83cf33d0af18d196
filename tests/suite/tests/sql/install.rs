//! Installing the functions: over the released ones, as a migration, in any `sql_mode`, and with few privileges.

use std::fs;
use std::process::Command;

use sqlx::migrate::Migrator;
use sqlx::{MySqlConnection, PgConnection};
use typed_ulid::Ulid;
use typed_ulid_tests::{Database, Server, X};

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

/// The changelog's step for a table of ULIDs that are no version 7 UUIDs.
#[test]
fn an_index_over_old_ulids_outlasts_the_upgrade_a_dump_and_a_restore_after_the_rename() {
    let rename = "ALTER FUNCTION typed_ulid_time RENAME TO typed_ulid_raw_time";
    assert!(include_str!("../../../../CHANGELOG.md").contains(rename));
    let old_ulids = |first: u32| {
        format!(
            "INSERT INTO t (id) SELECT ('0177386999dd' || left(md5(n::text), 20))::uuid FROM generate_series({first}, {first} + 499) n;"
        )
    };
    for step in [rename, ""] {
        let database = with_each_release(Server::Postgres).last().unwrap();
        let console = Console::new(&database);
        console.run(&format!(
            "CREATE TABLE t (id uuid PRIMARY KEY, made timestamptz GENERATED ALWAYS AS (typed_ulid_time(id)) STORED);
             CREATE INDEX ON t (typed_ulid_time(id));
             CREATE VIEW dated AS SELECT made, typed_ulid_time(id) AS time FROM t;
             {} {step}",
            old_ulids(0)
        ));
        console.run(functions(Server::Postgres));

        let dump = Command::new("pg_dump").arg(&database.url).output().unwrap();
        assert!(dump.status.success(), "{dump:?}");
        let restored = Database::new(Server::Postgres);
        let restore = Console::new(&restored).pipe(str::from_utf8(&dump.stdout).unwrap());
        if step.is_empty() {
            assert_fails(restore, "call typed_ulid_raw_time");
            continue;
        }
        restore.unwrap();
        for console in [console, Console::new(&restored)] {
            let count = "SELECT count(*) FROM dated WHERE time = made AND made = '2021-01-25 07:19:40.765Z'";
            assert_eq!(console.run(&format!("{}{count}", old_ulids(500))), ["1000"]);
            let strict = console.pipe("SELECT typed_ulid_time(id) FROM t");
            assert_fails(strict, "no version 7 UUID");
        }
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

    /// Runs a `GRANT` that is written for the account `shop_app` and the database `shop`.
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
fn a_grant_on_the_database_outlasts_an_upgrade() {
    for database in MYSQL_LIKE.into_iter().flat_map(with_each_release) {
        let account = Account::new(&database);
        account.grant("GRANT SELECT ON shop.* TO 'shop_app'@'%'");
        assert_fails(account.console.pipe(ROUND_TRIP), "execute command denied");

        account.grant("GRANT EXECUTE ON shop.* TO 'shop_app'@'%'");
        Console::new(&database).run(functions(database.server));
        let new_function = "SELECT typed_ulid_try_to_bin('no ID', 'ord')";
        assert_eq!(
            account.console.run(&format!("{ROUND_TRIP} {new_function}")),
            [X.to_string(), "NULL".to_owned()]
        );
    }
}

/// The manual lists this among what a fill must mind.
#[test]
#[ignore = "needs MySQL; run scripts/test.sh --mysql"]
fn an_account_that_may_only_update_is_shown_no_trigger_on_mysql() {
    Server::require_mysql();
    let database = Database::new(Server::Mysql);
    let admin = Console::new(&database);
    admin.run("CREATE TABLE t (n int); CREATE TRIGGER touch BEFORE UPDATE ON t FOR EACH ROW SET NEW.n = 1");
    let account = Account::new(&database);
    account.grant("GRANT SELECT, UPDATE ON shop.* TO 'shop_app'@'%'");
    assert_eq!(
        [&admin, &account.console].map(|console| console.run("SHOW TRIGGERS").len()),
        [1, 0]
    );
}

#[test]
fn mariadb_keeps_a_grant_on_one_function() {
    for database in with_each_release(Server::Mariadb) {
        let account = Account::new(&database);
        for function in ["to_bin", "from_bin"] {
            account.grant(&format!(
                "GRANT EXECUTE ON FUNCTION shop.typed_ulid_{function} TO 'shop_app'@'%'"
            ));
        }
        Console::new(&database).run(functions(Server::Mariadb));
        assert_eq!(account.console.run(ROUND_TRIP), [X.to_string()]);
    }
}

#[tokio::test]
async fn the_postgres_script_is_a_sqlx_migration() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("1_typed_ulid.sql"),
        functions(Server::Postgres),
    )
    .unwrap();
    let database = Database::new(Server::Postgres);
    let migrator = Migrator::new(folder.path()).await.unwrap();
    migrator
        .run(&mut database.sqlx::<PgConnection>().await)
        .await
        .unwrap();
    let round_trip = format!("SELECT typed_ulid_from_uuid(typed_ulid_to_uuid('{X}', ''), '')");
    assert_eq!(Console::new(&database).run(&round_trip), [X.to_string()]);
}

#[tokio::test]
async fn the_manuals_line_makes_the_mysql_script_a_sqlx_migration() {
    let page = include_str!("../../../../docs/sql-functions.md");
    let pipeline = page
        .lines()
        .find_map(|line| line.strip_prefix("typed-ulid sql mysql"));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("printed"), functions(Server::Mysql)).unwrap();
    let status = Command::new("sh")
        .args([
            "-c",
            &format!("mkdir migrations && cat printed{}", pipeline.unwrap()),
        ])
        .current_dir(&folder)
        .status();
    assert!(status.unwrap().success());

    let migrator = Migrator::new(folder.path().join("migrations"))
        .await
        .unwrap();
    for server in MYSQL_LIKE {
        for database in with_each_release(server).chain([Database::new(server)]) {
            migrator
                .run(&mut database.sqlx::<MySqlConnection>().await)
                .await
                .unwrap();
            let refusal = format!("SELECT typed_ulid_try_to_bin('ord-_{X}', 'ord-')");
            assert_eq!(
                Console::new(&database).run(&format!("{ROUND_TRIP} {refusal}")),
                [X.to_string(), "NULL".to_owned()]
            );
        }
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
