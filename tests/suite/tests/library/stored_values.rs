//! What each `store` writes and reads, before any driver.

use typed_ulid::{As, IdEnum, TypedId, Ulid, form};
use typed_ulid_tests::{X, samples};
use ulid_core::__private::{DerivedId, IdSpec, IdValue, RawId, Store, TypeSpec};
use ulid_integrations::__private::StoredValue::{Blob, Bytea, Other, Text, Uuid};
use ulid_integrations::__private::{ColumnType, EncodedId, OddColumn, StoredValue};

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "order"))]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "key", format = "base62")]
struct KeyId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "usr", format = "uuid")]
struct UserId(Ulid);

#[derive(IdEnum)]
enum Subject {
    Order(OrderId),
    Key(KeyId),
    User(UserId),
}

/// Reads as an `OrderId` with that `store`.
fn read(value: StoredValue<'_>, store: Store) -> Result<Ulid, String> {
    let spec = TypeSpec::Id(Box::leak(Box::new(IdSpec {
        store,
        ..*OrderId::__SPEC
    })));
    let id = value.to_id(spec, store).map(|id| id.ulid);
    id.ok_or_else(|| value.refusal(spec, store, OddColumn::As).to_string())
}

fn refusal<T: IdValue + std::fmt::Debug>(text: &str) -> String {
    Text(text.as_bytes()).read::<T>().unwrap_err().to_string()
}

fn found(value: StoredValue<'_>, store: Store) -> String {
    read(value, store)
        .unwrap_err()
        .split_once("the value is ")
        .unwrap()
        .1
        .to_owned()
}

#[test]
fn a_store_reads_its_own_form_and_names_the_owner_of_any_other() {
    let values = [
        (Uuid(X.as_bytes()), "a `uuid`", "native", "Native"),
        (Bytea(X.as_bytes()), "16 bytes", "bytes", "Bytes"),
        (
            Text(b"ord_01EWW6K6EXQDX5JV0E9CAHPXG5"),
            "the ID's own text",
            "text",
            "Text",
        ),
        (
            Text(b"01EWW6K6EXQDX5JV0E9CAHPXG5"),
            "a bare ULID in upper case",
            "bare",
            "Bare",
        ),
        (
            Text(b"01eww6k6exqdx5jv0e9cahpxg5"),
            "a bare ULID in lower case",
            "bare_lower",
            "BareLower",
        ),
        (
            Text(b"01773869-99dd-bb7a-596c-0e4b151b7605"),
            "a UUID as text",
            "uuid_text",
            "UuidText",
        ),
        (
            Text(b"0177386999ddbb7a596c0e4b151b7605"),
            "32 hex digits",
            "hex",
            "Hex",
        ),
    ];
    for (value, contents, owner, form) in values {
        for (declared, (.., name, _)) in Store::ALL.into_iter().zip(values) {
            let refusal = format!(
                "cannot read OrderId with `store = \"{name}\"`: the value is {contents}; `store = \"{owner}\"` would fit, \
                 or `As<OrderId, form::{form}>` if the type's other columns differ"
            );
            assert_eq!(
                read(value, declared),
                if name == owner { Ok(X) } else { Err(refusal) }
            );
        }
    }
    for store in [Store::Native, Store::Bytes] {
        assert_eq!(read(Blob(X.as_bytes()), store), Ok(X));
    }
}

#[test]
fn another_spelling_of_the_id_is_refused_with_how_it_differs() {
    for (text, how) in [
        ("order_01EWW6K6EXQDX5JV0E9CAHPXG5", "with another prefix"),
        ("order_01eww6k6exqdx5jv0e9cahpxg5", "with another prefix"),
        ("ord_01eww6k6exqdx5jv0e9cahpxg5", "in another letter case"),
    ] {
        assert_eq!(
            found(Text(text.as_bytes()), Store::Text),
            format!("an ID {how}, and only the spelling that is written is read")
        );
    }
    for (text, store) in [
        ("01773869-99DD-BB7A-596C-0E4B151B7605", "uuid_text"),
        ("0177386999DDBB7A596C0E4B151B7605", "hex"),
    ] {
        let found = found(Text(text.as_bytes()), Store::Native);
        let words = format!(
            "an ID in another letter case, which must first be changed; `store = \"{store}\"`"
        );
        assert!(found.starts_with(&words), "{found}");
    }
}

#[test]
fn a_value_that_is_no_such_id_is_described() {
    assert!(found(Text(b"cus_01EWW6K6EXQDX5JV0E9CAHPXG5"), Store::Text).contains("found `cus_`"));
    assert!(found(Text(b"0123"), Store::Bare).contains("expected 26 characters, found 4"));
    assert_eq!(
        found(Text(b"1111111111111111"), Store::Native),
        "16 bytes of text in no form of this type (invalid OrderId: expected prefix `ord_`, found none)"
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
        "of type INTEGER, which holds no ID"
    );
}

