//! IDs with capitals, another separator, or hex.

use crate::{ID, UUID, assert_refused, finish, ok, spawn};

const BARE: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";

#[test]
fn every_separator_is_read_before_every_form() {
    let hex = UUID.replace('-', "");
    for head in ["Dep_", "Dep-", "acct_user:", "acct_user-", "abc-"] {
        for suffix in [BARE, UUID, &hex, "02lTWS4gyBls26RavQj9sr"] {
            assert_eq!(ok(&format!("convert --to uuid {head}{suffix}")), UUID);
        }
    }
    let shown = ok(&format!("inspect --json acct_user:{BARE}"));
    assert!(shown.contains(r#""prefix":"acct_user""#), "{shown}");
}

#[test]
fn new_convert_and_range_write_them() {
    assert_eq!(
        ok(&format!(
            "convert --to base32 --prefix Dep --separator - {UUID}"
        )),
        format!("Dep-{BARE}")
    );
    assert_eq!(
        ok("range 2021-01-25 2021-01-26 --to hex --prefix req --separator :"),
        "req:017736d7100000000000000000000000\nreq:01773bfd6c0000000000000000000000"
    );
    let id = ok("new Req --separator - --format hex --at 2021-01-25");
    assert!(
        id.starts_with("Req-017736d710007") && id.len() == 36,
        "{id}"
    );
}

#[test]
fn what_an_attribute_refuses_is_refused_here() {
    assert_refused("new ord --separator .", 2, "[possible values: _, -, :]");
    assert_refused("new Dep-", 2, "with --separator");
    let short_hex = "inspect Dep-0177386999ddbb7a596c0e4b151b760";
    assert_refused(short_hex, 1, "expected 32 characters");
    assert_refused("new --separator -", 2, "<PREFIX>");
    assert_refused(
        "new ord --separator - --format typeid",
        2,
        "no separator but `_`",
    );
    assert_refused("new Ord --format typeid", 2, "no capital");
    assert_refused(
        &format!("convert --to uuid Dep-{}", &BARE[1..]),
        1,
        "found 25",
    );
}

#[test]
fn replacing_another_prefix_works_with_a_warning() {
    let outcome = finish(spawn(&format!(
        "convert --to base32 --prefix ord cus_{BARE}"
    )));
    assert_eq!((outcome.status, outcome.out.trim_end()), (0, ID));
    assert!(
        outcome
            .errors
            .contains("warning: the prefix `cus` was replaced by `ord`")
    );
    assert_eq!(
        ok(&format!("convert --to base32 --prefix ord ORD_{BARE}")),
        ID
    );
}

#[test]
fn a_hyphen_never_turns_text_into_another_id_without_a_word() {
    for head in ["ord_017738", "abcdef"] {
        let grouped_hex = format!("convert --to uuid {head}-6999dd-7b7a99-6c0e4b-151b76-05");
        assert_refused(&grouped_hex, 1, "argument 1");
    }
    let outcome = finish(spawn("convert --to uuid ord_01EWW6K6EXQDX5JV0E9CAH-copy"));
    assert!(outcome.errors.contains("cut short"), "{}", outcome.errors);
}
