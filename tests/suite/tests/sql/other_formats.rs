//! Text other than the default: capitals and separators, which the functions take, and other suffixes.

use typed_ulid::{Encoding, TypedId, Ulid};
use typed_ulid_tests::{Server, X, sql_in_manual};

use crate::console::Console;
use crate::fixtures::{SERVERS, assert_fails, key, shop, with_functions};

#[derive(TypedId)]
#[typed_id(prefix = "Dep", separator = ":")]
struct DepositId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "Dep", format = "lower")]
struct LowerDepositId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "hex")]
struct HexOrderId(Ulid);

const SUFFIX: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";

/// The end of the functions' names.
fn key_type(server: Server) -> &'static str {
    if server == Server::Postgres {
        "uuid"
    } else {
        "bin"
    }
}

#[test]
fn capitals_and_separators_are_read_and_written() {
    let longest = format!("{}-", "p".repeat(63));
    for server in SERVERS {
        let database = with_functions(server);
        let (kind, key) = (key_type(server), key(server, X));
        for (prefix, head) in [
            ("Dep", "Dep_"),
            ("ord-", "ord-"),
            ("ord:", "ord:"),
            ("a_B:", "a_B:"),
            (&longest, &longest),
        ] {
            let text = format!("{head}{SUFFIX}");
            let rows = Console::new(&database).run(&format!(
                "SELECT typed_ulid_from_{kind}({key}, '{prefix}')
                 WHERE typed_ulid_to_{kind}('{text}', '{prefix}') = {key}
                   AND typed_ulid_try_to_{kind}('{text}', '{prefix}') = {key}"
            ));
            assert_eq!(rows, [text], "{server:?}");
        }
        for prefix in [
            "-",
            ":",
            "ord--",
            "ord-:",
            "ord_-",
            "o-d",
            "o:d",
            "ord-\n",
            "ord.",
            "ord_",
            "_ord",
            "1ord",
            "ord ",
            "oé",
            &format!("p{longest}"),
        ] {
            let write = format!("SELECT typed_ulid_from_{kind}({key}, '{prefix}')");
            assert_fails(Console::new(&database).pipe(&write), "invalid prefix");
        }
        let read = format!("SELECT typed_ulid_try_to_{kind}('ord_{SUFFIX}', 'ord_')");
        assert_fails(Console::new(&database).pipe(&read), "invalid prefix");
    }
}

#[test]
fn the_text_with_capitals_is_the_librarys() {
    for server in SERVERS {
        let (kind, key) = (key_type(server), key(server, X));
        let write = format!(
            "SELECT typed_ulid_from_{kind}({key}, 'Dep:');
             SELECT concat('Dep_', lower(typed_ulid_from_{kind}({key}, '')))"
        );
        assert_eq!(
            Console::new(&with_functions(server)).run(&write),
            [
                DepositId::from_ulid(X).to_string(),
                LowerDepositId::from_ulid(X).to_string()
            ]
        );
    }
}

#[test]
fn another_prefix_separator_or_suffix_is_refused() {
    let refused = [
        (
            "Dep_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "dep",
            "expected prefix `dep_`",
        ),
        (
            "dep_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "Dep",
            "expected prefix `Dep_`",
        ),
        (
            "ord-01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord",
            "expected prefix `ord_`",
        ),
        (
            "ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord-",
            "expected prefix `ord-`",
        ),
        (
            "ord-01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord:",
            "expected prefix `ord:`",
        ),
        (
            "ord01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord",
            "expected prefix `ord_`",
        ),
        (
            "ord-_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "ord-",
            "expected prefix `ord-`",
        ),
        ("ord:01EWW6K6EXQDX5JV0E9CAHPXG5", "", "26 Crockford"),
        ("ord:81EWW6K6EXQDX5JV0E9CAHPXG5", "ord:", "128 bits"),
        (
            "ord_0177386999ddbb7a596c0e4b151b7605",
            "ord",
            "26 Crockford",
        ),
        (
            "ord:0177386999ddbb7a596c0e4b151b7605",
            "ord:",
            "26 Crockford",
        ),
        (
            "ord_01773869-99dd-bb7a-596c-0e4b151b7605",
            "ord",
            "26 Crockford",
        ),
        (
            "ord-01773869-99dd-bb7a-596c-0e4b151b7605",
            "ord-",
            "26 Crockford",
        ),
        ("ord_02lTWS4gyBls26RavQj9sr", "ord", "26 Crockford"),
        // With the arguments swapped, the message must not quote the ID.
        ("ord", "02lTWS4gyBls26RavQj9sr", "in the second argument"),
    ];
    for server in SERVERS {
        let database = with_functions(server);
        let (console, kind) = (Console::new(&database), key_type(server));
        for (text, prefix, words) in refused {
            let call = format!("to_{kind}('{text}', '{prefix}')");
            assert_fails(console.pipe(&format!("SELECT typed_ulid_{call}")), words);
            assert_eq!(
                console.run(&format!("SELECT count(typed_ulid_try_{call})")),
                ["0"]
            );
        }
    }
}

#[test]
pub fn uuid_text_and_hex_are_written_with_built_in_functions() {
    let expected = format!(
        "ord_{}\t{}",
        X.encode(Encoding::Uuid),
        HexOrderId::from_ulid(X)
    );
    for server in SERVERS {
        let database = shop(server);
        database.run(&format!(
            "INSERT INTO orders (id) VALUES ({})",
            key(server, X)
        ));
        let write = sql_in_manual(match server {
            Server::Postgres => "PostgreSQL: write UUID text",
            _ => "MySQL, MariaDB: write UUID text",
        });
        assert_eq!(Console::new(&database).run(write), [&*expected]);
    }
}
