use std::collections::HashSet;
use std::time::SystemTime;

use serde_json::{Value, json};
use typed_ulid::Ulid;

use crate::{ID, UUID, assert_refused, ok};

const ENCODINGS: [(&str, &str); 7] = [
    ("base32", "01EWW6K6EXQDX5JV0E9CAHPXG5"),
    ("base32-lower", "01eww6k6exqdx5jv0e9cahpxg5"),
    ("base62", "02lTWS4gyBls26RavQj9sr"),
    ("base64url", "AXc4aZndu3pZbA5LFRt2BQ"),
    ("hex", "0177386999ddbb7a596c0e4b151b7605"),
    ("uuid", UUID),
    ("decimal", "1948255503464693300277367552865957381"),
];

fn facts(id: &str) -> Value {
    ok(&format!("inspect --json {id}")).parse().unwrap()
}

#[test]
fn new_prints_ids_in_order_in_each_format() {
    for (format, len) in [("upper", 26), ("lower", 26), ("base62", 22), ("typeid", 26)] {
        for time in ["", " --at 2021-01-25"] {
            let out = ok(&format!("new line_item -n 500 --format {format}{time}"));
            let ids: Vec<&str> = out
                .lines()
                .map(|id| id.strip_prefix("line_item_").unwrap())
                .collect();
            assert!(ids.len() == 500 && ids.is_sorted_by(|a, b| a < b) && ids[0].len() == len);
            assert_eq!(
                out == out.to_lowercase(),
                matches!(format, "lower" | "typeid")
            );
        }
    }
    let now = Ulid::min_at(SystemTime::now()).unwrap();
    let made = Ulid::parse(&ok("new")).unwrap();
    assert!(made.unix_ms().abs_diff(now.unix_ms()) < 600_000);
}

#[test]
fn new_makes_version_7_uuids() {
    for options in ["ord", "ord --format typeid", "ord --at 0s"] {
        let out = ok(&format!("new -n 50 {options}"));
        assert!(
            out.lines()
                .all(|id| Ulid::parse(&id[4..]).unwrap().to_bytes()[6] >> 4 == 7)
        );
    }
}

#[test]
fn new_random_makes_version_4_uuids_and_takes_no_time() {
    let out = ok("new inv --random -n 50 --format uuid");
    let ids = HashSet::<&str>::from_iter(out.lines());
    assert_eq!(ids.len(), 50);
    for id in ids {
        let uuid = id.strip_prefix("inv_").unwrap();
        assert!(
            &uuid[14..15] == "4" && "89ab".contains(&uuid[19..20]),
            "{id}"
        );
    }
    assert_refused("new --random --at 2021-01-25", 2, "cannot be used with");
}

#[test]
fn new_gives_every_id_the_time_that_was_asked_for() {
    // More than the counter of `generate` holds.
    let out = ok("new --at 1611559180765ms -n 1200000");
    let timed = out.lines().filter(|id| id.starts_with("01EWW6K6EX"));
    assert_eq!(timed.count(), 1_200_000);
}

#[test]
fn new_refuses_a_bad_prefix() {
    assert_refused("new ord_", 2, "does not end with `_`");
    assert_refused("new s3 --format typeid", 2, "no digit");
}

#[test]
fn times_are_utc_unless_they_say_otherwise() {
    for (given, shown) in [
        ("2021-01-25T07:19:40.7659Z", "2021-01-25T07:19:40.765Z"),
        ("2021-01-25T07:19:40", "2021-01-25T07:19:40.000Z"),
        ("2021-01-25T07:19:40-02:30", "2021-01-25T09:49:40.000Z"),
        ("2021-01-25t07:19:40z", "2021-01-25T07:19:40.000Z"),
        ("2021-01-25T07:19", "2021-01-25T07:19:00.000Z"),
        ("2021-01-25", "2021-01-25T00:00:00.000Z"),
        ("1611559180765ms", "2021-01-25T07:19:40.765Z"),
        ("2021-01-25T08:19+01", "2021-01-25T07:19:00.000Z"),
        ("0ms", "1970-01-01T00:00:00.000Z"),
        ("31536000s", "1971-01-01T00:00:00.000Z"),
        ("1611559180s", "2021-01-25T07:19:40.000Z"),
        ("+10889-08-02T05:31:50.655Z", "+10889-08-02T05:31:50.655Z"),
    ] {
        let id = ok(&format!("new ord --at {given}"));
        assert_eq!(facts(&id)["time"], shown);
    }
    for (given, words) in [
        ("1611559180", "needs its unit"),
        ("5s", "probably a duration"),
        ("1611559180ms", "write 1611559180s"),
        ("31535999s", "in 1970"),
        ("2021-01-25T07", "not a time"),
        ("2021-01-25T07:19pm", "not a time"),
        ("01/02/2021", "not a time"),
        ("5m", "a duration"),
        ("1h30m", "a duration"),
        ("2days", "a duration"),
        ("2021-02-30", "not a time"),
        ("yesterday", "not a time"),
        ("1969-12-31", "before 1970"),
        ("281474976710656ms", "after 10889"),
        ("18446744073709551615s", "too far"),
    ] {
        assert_refused(&format!("new --at {given}"), 2, words);
    }
}

