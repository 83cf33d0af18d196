//! A derived ID in five real formats.

use std::collections::BTreeMap;
use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::X;

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "order"), serde)]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus", format = "base62", serde)]
struct CustomerId(Ulid);

const ORDER: OrderId = OrderId::from_ulid(X);
const CUSTOMER: CustomerId = CustomerId::from_ulid(X);
const TEXT: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

pub fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).unwrap();
    bytes
}

/// Round-trips through JSON, MessagePack and CBOR.
pub fn check_self_describing<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_vec(value).unwrap();
    assert_eq!(&serde_json::from_slice::<T>(&json).unwrap(), value);
    assert_eq!(&serde_json::from_reader::<_, T>(&json[..]).unwrap(), value);
    assert_eq!(&serde_json::from_value::<T>(json!(value)).unwrap(), value);
    assert_eq!(
        &rmp_serde::from_slice::<T>(&rmp_serde::to_vec_named(value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        &ciborium::from_reader::<T, _>(&cbor(value)[..]).unwrap(),
        value
    );
}

#[test]
fn every_format_holds_the_prefixed_text() {
    assert_eq!(json!(ORDER), json!(TEXT));
    assert_eq!(
        rmp_serde::to_vec(&ORDER).unwrap(),
        rmp_serde::to_vec(TEXT).unwrap()
    );
    assert_eq!(cbor(&ORDER), cbor(&TEXT));
    assert_eq!(
        postcard::to_allocvec(&ORDER).unwrap(),
        postcard::to_allocvec(TEXT).unwrap()
    );
    assert_eq!(
        toml::to_string(&BTreeMap::from([("id", ORDER)])).unwrap(),
        format!("id = \"{TEXT}\"\n")
    );
}

#[test]
fn fields_options_lists_and_map_keys_round_trip() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Order {
        id: OrderId,
        customer: Option<CustomerId>,
        related: Vec<OrderId>,
        notes: BTreeMap<OrderId, u8>,
    }

    let order = Order {
        id: ORDER,
        customer: Some(CUSTOMER),
        related: OrderId::generate_many(3),
        notes: BTreeMap::from([(ORDER, 1)]),
    };
    check_self_describing(&order);
    assert_eq!(
        toml::from_str::<Order>(&toml::to_string(&order).unwrap()).unwrap(),
        order
    );
    assert_eq!(
        postcard::from_bytes::<Order>(&postcard::to_allocvec(&order).unwrap()).unwrap(),
        order
    );
}

#[test]
fn an_untagged_enum_gets_the_right_variant_also_under_flatten() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Subject {
        Order(OrderId),
        Customer(CustomerId),
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Event {
        #[serde(flatten)]
        subjects: BTreeMap<OrderId, Subject>,
    }

    for subject in [Subject::Order(ORDER), Subject::Customer(CUSTOMER)] {
        check_self_describing(&subject);
        check_self_describing(&Event {
            subjects: BTreeMap::from([(ORDER, subject)]),
        });
    }
}

#[test]
fn escaped_text_another_prefix_and_text_as_bytes_are_read() {
    for json in [
        r#""ord\u005f01EWW6K6EXQDX5JV0E9CAHPXG5""#,
        r#""order_01eww6k6exqdx5jv0e9cahpxg5""#,
    ] {
        assert_eq!(serde_json::from_str::<OrderId>(json).unwrap(), ORDER);
    }
    let binary = [&[0xC4, 30], TEXT.as_bytes()].concat();
    assert_eq!(rmp_serde::from_slice::<OrderId>(&binary).unwrap(), ORDER);
}

#[test]
fn errors_name_the_type_and_the_cause() {
    let error = |value| {
        serde_json::from_value::<OrderId>(value)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        error(json!(CUSTOMER)),
        "invalid OrderId: expected prefix `ord_`, found `cus_`"
    );
    assert_eq!(
        error(json!(7)),
        "invalid type: integer `7`, expected a string that is a valid OrderId"
    );
    let bare_bytes = rmp_serde::to_vec(&uuid::Uuid::from(X)).unwrap();
    assert!(
        rmp_serde::from_slice::<OrderId>(&bare_bytes)
            .unwrap_err()
            .to_string()
            .contains("OrderId")
    );
}

#[test]
fn each_also_reads_admits_its_own_text_only() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", also_reads(no_prefix), serde)]
    struct Bare(Ulid);

    #[derive(TypedId)]
    #[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(text))]
    struct Hyphenated(Ulid);

    #[derive(TypedId)]
    #[expect(clippy::duplicated_attributes, reason = "each text has `no_prefix`")]
    #[typed_id(
        prefix = "ord",
        also_reads(no_prefix),
        also_reads(no_prefix, format = "uuid"),
        serde(text)
    )]
    struct Both(Ulid);

    fn accepted<T: TypedId + DeserializeOwned>() -> [bool; 5] {
        let texts = [
            TEXT,
            &TEXT[4..],
            UUID,
            &format!("ord_{UUID}"),
            &TEXT.replace("ord", "cus"),
        ];
        texts.map(|text| serde_json::from_value(json!(text)).is_ok_and(|id: T| id.to_ulid() == X))
    }
    assert_eq!(accepted::<OrderId>(), [true, false, false, false, false]);
    assert_eq!(accepted::<Bare>(), [true, true, false, false, false]);
    assert_eq!(accepted::<Hyphenated>(), [true, false, true, false, false]);
    assert_eq!(accepted::<Both>(), [true, true, true, false, false]);

    assert_eq!(json!(Both::from_ulid(X)), json!(TEXT));
    let error = |text: &str| {
        serde_json::from_value::<Both>(json!(text))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        error(&UUID[..35]),
        "invalid Both: expected 36 characters, found 35"
    );
    assert_eq!(
        error(&TEXT[5..]),
        "invalid Both: expected 26 characters, found 25"
    );
    assert_eq!(
        error("cus_0"),
        "invalid Both: expected prefix `ord_`, found `cus_`"
    );
}
