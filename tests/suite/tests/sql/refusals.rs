//! The functions refuse what they always have, and the `try` functions give `NULL` for just that.

use sqlx::{MySqlConnection, PgConnection, query_scalar};
use typed_ulid_tests::{Server, X};

use crate::fixtures::{MYSQL_LIKE, with_each_release, with_functions};

pub const BAD_TEXT: [(&str, &str); 12] = [
    ("cus_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix `ord_`"),
    ("ORD_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("ord_item_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("", "expected prefix"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG55", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5 ", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5\n", "26 Crockford"),
    ("ord_O1EWW6K6EXQDX5JV0E9CAHPXG5", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXGé", "26 Crockford"),
    ("ord_81EWW6K6EXQDX5JV0E9CAHPXG5", "128 bits"),
];

fn prefixes() -> Vec<String> {
    let odd = [
        "", "ord", "o", "o1", "a_b", "a__b", "ord_", "_", "_ord", "1ord", "Ord", "orD", "ord ",
        " ", "ord\n", "\nord", "o.d", "é", "oé",
    ];
    odd.map(String::from)
        .into_iter()
        .chain([63, 64].map(|length| "p".repeat(length)))
        .collect()
}

/// Pairs of text and prefix: every ASCII character in every place of the suffix, and odd prefixes.
fn inputs() -> Vec<(String, String)> {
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
    let mut inputs: Vec<_> = texts
        .into_iter()
        .map(|text| (text, "ord".to_owned()))
        .collect();
    for prefix in prefixes() {
        inputs.extend(
            [format!("{prefix}_{X}"), X.to_string(), good.clone()]
                .map(|text| (text, prefix.clone())),
        );
    }
    inputs
}

/// The value, or the error's SQLSTATE and message.
type Outcome = Result<Option<String>, (String, String)>;

fn outcome(result: sqlx::Result<Option<String>>) -> Outcome {
    result.map_err(|error| {
        let error = error.into_database_error().unwrap();
        (
            error.code().unwrap().into_owned(),
            error.message().to_owned(),
        )
    })
}

macro_rules! compare_with_release {
    ($server:expr, $connection:ty, $bad_text:literal, $to_key:literal, $try_to_key:literal, $to_text:literal) => {
        // The second release gives the results of the first.
        let databases = (
            with_each_release($server).next().unwrap(),
            with_functions($server),
        );
        let released = &mut databases.0.sqlx::<$connection>().await;
        let current = &mut databases.1.sqlx::<$connection>().await;
        for (text, prefix) in inputs() {
            let call = |sql: &'static str| query_scalar(sql).bind(&text).bind(&prefix);
            let expected = outcome(call($to_key).fetch_one(&mut *released).await);
            assert_eq!(
                outcome(call($to_key).fetch_one(&mut *current).await),
                expected,
                "{text:?} {prefix:?}"
            );
            let expected = match expected {
                Err((code, _)) if code == $bad_text => Ok(None),
                other => other,
            };
            assert_eq!(
                outcome(call($try_to_key).fetch_one(&mut *current).await),
                expected,
                "{text:?} {prefix:?}"
            );
        }
        // The release refused to write capitals.
        for prefix in prefixes()
            .into_iter()
            .filter(|prefix| *prefix == prefix.to_lowercase())
        {
            let call = || query_scalar($to_text).bind(&prefix);
            assert_eq!(
                outcome(call().fetch_one(&mut *current).await),
                outcome(call().fetch_one(&mut *released).await),
                "{prefix:?}"
            );
        }
    };
}

#[tokio::test]
async fn postgres_gives_the_results_and_errors_of_the_release() {
    compare_with_release!(
        Server::Postgres,
        PgConnection,
        "22P02",
        "SELECT typed_ulid_to_uuid($1, $2)::text",
        "SELECT typed_ulid_try_to_uuid($1, $2)::text",
        "SELECT typed_ulid_from_uuid(md5('')::uuid, $1)"
    );
}

#[tokio::test]
async fn mysql_like_servers_give_the_results_and_errors_of_the_release() {
    for server in MYSQL_LIKE {
        compare_with_release!(
            server,
            MySqlConnection,
            "22018",
            "SELECT HEX(typed_ulid_to_bin(?, ?))",
            "SELECT HEX(typed_ulid_try_to_bin(?, ?))",
            "SELECT typed_ulid_from_bin(UNHEX(MD5('')), ?)"
        );
    }
}
