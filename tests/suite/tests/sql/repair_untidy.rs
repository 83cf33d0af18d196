//! The find and the repair on a schema that is not the manual's, and beside other sessions.

use std::thread;
use std::time::Duration;

use sqlx::{MySqlConnection, PgConnection, query_scalar, raw_sql};
use typed_ulid::Ulid;
use typed_ulid_tests::{Database, Server};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, SERVERS, assert_fails};
use crate::repair_tables::{find_recipe, repair_recipe};
use crate::untidy::{REFERRING, as_migration, picture, untidy_shop};

const HEALTHY: &str = "cus_01EWW6K6EXQDX5JV0E9CAHPXG0";
/// Two customers and an orphan, as they are stored and as they should be.
const WRONG: [&str; 3] = [
    "01EWW6K6EXQDX5JV0E9CAHPXG1",
    "cus_01eww6k6exqdx5jv0e9cahpxg2",
    "01EWW6K6EXQDX5JV0E9CAHPXG3",
];
const RIGHT: [&str; 3] = [
    "cus_01EWW6K6EXQDX5JV0E9CAHPXG1",
    "cus_01EWW6K6EXQDX5JV0E9CAHPXG2",
    "cus_01EWW6K6EXQDX5JV0E9CAHPXG3",
];

fn shop(server: Server, [a, b, orphan]: [&str; 3]) -> Database {
    let rows = format!(
        "INSERT INTO customers (id, referrer) VALUES ('{a}', '{a}'), ('{b}', '{a}'), ('{HEALTHY}', '{b}');
         INSERT INTO orders (id, customer_id, gift_for) VALUES (1, '{a}', '{b}'), (2, '{HEALTHY}', '{a}'),
             (3, '{b}', NULL), (4, '{HEALTHY}', '{HEALTHY}'), (5, '{orphan}', NULL), (6, NULL, NULL)"
    );
    untidy_shop(server, server.column("text"), "", &rows)
}

/// The repair, with its list of columns changed and nothing else.
fn repair_of(server: Server, referring: &[(&str, &str)]) -> String {
    let entry = |(table, column): &(&str, &str)| match server {
        Server::Postgres => format!(", ('{table}', '{column}')"),
        _ => format!(",{table}.{column}"),
    };
    let (recipe, printed) = (repair_recipe(server), entry(&REFERRING[0]));
    assert_eq!(recipe.matches(&printed).count(), 1);
    recipe.replace(&printed, &referring.iter().map(entry).collect::<String>())
}

/// On PostgreSQL, the orphan's `NOT VALID` key refuses any change to its value.
fn found(server: Server) -> Database {
    let database = shop(server, WRONG);
    let console = Console::new(&database);
    assert_eq!(console.run(find_recipe(server)).len(), 3);
    console.run(&format!(
        "DELETE FROM typed_ulid_repairs WHERE old_id = '{}'",
        WRONG[2]
    ));
    database
}

fn repaired(server: Server) -> Vec<String> {
    picture(&shop(server, [RIGHT[0], RIGHT[1], WRONG[2]]))
}

#[test]
fn only_the_listed_values_change() {
    for server in SERVERS {
        let database = found(server);
        let repair = format!("{}{}", as_migration(server), repair_of(server, &REFERRING));
        for _ in 0..2 {
            Console::new(&database).paste(&repair).unwrap();
            assert_eq!(picture(&database), repaired(server), "{server:?}");
        }
    }
}

#[test]
fn any_one_column_that_was_left_out_stops_the_repair() {
    for server in SERVERS {
        let database = found(server);
        let before = picture(&database);
        for left_out in 0..REFERRING.len() {
            let mut referring = REFERRING.to_vec();
            referring.remove(left_out);
            let result = Console::new(&database).paste(&repair_of(server, &referring));
            assert_fails(result, "a column that is not updated");
            assert_eq!(picture(&database), before, "{server:?}");
        }
    }
}

#[test]
fn a_misspelt_column_stops_the_repair() {
    for server in SERVERS {
        let database = found(server);
        let before = picture(&database);
        let referring = [&REFERRING[..], &[("orders", "misspelt")]].concat();
        assert_fails(
            Console::new(&database).paste(&repair_of(server, &referring)),
            "misspelt",
        );
        assert_eq!(picture(&database), before, "{server:?}");
    }
}

