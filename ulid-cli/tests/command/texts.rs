//! IDs with capitals, another separator, or hex.

use typed_ulid::{Encoding, Ulid};

use crate::{ID, UUID, assert_refused, ok, pipe};

const BARE: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";

#[test]
fn every_separator_is_read_before_every_encoding() {
    let hex = UUID.replace('-', "");
    for head in ["Dep_", "Dep-", "acct_user:", "acct_user-", "abc-"] {
        for suffix in [
            BARE,
            UUID,
            &hex,
            "02lTWS4gyBls26RavQj9sr --from base62",
            "AXc4aZndu3pZbA5LFRt2BQ==",
        ] {
            assert_eq!(ok(&format!("convert --to uuid {head}{suffix}")), UUID);
        }
    }
    for (head, prefix) in [
        ("acct_user:", "acct_user"),
        ("Dep-", "Dep"),
        ("a_b-", "a_b"),
    ] {
        let shown = ok(&format!("inspect --json {head}{BARE}"));
        assert!(
            shown.contains(&format!(r#""prefix":"{prefix}""#)),
            "{shown}"
        );
    }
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
fn convert_does_not_relabel_an_id() {
    let convert = |id: &str| format!("convert --to base32 --prefix ord {id}");
    assert_refused(&convert(&format!("cus_{BARE}")), 1, "is `cus`, not `ord`");
    assert_eq!(ok(&convert(&format!("ORD-{BARE}"))), ID);
    assert_eq!(
        ok(&convert(&ok(&format!("convert --to uuid cus_{BARE}")))),
        ID
    );
}

#[test]
fn new_base62_after_a_hyphen_is_read_back() {
    let ids = ok("new line_item --separator - --format base62 -n 1000 --at 1611559180765ms");
    let decode = |id: &str| Ulid::decode(&id["line_item-".len()..], Encoding::Base62).unwrap();
    let uuids: String = ids
        .lines()
        .map(|id| decode(id).encode(Encoding::Uuid).to_string() + "\n")
        .collect();
    let outcome = pipe("convert --to uuid --from base62", ids.as_bytes());
    assert_eq!((outcome.status, outcome.out), (0, uuids));
}