#[test]
fn inspect_shows_every_fact() {
    let mut expected = json!({
        "prefix": "ord",
        "time": "2021-01-25T07:19:40.765Z",
        "unix_ms": 1_611_559_180_765_u64,
        "time_if_ulid": "2021-01-25T07:19:40.765Z",
        "postgres": format!("'{UUID}'::uuid"),
        "mysql": "X'0177386999ddbb7a596c0e4b151b7605'",
        "sqlite": "X'0177386999ddbb7a596c0e4b151b7605'",
    });
    for (encoding, text) in ENCODINGS {
        expected[encoding.replace('-', "_")] = text.into();
    }
    assert_eq!(facts(ID), expected);
    assert_eq!(facts(UUID)["prefix"], Value::Null);

    let text = ok(&format!("inspect {ID}"));
    assert!(
        text.starts_with("prefix        ord\ntime          2021-01-25T07:19:40.765Z\n"),
        "{text}"
    );
    let without_time_if_ulid = expected.as_object().unwrap().len() - 1;
    assert_eq!(text.lines().count(), without_time_if_ulid);
}

#[test]
fn convert_goes_from_every_encoding_to_every_other() {
    for (from, input) in ENCODINGS {
        for (to, output) in ENCODINGS {
            let converted = ok(&format!(
                "convert --from {from} --to {to} {input} line_item_{input}"
            ));
            assert_eq!(converted, format!("{output}\n{output}"));
        }
    }
    let max = "_____________________w";
    assert_eq!(
        ok(&format!(
            "convert --from base64url --to hex {max} ord_{max}"
        )),
        format!("{0}\n{0}", "f".repeat(32))
    );
}

#[test]
fn convert_recognises_an_encoding_where_there_is_one_reading() {
    let bare = ENCODINGS
        .into_iter()
        .filter(|(name, _)| !name.starts_with("base6"));
    for input in bare.map(|(_, text)| text).chain([
        "O1EWW6K6EXQDX5JV0E9CAHPXG5",
        "ORD_O1EWW-6K6EX-QDX5J-V0E9C-AHPXG5",
    ]) {
        assert_eq!(ok(&format!("convert --to base32 --prefix ord {input}")), ID);
    }
}

#[test]
fn convert_reads_a_key_as_a_database_shows_it() {
    let (facts, hex) = (facts(ID), ENCODINGS[4].1);
    let literals = ["postgres", "mysql", "sqlite"].map(|name| facts[name].as_str().unwrap().into());
    let printed = [format!("0x{}", hex.to_uppercase()), format!("\\x{hex}")];
    for input in literals.iter().chain(&printed) {
        assert_eq!(ok(&format!("convert --to base32 --prefix ord {input}")), ID);
    }
    assert_refused(&format!("inspect --from base32 0x{hex}"), 1, "expected 26");
    assert_refused(
        &format!("inspect X'{}'", &hex[2..]),
        1,
        "expected 32 characters, found 30",
    );
    let starts_like_hex = "0x000000000000000000000000";
    assert_eq!(
        ok(&format!("convert --to base32-lower {starts_like_hex}")),
        starts_like_hex
    );
}

#[test]
fn a_bad_id_is_refused_with_its_cause() {
    for (input, words) in [
        (
            &ID[..29],
            "argument 1: invalid Ulid: expected 26 characters after the prefix, found 25",
        ),
        (&UUID[..30], "expected 36 characters, found 30"),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPXGU", "`U` at byte 29"),
        ("o.d_01EWW6K6EXQDX5JV0E9CAHPXG5", "`.` at byte 1"),
        (
            "order=ord_01EWW6K6EXQDX5JV0E9CAHPXG5",
            "no other text around it",
        ),
        (
            "340282366920938463463374607431768211456",
            "more than 128 bits",
        ),
        ("--from decimal +5", "only the digits"),
    ] {
        assert_refused(&format!("inspect {input}"), 1, words);
    }
}

#[test]
fn range_prints_two_bounds() {
    assert_eq!(
        ok("range 1611559180765ms 2021-01-25T07:19:40.766Z --prefix ord"),
        "ord_01EWW6K6EX0000000000000000\nord_01EWW6K6EY0000000000000000"
    );
    assert_eq!(
        ok("range 0s 1970-01-01T00:00:01Z --to uuid"),
        "00000000-0000-0000-0000-000000000000\n00000000-03e8-0000-0000-000000000000"
    );
    assert_refused("range 2021-01-26 2021-01-25", 2, "before START");
    assert_refused(
        "range 2021-06-01 2021-12-01 --to base64url",
        2,
        "does not sort",
    );
}

#[test]
fn sql_prints_the_functions() {
    assert_eq!(
        ok("sql postgres"),
        include_str!("../../sql/postgres.sql").trim_end()
    );
    assert_eq!(
        ok("sql mysql"),
        include_str!("../../sql/mysql.sql").trim_end()
    );
}
