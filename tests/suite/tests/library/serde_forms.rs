//! `As` in serde.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::X;
use uuid::Uuid;

use crate::serde_formats::{cbor, check_self_describing};

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "base62")]
struct OrderId(Ulid);

const ORDER: OrderId = OrderId::from_ulid(X);

fn wire(value: &impl Serialize) -> [Vec<u8>; 4] {
    [
        serde_json::to_vec(value).unwrap(),
        rmp_serde::to_vec(value).unwrap(),
        cbor(value),
        postcard::to_allocvec(value).unwrap(),
    ]
}

fn check_same_as<F: form::Form>(peer: impl Serialize)
where
    As<OrderId, F>: Serialize + DeserializeOwned,
{
    let id = As::<_, F>::new(ORDER);
    assert_eq!(wire(&id), wire(&peer));
    check_self_describing(&id);
    assert_eq!(postcard::from_bytes(&wire(&peer)[3]), Ok(id));
}

#[test]
fn a_text_form_is_that_text() {
    check_same_as::<form::Text>("ord_02lTWS4gyBls26RavQj9sr");
    check_same_as::<form::Bare>("01EWW6K6EXQDX5JV0E9CAHPXG5");
    check_same_as::<form::BareLower>("01eww6k6exqdx5jv0e9cahpxg5");
    check_same_as::<form::UuidText>("01773869-99dd-bb7a-596c-0e4b151b7605");
    assert!(
        serde_json::from_value::<As<OrderId, form::Bare>>(json!("cus_01EWW6K6EXQDX5JV0E9CAHPXG5"))
            .is_err()
    );
}

#[test]
fn a_binary_form_is_a_uuid() {
    check_same_as::<form::Native>(Uuid::from(X));
    check_same_as::<form::Bytes>(Uuid::from(X));
}

#[test]
fn a_binary_form_reads_what_uuid_reads() {
    type Native = As<OrderId, form::Native>;
    let uuid = Uuid::from(X);
    let spellings = [
        uuid.simple().to_string(),
        uuid.braced().to_string(),
        uuid.urn().to_string(),
        format!("{uuid:X}"),
    ];
    for text in spellings {
        assert_eq!(
            serde_json::from_value::<Native>(json!(text)).unwrap().id(),
            ORDER
        );
        assert!(serde_json::from_value::<Native>(json!(text[1..])).is_err());
    }
    for len in [15, 16, 17] {
        let list = rmp_serde::to_vec(&vec![1u8; len]).unwrap();
        let bytes = [vec![0xC4, len as u8], vec![1; len]].concat();
        for encoded in [list, bytes] {
            match rmp_serde::from_slice::<Native>(&encoded) {
                Ok(id) => assert_eq!(id.id().to_ulid().as_bytes()[..], vec![1; len]),
                Err(error) => assert_eq!(
                    error.to_string(),
                    format!("invalid length {len}, expected OrderId as a string or 16 bytes")
                ),
            }
            assert_eq!(rmp_serde::from_slice::<Native>(&encoded).is_ok(), len == 16);
        }
    }
}

#[test]
fn a_binary_form_reads_a_uuids_text_in_a_binary_format() {
    let packed = |text: &str| rmp_serde::to_vec(text).unwrap();
    let uuid = packed("01773869-99dd-bb7a-596c-0e4b151b7605");
    let native: As<OrderId, form::Native> = rmp_serde::from_slice(&uuid).unwrap();
    let bytes: As<OrderId, form::Bytes> = rmp_serde::from_slice(&uuid).unwrap();
    assert_eq!([native.id(), bytes.id()], [ORDER; 2]);
    let own_text = packed("ord_02lTWS4gyBls26RavQj9sr");
    assert!(rmp_serde::from_slice::<As<OrderId, form::Native>>(&own_text).is_err());
}

#[test]
fn the_wrapper_compares_and_hashes_as_its_id_and_prints_as_its_form() {
    let [low, high] = [Ulid::NIL, X].map(|ulid| As::<_, form::Bare>::new(OrderId::from_ulid(ulid)));
    assert!(low < high && low != high);
    assert_eq!(HashSet::from([low, high, low]).len(), 2);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(high), hasher.hash_one(high.id()));
    assert_eq!(format!("{high:?}"), "01EWW6K6EXQDX5JV0E9CAHPXG5");
}
