//! The functions take just the text that the library's parser takes, and the `try` functions give
//! `NULL` for the rest.

use sqlx::{MySqlConnection, PgConnection, query_scalar};
use typed_ulid::{Encoding, TypedId, Ulid};
use typed_ulid_tests::{Server, X};

use crate::fixtures::{MYSQL_LIKE, with_functions};

pub const BAD_TEXT: [(&str, &str); 14] = [
    ("cus_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix `ord_`"),
    ("ORD_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("ord_item_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("", "expected prefix"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG55", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5 ", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5\n", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5_", "26 Crockford"),
    ("ord_01EWW6K6EX_QDX5JV0E9CAHPXG5", "26 Crockford"),
    ("ord_O1EWW6K6EXQDX5JV0E9CAHPXG5", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXGé", "26 Crockford"),
    ("ord_81EWW6K6EXQDX5JV0E9CAHPXG5", "128 bits"),
];

/// The key in hex, if the text is an ID.
type Parser = fn(&str) -> Option<String>;

macro_rules! parser {
    ($($options:tt)*) => {{
        #[derive(TypedId)]
        #[typed_id($($options)*)]
        struct Id(Ulid);
        |text| Some(Id::parse(text).ok()?.to_ulid().encode(Encoding::Hex).to_string())
    }};
}

/// A prefix as the functions take it, and the parser of a type that has it.
const TYPES: [(&str, Parser); 7] = [
    ("ord", parser!(prefix = "ord")),
    ("", parser!(no_prefix)),
    ("o", parser!(prefix = "o")),
    ("Ord", parser!(prefix = "Ord")),
    ("ord_item", parser!(prefix = "ord_item")),
    ("ord-", parser!(prefix = "ord", separator = "-")),
    ("ord:", parser!(prefix = "ord", separator = ":")),
];

/// Every ASCII character in every place of the suffix, and every cut.
fn suffix_mistakes() -> Vec<String> {
    let good = format!("ord_{X}");
    let mut texts: Vec<String> = BAD_TEXT.map(|(text, _)| text.to_owned()).into();
    for place in 3..good.len() {
        let (before, after) = (&good[..place], &good[place + 1..]);
        texts.extend(
            ('\x01'..='\x7f')
                .chain(['é', 'ſ', '\u{212a}'])
                .map(|c| format!("{before}{c}{after}")),
        );
        texts.push(before.to_owned());
    }
    texts.extend([
        format!("ord_{}é", &good[4..28]),
        format!("ord_8{}U", &good[5..29]),
    ]);
    texts
}

/// Text, a prefix, and what the library reads.
fn cases() -> Vec<(String, &'static str, Option<String>)> {
    let case = |text: String, (prefix, parse): (&'static str, Parser)| {
        let key = parse(&text);
        (text, prefix, key)
    };
    let mut cases: Vec<_> = suffix_mistakes()
        .into_iter()
        .map(|text| case(text, TYPES[0]))
        .collect();
    for word in [
        "", "o", "ord", "Ord", "ord_item", " ord", "ord ", "ord\n", "é",
    ] {
        for separator in ["", "_", "-", ":", "__", "-_", ":_", "_-", "--"] {
            cases.extend(TYPES.map(|id_type| case(format!("{word}{separator}{X}"), id_type)));
        }
    }
    cases
}

macro_rules! compare_with_library {
    ($server:expr, $connection:ty, $bad_text:literal, $to_key:literal, $try_to_key:literal) => {
        let database = with_functions($server);
        let db = &mut database.sqlx::<$connection>().await;
        for (text, prefix, key) in cases() {
            let call = |sql| {
                query_scalar::<_, Option<String>>(sql)
                    .bind(&text)
                    .bind(prefix)
            };
            let tried = call($try_to_key).fetch_one(&mut *db).await.unwrap();
            assert_eq!(tried, key, "{text:?} {prefix:?}");

            let strict = call($to_key).fetch_one(&mut *db).await;
            let strict = strict.map_err(|error| {
                error
                    .into_database_error()
                    .unwrap()
                    .code()
                    .unwrap()
                    .into_owned()
            });
            assert_eq!(
                strict,
                key.map(Some).ok_or($bad_text.to_owned()),
                "{text:?} {prefix:?}"
            );
        }
    };
}

#[tokio::test]
async fn postgres_takes_what_the_library_takes() {
    compare_with_library!(
        Server::Postgres,
        PgConnection,
        "22P02",
        "SELECT replace(typed_ulid_to_uuid($1, $2)::text, '-', '')",
        "SELECT replace(typed_ulid_try_to_uuid($1, $2)::text, '-', '')"
    );
}

#[tokio::test]
async fn mysql_like_servers_take_what_the_library_takes() {
    for server in MYSQL_LIKE {
        compare_with_library!(
            server,
            MySqlConnection,
            "22018",
            "SELECT LOWER(HEX(typed_ulid_to_bin(?, ?)))",
            "SELECT LOWER(HEX(typed_ulid_try_to_bin(?, ?)))"
        );
    }
}
