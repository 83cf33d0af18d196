//! What each `store` writes and reads, before any driver.

use typed_ulid::__private::StoredValue::{Blob, Bytea, Other, Text, Uuid};
use typed_ulid::__private::{Newtype, Store, StoredValue};
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::X;

#[derive(TypedId)]
#[typed_id(prefix = "ord", alias = "order")]
struct OrderId(Ulid);

fn found(value: StoredValue<'_>, store: Store) -> String {
    let message = value.read(OrderId::__SPEC, store).unwrap_err().to_string();
    message
        .split_once("the column holds ")
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn a_store_reads_its_own_form_and_names_the_owner_of_any_other() {
    let values = [
        (Uuid(X.as_bytes()), "a `uuid`"),
        (Bytea(X.as_bytes()), "16 bytes"),
        (Text(b"ord_01EWW6K6EXQDX5JV0E9CAHPXG5"), "the ID's own text"),
        (
            Text(b"01EWW6K6EXQDX5JV0E9CAHPXG5"),
            "a bare ULID in upper case",
        ),
        (
            Text(b"01eww6k6exqdx5jv0e9cahpxg5"),
            "a bare ULID in lower case",
        ),
        (
            Text(b"01773869-99dd-bb7a-596c-0e4b151b7605"),
            "a UUID as text",
        ),
    ];
    for ((value, contents), (owner, written)) in values.into_iter().zip(Store::NAMED) {
        assert_eq!(value.read(OrderId::__SPEC, written).unwrap(), X);
        for (name, declared) in Store::NAMED
            .into_iter()
            .filter(|(_, store)| *store != written)
        {
            assert_eq!(
                value
                    .read(OrderId::__SPEC, declared)
                    .unwrap_err()
                    .to_string(),
                format!(
                    "cannot read OrderId, which has `store = \"{name}\"`: the column holds {contents}, which `store = \"{owner}\"` would fit"
                )
            );
        }
    }
    for store in [Store::Native, Store::Bytes] {
        assert_eq!(Blob(X.as_bytes()).read(OrderId::__SPEC, store).unwrap(), X);
    }
}

#[test]
fn another_spelling_of_the_id_is_refused_with_the_right_one() {
    for text in [
        "order_01EWW6K6EXQDX5JV0E9CAHPXG5",
        "ord_01eww6k6exqdx5jv0e9cahpxg5",
    ] {
        assert_eq!(
            found(Text(text.as_bytes()), Store::Text),
            format!(
                "`{text}`, which a lookup would miss: `store = \"text\"` writes `ord_01EWW6K6EXQDX5JV0E9CAHPXG5`"
            )
        );
    }
    assert!(
        found(Text(b"01773869-99DD-BB7A-596C-0E4B151B7605"), Store::Native)
            .contains("\"uuid_text\"` writes `01773869-99dd")
    );
}

#[test]
fn a_value_that_is_no_such_id_is_described() {
    assert!(found(Text(b"cus_01EWW6K6EXQDX5JV0E9CAHPXG5"), Store::Text).contains("found `cus_`"));
    assert!(found(Text(b"0123"), Store::Bare).contains("expected 26 characters, found 4"));
    assert_eq!(
        found(Text(b"1111111111111111"), Store::Native),
        "16 bytes of text, which no `store` fits (invalid OrderId: expected prefix `ord_`, found none)"
    );
    assert_eq!(
        found(Text(b"\xff\xfe"), Store::Text),
        "2 bytes that are neither an ID nor text"
    );
    assert_eq!(
        found(Blob(&[0; 15]), Store::Native),
        "15 bytes of binary data, where an ID has 16"
    );
    assert!(
        found(Blob(b"01EWW6K6EXQDX5JV0E9CAHPXG5"), Store::Bare).starts_with("text as binary data")
    );
    assert_eq!(
        found(Other("INTEGER"), Store::Native),
        "a value of type INTEGER, which no `store` fits"
    );
}

#[test]
fn blanks_are_dropped_only_from_a_padded_column() {
    let text = b"01EWW6K6EXQDX5JV0E9CAHPXG5  ";
    assert_eq!(
        StoredValue::padded(text)
            .read(OrderId::__SPEC, Store::Bare)
            .unwrap(),
        X
    );
    assert!(found(Text(text), Store::Bare).contains("unexpected character ` `"));
}