#[test]
fn blanks_are_dropped_only_from_a_padded_column() {
    let text = b"01EWW6K6EXQDX5JV0E9CAHPXG5  ";
    assert_eq!(read(ColumnType::PgChar.value(text), Store::Bare), Ok(X));
    assert!(found(Text(text), Store::Bare).contains("unexpected character ` `"));
}

#[test]
fn an_enum_reads_only_a_variants_own_text() {
    let read = |value: StoredValue<'_>| value.read::<Subject>().map_err(|error| error.to_string());
    assert_eq!(
        read(Text(b"key_02lTWS4gyBls26RavQj9sr")),
        Ok(KeyId(X).into())
    );
    for (value, words) in [
        (Text(b"inv_01EWW6K6EXQDX5JV0E9CAHPXG5"), "found `inv_`"),
        (
            Text(b"order_01EWW6K6EXQDX5JV0E9CAHPXG5"),
            "with another prefix",
        ),
        (Text(b"01EWW6K6EXQDX5JV0E9CAHPXG5"), "found none"),
        (Uuid(X.as_bytes()), "16 bytes, with no prefix"),
        (
            Blob(b"ord_01EWW6K6EXQDX5JV0E9CAHPXG5"),
            "text as binary data",
        ),
    ] {
        let message = read(value).unwrap_err();
        assert!(
            message.contains(words) && !message.contains("As<") && !message.contains("store ="),
            "{message}"
        );
    }
}

#[test]
fn a_read_takes_exactly_what_is_written() {
    let own = Store::ALL
        .into_iter()
        .filter(|store| !store.is_binary())
        .map(|store| (OrderId::__TYPE, store, 0));
    let variants = (0..3).map(|variant| (Subject::__TYPE, Store::Text, variant));
    for (spec, store, variant) in own
        .chain(variants)
        .chain([(UserId::__TYPE, Store::Text, 0)])
    {
        for ulid in samples(3) {
            let id = RawId { variant, ulid };
            let written = EncodedId::new(spec, store, id).as_bytes().to_vec();
            assert_eq!(Text(&written).to_id(spec, store), Some(id));
            for (at, byte) in
                (0..written.len()).flat_map(|at| (0..=u8::MAX).map(move |byte| (at, byte)))
            {
                let mut changed = written.clone();
                changed[at] = byte;
                if let Some(other) = Text(&changed).to_id(spec, store) {
                    assert_eq!(EncodedId::new(spec, store, other).as_bytes(), changed);
                }
            }
        }
    }
}

#[test]
fn an_owned_string_is_in_the_stores_form() {
    let hex = As::<_, form::Hex>::new(OrderId(X));
    assert_eq!(
        ulid_integrations::libraries::sea_orm::conversions::text(&hex),
        "0177386999ddbb7a596c0e4b151b7605"
    );
}

#[test]
fn only_16_bytes_can_be_binary_where_the_driver_is_unsure() {
    for (bytes, if_unknown, if_text) in [
        (&b"\x01w8i99ddbb7a596c"[..], true, true),
        (b"\xffw8i99ddbb7a596c", true, true),
        (b"sixteen\tletters\n", true, false),
        (b"\x01w8i", false, false),
    ] {
        let is_blob = |column: ColumnType| matches!(column.value(bytes), Blob(_));
        assert_eq!(is_blob(ColumnType::MySqlUnknown), if_unknown);
        assert_eq!(is_blob(ColumnType::MySqlText), if_text);
    }
}

const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

#[test]
fn text_with_no_prefix_gets_a_store_that_outlasts_a_later_prefix() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid")]
    struct PlainId(Ulid);

    let parameter = ColumnType::Text.refusal(PlainId::__TYPE, Store::Native);
    let spellings = [UUID.into(), UUID.to_uppercase(), format!("{{{UUID}}}")];
    let messages = spellings.map(|text| refusal::<PlainId>(&text));
    for message in messages.into_iter().chain([parameter.to_string()]) {
        assert!(
            message.contains("`store = \"uuid_text\"` would fit"),
            "{message}"
        );
    }
}

#[test]
fn a_wrapper_is_advised_another_form_and_not_another_store() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", store = "uuid_text")]
    struct Id(Ulid);

    assert_eq!(
        refusal::<As<Id, form::Native>>(UUID),
        "cannot read `As<Id, form::Native>`: the value is a UUID as text; `As<Id, form::UuidText>` would fit"
    );
    assert_eq!(
        ColumnType::PgBytea
            .refusal(Id::__TYPE, Store::Native)
            .to_string(),
        "cannot write `As<Id, form::Native>`: the parameter is a `bytea`; `As<Id, form::Bytes>` would fit"
    );
}

#[test]
fn also_reads_does_not_apply_to_a_column() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", store = "bare", also_reads(no_prefix, format = "uuid"))]
    struct Id(Ulid);

    assert_eq!(UUID.parse(), Ok(Id(X)));
    assert!(refusal::<Id>(UUID).contains("a UUID as text; `store = \"uuid_text\"` would fit"));
    assert!(refusal::<As<Id, form::Text>>(UUID).contains("a UUID as text"));
}
