//! `no_prefix, format = "uuid"` against the `Uuid` newtype that it replaces.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use typed_ulid::Ulid;
use typed_ulid_tests::{X, samples};
use uuid::Uuid;

use crate::schemas::changes;
use crate::serde_formats::{cbor, check_self_describing};

#[derive(typed_ulid::TypedId)]
#[typed_id(no_prefix, format = "uuid", serde)]
struct OrderId(Ulid);

#[derive(typed_ulid::TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"), serde)]
struct ReadsPrefixes(Uuid);

#[derive(typed_ulid::TypedId)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))]
struct WritesPrefixes(Uuid);

fn write(value: &impl Serialize) -> [Vec<u8>; 5] {
    [
        serde_json::to_vec(value).unwrap(),
        postcard::to_allocvec(value).unwrap(),
        bincode::serde::encode_to_vec(value, bincode::config::legacy()).unwrap(),
        rmp_serde::to_vec(value).unwrap(),
        cbor(value),
    ]
}

fn read<T: DeserializeOwned + Into<Ulid>>(wire: &[Vec<u8>; 5]) -> [Option<Ulid>; 5] {
    let config = bincode::config::legacy().with_limit::<1024>();
    let ids: [Option<T>; 5] = [
        serde_json::from_slice(&wire[0]).ok(),
        postcard::from_bytes(&wire[1]).ok(),
        bincode::serde::decode_from_slice(&wire[2], config)
            .ok()
            .map(|(id, _)| id),
        rmp_serde::from_slice(&wire[3]).ok(),
        ciborium::from_reader(&wire[4][..]).ok(),
    ];
    ids.map(|id| id.map(Into::into))
}

#[test]
fn each_side_reads_what_the_other_writes_in_every_format() {
    for ulid in samples(200).into_iter().chain([Uuid::new_v4().into()]) {
        let wire = write(&OrderId::from_ulid(ulid));
        assert_eq!(wire, write(&Uuid::from(ulid)));
        assert_eq!(
            [read::<OrderId>(&wire), read::<Uuid>(&wire)],
            [[Some(ulid); 5]; 2]
        );
    }
}

#[test]
fn both_take_the_same_input_and_ours_also_a_string_in_a_binary_format() {
    let uuid = Uuid::from(X);
    let spellings = [
        uuid.to_string(),
        uuid.simple().to_string(),
        uuid.braced().to_string(),
        uuid.urn().to_string(),
    ];
    let texts = spellings
        .iter()
        .flat_map(|text| changes(text))
        .map(Value::from);
    let lists = (15..=17).map(|length| json!(vec![7; length]));
    let others = [
        json!(null),
        json!(7),
        json!({}),
        json!("1111111111111111"),
        json!(vec![256; 16]),
    ];
    for value in texts.chain(lists).chain(others) {
        let wire = write(&value);
        let ours = [
            read::<OrderId>(&wire),
            read::<ReadsPrefixes>(&wire),
            read::<WritesPrefixes>(&wire),
        ];
        let mut expected = read::<Uuid>(&wire);
        if value.is_string() {
            // MessagePack marks a string as one.
            expected[3] = expected[0];
        }
        assert_eq!(ours, [expected; 3], "{value}");
    }
}

#[test]
fn serde_bytes_is_a_uuid_in_binary_formats_and_its_text_in_others() {
    for ulid in samples(50) {
        let wire = write(&WritesPrefixes(ulid.into()));
        assert_eq!(wire[0], format!("\"ord_{ulid}\"").as_bytes());
        assert_eq!(wire[1..], write(&Uuid::from(ulid))[1..]);
        assert_eq!(
            [read::<ReadsPrefixes>(&wire), read::<WritesPrefixes>(&wire)],
            [[Some(ulid); 5]; 2]
        );
    }
}

#[test]
fn serde_bytes_survives_tagged_enums_and_flatten() {
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    #[serde(tag = "kind")]
    enum Event<T> {
        Placed {
            id: T,
            #[serde(flatten)]
            others: std::collections::BTreeMap<String, T>,
        },
    }
    fn event<T: Copy>(id: T) -> Event<T> {
        Event::Placed {
            id,
            others: [("parent".into(), id)].into(),
        }
    }

    let (before, after) = (event(Uuid::from(X)), event(WritesPrefixes(X.into())));
    check_self_describing(&after);
    assert_eq!(cbor(&after), cbor(&before));
    assert_eq!(
        rmp_serde::to_vec_named(&after).unwrap(),
        rmp_serde::to_vec_named(&before).unwrap()
    );
}

/// `serialize_to_bson` calls its format readable, and the serializer of an insert does not.
#[test]
fn bson_holds_a_string_in_a_filter_and_bytes_in_an_insert_as_it_does_for_uuid() {
    #[derive(Serialize)]
    struct Row<T> {
        id: T,
    }
    fn forms(id: impl Serialize) -> [bson::Bson; 2] {
        let inserted = bson::serialize_to_vec(&Row { id: &id }).unwrap();
        let inserted = bson::Document::from_reader(&inserted[..]).unwrap();
        [
            bson::serialize_to_bson(&id).unwrap(),
            inserted.get("id").unwrap().clone(),
        ]
    }

    let plain = forms(OrderId(X));
    assert!(matches!(
        plain,
        [bson::Bson::String(_), bson::Bson::Binary(_)]
    ));
    assert_eq!(plain, forms(Uuid::from(X)));
    let [in_filter, inserted] = forms(typed_ulid::As::<_, typed_ulid::form::UuidText>::new(
        OrderId(X),
    ));
    assert_eq!(in_filter, inserted);
}

/// serde buffers such a field, and then calls its format readable whatever it was.
#[test]
fn a_flattened_field_survives_a_binary_format() {
    #[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
    struct Outer {
        #[serde(flatten)]
        fields: std::collections::BTreeMap<String, OrderId>,
    }

    let outer = Outer {
        fields: [("id".into(), OrderId::from_ulid(X))].into(),
    };
    assert_eq!(
        rmp_serde::from_slice(&rmp_serde::to_vec_named(&outer).unwrap()).ok(),
        Some(outer)
    );
}
