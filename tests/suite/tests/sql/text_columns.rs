//! The manual's recipes that list the odd values of a text column, and fill a new one from it.

use typed_ulid::{Encoding, Ulid};
use typed_ulid_tests::{Database, Server, X, samples, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, SERVERS, assert_fails, key};
use crate::untidy::{adapted, add_column, as_migration, picture, trigger_check, untidy_shop};

/// A stored text, and the ID that it certainly is.
type Row = (String, Option<Ulid>);

const UNCERTAIN: [&str; 16] = [
    "O1773869-99dd-bb7a-596c-0e4b151b7605",
    "01773869-99dd-bb7a-596c-0e4b151b76",
    "0177386999ddbb7a596c0e4b151b76O5",
    "cus_0177386999ddbb7a596c0e4b151b76",
    "cus_0177386999ddbb7a596c0e4b151b760500",
    "cus_O1EWW6K6EXQDX5JV0E9CAHPXG5",
    "cus_81EWW6K6EXQDX5JV0E9CAHPXG5",
    "ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
    "ord-01EWW6K6EXQDX5JV0E9CAHPXG5",
    "cus_cus_01EWW6K6EXQDX5JV0E9CAHPXG5",
    // Hex that was cut short is valid base32.
    "0177386999ddbb7a596c0e4b15",
    "0177386999DDBB7A596C0E4B16",
    "cus_0177386999DDBB7A596C0E4B17",
    "0x0177386999ddbb7a596c0E4b",
    "cus_02lTWS4gyBls26RavQj9sr",
    "",
];

/// The right text and every other spelling, each of another ID, and then the uncertain values.
fn mixed_rows() -> Vec<Row> {
    let mut ids = samples(100).into_iter().rev();
    let mut rows = Vec::new();
    for encoding in [Encoding::Base32, Encoding::Uuid, Encoding::Hex] {
        for (before, after) in [
            ("cus_", ""),
            ("", ""),
            ("CUS_", ""),
            ("cus-", ""),
            ("cus:", ""),
            (" cus_", ""),
            (" ", ""),
            ("cus_", " "),
            ("cus_", "\r\n"),
        ] {
            for case in [str::to_uppercase, str::to_lowercase] {
                let id = ids.next().unwrap();
                rows.push((
                    format!("{before}{}{after}", case(&id.encode(encoding))),
                    Some(id),
                ));
            }
        }
    }
    rows.extend(UNCERTAIN.map(|text| (text.to_owned(), None)));
    rows
}

/// Each customer has an order, and refers to itself.
fn shop(server: Server, column: &str, rows: &[Row]) -> Database {
    let inserts = rows.iter().enumerate().map(|(n, (text, _))| {
        format!(
            "INSERT INTO customers (id, referrer) VALUES ('{text}', '{text}');
             INSERT INTO orders (id, customer_id, gift_for) VALUES ({n}, '{text}', '{text}')"
        )
    });
    untidy_shop(server, column, "", &inserts.collect::<Vec<_>>().join(";"))
}

fn listing(server: Server) -> &'static str {
    sql_in_manual(match server {
        Server::Postgres => "PostgreSQL: list IDs in another form",
        _ => "MySQL, MariaDB: list IDs in another form",
    })
}

fn filling(server: Server) -> String {
    format!(
        "{}{}{}{}",
        as_migration(server),
        add_column(server),
        trigger_check(server),
        adapted(
            sql_in_manual("PostgreSQL: fill the column from text"),
            server
        )
    )
}

/// Expects each row that is not its ID's own text, with that text or `NULL` beside it.
#[track_caller]
fn assert_lists_the_odd_rows(lines: &[String], rows: &[Row]) {
    // A value with a line feed takes two lines, and only one has the tab.
    let mut listed: Vec<&str> = lines
        .iter()
        .filter_map(|line| Some(line.split_once('\t')?.1.trim_start_matches("NULL")))
        .collect();
    let mut expected: Vec<String> = rows
        .iter()
        .filter_map(|(text, id)| match id.map(|id| format!("cus_{id}")) {
            Some(right) if right == *text => None,
            right => Some(right.unwrap_or_default()),
        })
        .collect();
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected);
}

