//! The recipes that find and repair IDs in another form.

use typed_ulid::{Encoding, Ulid};
use typed_ulid_tests::{Server, X, samples};

use crate::fixtures::{MYSQL_LIKE, SERVERS, assert_fails};
use crate::repair_tables::{Options, Tables, contents_of};

const UPPER: Options = Options::AS_PRINTED;

/// Rows as they are stored and as they should be: healthy ones, then one in each other spelling.
fn mixed_rows(options: Options) -> (Vec<String>, Vec<String>) {
    let mut ids = samples(60).into_iter();
    let mut rows: Vec<_> = ids
        .by_ref()
        .take(5)
        .map(|id| (options.text(id), id))
        .collect();
    let head = options.head();
    for encoding in [Encoding::Base32, Encoding::Uuid, Encoding::Hex] {
        for head in ["", &head, &head.to_uppercase()] {
            for case in [str::to_uppercase, str::to_lowercase] {
                let id = ids.next().unwrap();
                rows.push((format!("{head}{}", case(&id.encode(encoding))), id));
            }
        }
    }
    if !options.prefix.is_empty() {
        for separator in ["_", "-", ":"] {
            let id = ids.next().unwrap();
            rows.push((format!("{}{separator}{id}", options.prefix), id));
        }
    }
    if options.format != "base62" {
        for (before, after) in [("", "\n"), ("", " "), (" ", "")] {
            let id = ids.next().unwrap();
            rows.push((format!("{before}{}{after}", options.text(id)), id));
        }
    }
    rows.into_iter()
        .map(|(stored, id)| (stored, options.text(id)))
        .unzip()
}

#[test]
fn healthy_rows_are_neither_found_nor_changed() {
    for server in SERVERS {
        let tables = Tables::new(server);
        for options in Options::all() {
            let before = tables.fill(&mixed_rows(options).1);
            assert_eq!(tables.find("", options), 0, "{server:?} {options:?}");
            tables.repair("").unwrap();
            assert_eq!(tables.contents(), before, "{server:?} {options:?}");
        }
    }
}

#[test]
fn every_other_form_is_repaired_along_with_its_foreign_key() {
    for server in SERVERS {
        let tables = Tables::new(server);
        for options in Options::all() {
            let (stored, right) = mixed_rows(options);
            let wrong = stored
                .iter()
                .zip(&right)
                .filter(|(stored, right)| stored != right)
                .count();
            let before = tables.fill(&stored);
            assert_eq!(tables.find("", options), wrong, "{server:?} {options:?}");
            assert_eq!(tables.contents(), before);
            tables.repair("").unwrap();
            assert_eq!(
                tables.contents(),
                contents_of(&right),
                "{server:?} {options:?}"
            );
        }
        assert_fails(tables.console.pipe("DELETE FROM customers"), "foreign key");
    }
}

#[test]
fn a_value_that_is_no_such_id_is_listed_and_stops_the_repair() {
    let unreadable = [
        "O1773869-99dd-bb7a-596c-0e4b151b7605",
        "01773869-99dd-bb7a-596c-0e4b151b76",
        "0177386999ddbb7a596c0e4b151b76O5",
        "cus_O1EWW6K6EXQDX5JV0E9CAHPXG5",
        "cus_81EWW6K6EXQDX5JV0E9CAHPXG5",
        "ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
        "ord-01EWW6K6EXQDX5JV0E9CAHPXG5",
        // Hex that was cut short is valid base32.
        "0177386999ddbb7a596c0e4b15",
        "0177386999DDBB7A596C0E4B16",
        "cus_0177386999DDBB7A596C0E4B17",
        "0x0177386999ddbb7a596c0E4b",
        "CUS_02LTWS4GYBLS26RAVQJ9SR",
        "cus_7n42DGM5Tflk9n8mt7Fhc8",
        "",
    ];
    for server in SERVERS {
        let tables = Tables::new(server);
        for options in Options::all() {
            let (mut stored, mut right) = mixed_rows(options);
            stored.extend(unreadable.map(String::from));
            right.extend(unreadable.map(String::from));
            let before = tables.fill(&stored);
            tables.find("", options);
            let undecided = tables
                .console
                .run("SELECT count(*) FROM typed_ulid_repairs WHERE new_id IS NULL");
            assert_eq!(
                undecided,
                [unreadable.len().to_string()],
                "{server:?} {options:?}"
            );
            assert_fails(tables.repair(""), "has no new_id");
            assert_eq!(tables.contents(), before, "{server:?} {options:?}");

            tables
                .console
                .run("DELETE FROM typed_ulid_repairs WHERE new_id IS NULL");
            tables.repair("").unwrap();
            assert_eq!(
                tables.contents(),
                contents_of(&right),
                "{server:?} {options:?}"
            );
        }
    }
}