#[test]
fn an_orphan_stops_the_postgres_repair_and_is_repaired_elsewhere() {
    for server in SERVERS {
        let database = shop(server, WRONG);
        let repair = format!("{}{}", find_recipe(server), repair_of(server, &REFERRING));
        let result = Console::new(&database).paste(&repair);
        if server == Server::Postgres {
            assert_fails(result, "violates foreign key");
            assert_eq!(picture(&database), picture(&shop(server, WRONG)));
        } else {
            result.unwrap();
            assert_eq!(picture(&database), picture(&shop(server, RIGHT)));
        }
    }
}

#[test]
pub fn a_second_find_keeps_the_record_of_the_old_values() {
    for server in SERVERS {
        let database = found(server);
        let console = Console::new(&database);
        console.run(&repair_of(server, &REFERRING));
        assert_fails(console.paste(find_recipe(server)), "already exists");
        let record = console.run("SELECT old_id, new_id FROM typed_ulid_repairs ORDER BY new_id");
        assert_eq!(
            record,
            [0, 1].map(|row| format!("{}\t{}", WRONG[row], RIGHT[row]))
        );

        console.run("ALTER TABLE typed_ulid_repairs RENAME TO first_repairs");
        assert_eq!(console.run(find_recipe(server)).len(), 1);
    }
}

#[test]
fn a_postgres_trigger_fires_under_any_other_name() {
    let database = found(Server::Postgres);
    let console = Console::new(&database);
    console.run(&repair_of(Server::Postgres, &REFERRING));
    let touched = "SELECT id FROM orders WHERE updated_at <> '2021-02-03 04:05:06' ORDER BY id";
    assert_eq!(console.run(touched), ["1", "2", "3"]);
}

#[tokio::test]
async fn the_find_asks_for_no_row_lock() {
    for server in MYSQL_LIKE {
        let database = shop(server, WRONG);
        let writer = &mut database.sqlx::<MySqlConnection>().await;
        // An `UPDATE` would not lock the indexes, which are all that the find reads.
        let lock_all = "BEGIN; DELETE FROM orders";
        raw_sql(lock_all).execute(&mut *writer).await.unwrap();
        let find = format!("SET innodb_lock_wait_timeout = 1;{}", find_recipe(server));
        assert_eq!(Console::new(&database).run(&find).len(), 3);
    }
}

#[test]
fn a_repair_that_has_not_yet_committed_locks_only_the_rows_that_it_changed() {
    for server in MYSQL_LIKE {
        let database = found(server);
        let client = Console::new(&database).command.join(" ");
        // The procedure leaves its transaction open, and the client starts a second session.
        let write = format!(
            "SET innodb_lock_wait_timeout = 1; UPDATE orders SET note = 'new' WHERE id = 4; \
             INSERT INTO customers (id) VALUES ('cus_{}'); SELECT 'written'",
            Ulid::MAX
        );
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, write).unwrap();
        let repair = repair_of(server, &REFERRING)
            .replace("    COMMIT;\n", "")
            .replace(
                "\nROLLBACK;",
                &format!("\nsystem {client} <{}\nROLLBACK;", file.path().display()),
            );
        assert_eq!(Console::new(&database).run(&repair), ["written"]);
    }
}

#[tokio::test]
async fn a_row_that_commits_while_the_postgres_repair_waits_is_repaired_too() {
    let database = found(Server::Postgres);
    let [writer, watcher]: [&mut PgConnection; 2] =
        [&mut database.sqlx().await, &mut database.sqlx().await];
    let insert = format!(
        "BEGIN; INSERT INTO orders (id, gift_for) VALUES (7, '{}')",
        WRONG[1]
    );
    raw_sql(database.sql(&insert))
        .execute(&mut *writer)
        .await
        .unwrap();

    // Building the index would wait for the writer first.
    let repair = repair_of(Server::Postgres, &REFERRING);
    let lines: Vec<&str> = repair
        .lines()
        .filter(|line| !line.contains("CONCURRENTLY"))
        .collect();
    let (console, repair) = (Console::new(&database), lines.join("\n"));
    let repairing = thread::spawn(move || console.run(&repair));
    let waiting = "SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'transactionid'";
    while !repairing.is_finished()
        && !query_scalar::<_, bool>(waiting)
            .fetch_one(&mut *watcher)
            .await
            .unwrap()
    {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    raw_sql("COMMIT").execute(writer).await.unwrap();
    repairing.join().unwrap();
    assert_eq!(
        Console::new(&database).run("SELECT gift_for FROM orders WHERE id = 7"),
        [RIGHT[1]]
    );
}
