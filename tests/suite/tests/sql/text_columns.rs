//! The manual's recipe that lists the odd values of a text column, and converts each.

use typed_ulid::{Encoding, Ulid};
use typed_ulid_tests::{Database, Server, samples, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, SERVERS, key, with_functions};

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

fn customers(server: Server, column: &str, rows: &[Row]) -> Database {
    let database = with_functions(server);
    if column == "citext" {
        database.run("CREATE EXTENSION citext");
    }
    let values = rows.iter().enumerate();
    let values = Vec::from_iter(values.map(|(n, (text, _))| format!("({n}, '{text}')")));
    database.run(&format!(
        "CREATE TABLE customers (n int, id {column}); INSERT INTO customers VALUES {}",
        values.join(",")
    ));
    database
}

fn listing(server: Server) -> &'static str {
    sql_in_manual(match server {
        Server::Postgres => "PostgreSQL: list IDs in another form",
        _ => "MySQL, MariaDB: list IDs in another form",
    })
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

/// Runs the recipe after `setting`, and checks its list and the key that it gives each row.
#[track_caller]
fn check(server: Server, column: &str, setting: &str) {
    let rows = mixed_rows();
    let database = customers(server, column, &rows);
    let console = Console::new(&database);
    let listed = console.run(&format!("{setting}\n{}", listing(server)));
    assert_lists_the_odd_rows(&listed, &rows);

    let lookups = rows.iter().enumerate().map(|(n, (_, id))| {
        let test = id.map_or("IS NULL".to_owned(), |id| format!("= {}", key(server, id)));
        format!("SELECT n FROM customers WHERE n = {n} AND customer_key(id) {test};")
    });
    let all = Vec::from_iter((0..rows.len()).map(|n| n.to_string()));
    assert_eq!(
        console.run(&lookups.collect::<String>()),
        all,
        "{server:?} {column}"
    );
}

#[test]
pub fn every_other_spelling_is_listed_with_its_right_text() {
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
            check(server, column, "");
        }
    }
}

#[test]
fn no_sql_mode_turns_an_uncertain_value_into_a_key() {
    for server in MYSQL_LIKE {
        for mode in ["", "ANSI", "TRADITIONAL", "NO_BACKSLASH_ESCAPES"] {
            check(
                server,
                server.column("text"),
                &format!("SET sql_mode = '{mode}';"),
            );
        }
    }
}