#[test]
fn a_typo_in_a_nullable_column_stops_the_repair_in_any_sql_mode() {
    let portable = ["", "ANSI", "TRADITIONAL", "NO_BACKSLASH_ESCAPES"];
    let only_mariadb = ["EMPTY_STRING_IS_NULL", "ORACLE"];
    for (server, modes) in [
        (Server::Mysql, portable.to_vec()),
        (Server::Mariadb, [&portable[..], &only_mariadb].concat()),
    ] {
        let tables = Tables::new(server);
        for mode in modes {
            let setup = format!("SET sql_mode = '{mode}';");
            let (stored, right) = mixed_rows(UPPER);
            tables.fill(&stored);
            tables.console.run("SET foreign_key_checks = 0; INSERT INTO orders VALUES ('typo', 'O1773869-99dd-bb7a-596c-0e4b151b7605')");
            let before = tables.contents();
            tables.find(&setup, UPPER);
            assert_fails(tables.repair(&setup), "has no new_id");
            assert_eq!(tables.contents(), before, "{mode}");

            tables.console.run("DELETE FROM orders WHERE id = 'typo'");
            tables.find(&setup, UPPER);
            tables.repair(&setup).unwrap();
            assert_eq!(tables.contents(), contents_of(&right), "{mode}");
        }
    }
}

/// Fills the tables, runs `change`, and expects a repair that fails with `words` and changes nothing.
#[track_caller]
fn assert_refused(tables: &Tables, stored: &[String], change: &str, words: &str) {
    let before = tables.fill(stored);
    tables.console.run(change);
    tables.find("", UPPER);
    assert_fails(tables.repair(""), words);
    assert_eq!(tables.contents(), before);
}

#[test]
fn two_rows_for_one_id_stop_the_repair() {
    let (mut stored, _) = mixed_rows(UPPER);
    stored.extend([format!("cus_{X}"), X.to_string()]);
    for server in SERVERS {
        assert_refused(&Tables::new(server), &stored, "", "uplicate");
    }
}

#[test]
fn a_foreign_key_that_was_left_out_stops_the_repair() {
    for server in SERVERS {
        for action in ["NO ACTION", "SET NULL"] {
            let notes = format!(
                "CREATE TABLE notes (customer_id {}, FOREIGN KEY (customer_id) REFERENCES customers (id) ON UPDATE {action});
                 INSERT INTO notes SELECT id FROM customers",
                server.column("text")
            );
            assert_refused(
                &Tables::new(server),
                &mixed_rows(UPPER).0,
                &notes,
                "foreign key",
            );
        }
    }
}

#[test]
fn the_actions_of_a_repaired_foreign_key_make_no_difference() {
    let (stored, right) = mixed_rows(UPPER);
    for server in SERVERS {
        for action in ["RESTRICT", "CASCADE", "SET NULL"] {
            let reference = format!("customers (id) ON UPDATE {action} ON DELETE {action}");
            let tables = Tables::with_schema(server, |schema| {
                schema.replace(
                    "REFERENCES customers (id)",
                    &format!("REFERENCES {reference}"),
                )
            });
            tables.fill(&stored);
            tables.find("", UPPER);
            tables.repair("").unwrap();
            assert_eq!(
                tables.contents(),
                contents_of(&right),
                "{server:?} {action}"
            );
        }
    }
}

#[test]
fn options_that_fit_no_row_stop_the_repair() {
    let lower = mixed_rows(Options {
        format: "lower",
        ..UPPER
    })
    .1;
    for server in SERVERS {
        // The first ID is all zeros, which has no case.
        assert_refused(
            &Tables::new(server),
            &lower[1..],
            "",
            "every row would change",
        );
    }
}

#[test]
fn an_error_in_the_last_table_undoes_the_first() {
    for server in SERVERS {
        let check = format!(
            "ALTER TABLE orders ADD CONSTRAINT in_the_way CHECK (customer_id <> 'cus_{X}')"
        );
        assert_refused(
            &Tables::new(server),
            &[UPPER.text(Ulid::MAX), X.to_string()],
            &check,
            "in_the_way",
        );
    }
}

#[test]
fn an_interrupted_repair_changes_nothing() {
    let interrupt =
        "CREATE TRIGGER interrupt BEFORE UPDATE ON orders FOR EACH ROW KILL QUERY CONNECTION_ID()";
    for server in MYSQL_LIKE {
        assert_refused(
            &Tables::new(server),
            &mixed_rows(UPPER).0,
            interrupt,
            "interrupted",
        );
    }
}

#[test]
fn a_column_that_is_too_short_stops_the_repair_in_a_lax_sql_mode() {
    let stored = [UPPER.text(Ulid::MAX), X.to_string()];
    for server in MYSQL_LIKE {
        let tables = Tables::with_column(server, "VARCHAR(30)");
        let before = tables.fill(&stored);
        tables.find("", UPPER);
        tables
            .console
            .run("UPDATE typed_ulid_repairs SET new_id = CONCAT('long_', new_id)");
        assert_fails(tables.repair("SET sql_mode = '';"), "too long");
        assert_eq!(tables.contents(), before);
    }
}

#[test]
fn a_column_with_another_collation_is_repaired_too() {
    let (stored, right) = mixed_rows(UPPER);
    for server in SERVERS {
        let column = match server {
            Server::Postgres => r#"varchar(90) COLLATE "POSIX""#,
            _ => "VARCHAR(90) CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci",
        };
        let tables = Tables::with_column(server, column);
        tables.fill(&stored);
        tables.find("", UPPER);
        tables.repair("").unwrap();
        assert_eq!(tables.contents(), contents_of(&right));
    }
}

#[test]
fn base62_whose_suffix_alone_changed_case_passes_for_healthy() {
    for server in SERVERS {
        let tables = Tables::new(server);
        tables.fill(&[format!("cus_{}", X.encode(Encoding::Base62).to_lowercase())]);
        assert_eq!(
            tables.find(
                "",
                Options {
                    format: "base62",
                    ..UPPER
                }
            ),
            0
        );
    }
}