#[track_caller]
fn assert_filled(database: &Database, rows: &[Row], literal: impl Fn(Ulid) -> String) {
    let lookups = rows.iter().enumerate().map(|(n, (_, id))| {
        let test = id.map_or("IS NULL".to_owned(), |id| format!("= {}", literal(id)));
        format!("SELECT o.id FROM orders o JOIN customers c ON c.id = o.customer_id WHERE o.id = {n} AND public_id {test};")
    });
    let found = Console::new(database).run(&lookups.collect::<String>());
    let all: Vec<String> = (0..rows.len()).map(|n| n.to_string()).collect();
    assert_eq!(found, all, "{:?}", database.server);
}

#[test]
pub fn every_spelling_gets_its_key_and_nothing_else_changes() {
    let rows = mixed_rows();
    for server in SERVERS {
        let other_columns: &[&str] = match server {
            Server::Postgres => &["citext", r#"varchar(90) COLLATE "POSIX""#],
            _ => &[
                "VARCHAR(90) CHARSET utf8mb4 COLLATE utf8mb4_general_ci",
                "VARCHAR(90) CHARSET latin1",
                "VARBINARY(90)",
            ],
        };
        for column in [&[server.column("text")], other_columns].concat() {
            let database = shop(server, column, &rows);
            let (before, console) = (picture(&database), Console::new(&database));
            assert_lists_the_odd_rows(&console.run(listing(server)), &rows);
            console.run(&filling(server));
            // A second run is refused in part, and changes nothing.
            assert!(
                console
                    .paste(&format!("{}{}", listing(server), filling(server)))
                    .is_err()
            );
            assert_filled(&database, &rows, |id| key(server, id));
            assert_eq!(
                console.run(sql_in_manual("Index the IDs")).len(),
                UNCERTAIN.len()
            );
            assert_eq!(picture(&database), before, "{server:?} {column}");
        }
    }
}

#[test]
fn a_text_column_can_hold_the_right_values_instead() {
    let rows = mixed_rows();
    for server in SERVERS {
        let database = shop(server, server.column("text"), &rows);
        let (_, select) = listing(server).split_once("\nSELECT id, ").unwrap();
        let (right_id, _) = select.split_once(" AS right_id").unwrap();
        let filling = filling(server)
            .replace(server.column("native"), server.column("text"))
            .replace("customer_key(id)", right_id);
        Console::new(&database).run(&format!("{}{filling}", listing(server)));
        assert_filled(&database, &rows, |id| format!("'cus_{id}'"));
    }
}

#[test]
fn no_sql_mode_turns_an_uncertain_value_into_a_key() {
    let rows = mixed_rows();
    for server in MYSQL_LIKE {
        for mode in ["", "ANSI", "TRADITIONAL", "NO_BACKSLASH_ESCAPES"] {
            let database = shop(server, server.column("text"), &rows);
            let script = format!(
                "SET sql_mode = '{mode}';\n{}{}",
                listing(server),
                filling(server)
            );
            assert_lists_the_odd_rows(&Console::new(&database).run(&script), &rows);
            assert_filled(&database, &rows, |id| key(server, id));
        }
    }
}

#[test]
fn two_rows_for_one_id_stop_the_index() {
    let rows = [format!("cus_{X}"), X.to_string()].map(|text| (text, Some(X)));
    for server in SERVERS {
        let database = shop(server, server.column("text"), &rows);
        let console = Console::new(&database);
        console.run(&format!("{}{}", listing(server), filling(server)));
        assert_fails(
            console.pipe(sql_in_manual("Index the IDs")),
            "customers_public_id",
        );
    }
}
