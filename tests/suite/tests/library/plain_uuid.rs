//! `no_prefix, format = "uuid"` against the `Uuid` newtype that it replaces.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use typed_ulid::Ulid;
use typed_ulid_tests::{X, samples};
use uuid::Uuid;

use crate::schemas::changes;
use crate::serde_formats::cbor;

/// The types of an API around its ID, whose definition is all that differs.
macro_rules! api {
    ($($definition:tt)*) => {
        $($definition)*

        #[derive(serde::Serialize, schemars::JsonSchema, utoipa::ToSchema)]
        pub struct Order {
            id: OrderId,
            parent: Option<OrderId>,
            children: Vec<OrderId>,
        }

        #[utoipa::path(get, path = "/orders/{id}", params(("id" = OrderId, Path)), responses((status = 200, body = Order)))]
        #[expect(dead_code, reason = "only its description is used")]
        fn order() {}

        #[derive(utoipa::OpenApi)]
        #[openapi(paths(order), components(schemas(OrderId)))]
        struct Api;

        pub fn documents() -> [serde_json::Value; 2] {
            [serde_json::json!(<Api as utoipa::OpenApi>::openapi()), serde_json::json!(schemars::schema_for!(Order))]
        }
    };
}

macro_rules! before_and_after {
    ($($options:tt)*) => {
        pub mod before {
            use super::{schemars, utoipa};

            api! {
                #[derive(serde::Serialize, schemars::JsonSchema, utoipa::ToSchema)]
                pub struct OrderId(uuid::Uuid);
            }
        }

        pub mod after {
            use super::{schemars, utoipa};

            api! {
                #[derive(typed_ulid::TypedId)]
                #[typed_id(no_prefix, format = "uuid", serde, $($options)*)]
                pub struct OrderId(typed_ulid::Ulid);
            }
        }
    };
}

mod newest {
    use ::{schemars, utoipa};

    before_and_after!(schemars, utoipa);
}

mod older {
    use {schemars08 as schemars, utoipa5 as utoipa};

    before_and_after!(schemars08, utoipa5);
}

use newest::after::OrderId;

/// The document with each `$ref` replaced by its target, and without the named schemas and the
/// tags, which hold the module's name.
fn resolved(node: &Value, root: &Value) -> Value {
    match node {
        Value::Object(fields) => match fields.get("$ref") {
            Some(path) => resolved(root.pointer(&path.as_str().unwrap()[1..]).unwrap(), root),
            None => {
                let kept = fields.iter().filter(|(key, _)| {
                    !["components", "$defs", "definitions", "tags"].contains(&key.as_str())
                });
                kept.map(|(key, value)| (key.clone(), resolved(value, root)))
                    .collect()
            }
        },
        Value::Array(items) => items.iter().map(|item| resolved(item, root)).collect(),
        leaf => leaf.clone(),
    }
}

#[test]
fn documents_are_the_same_once_references_are_resolved() {
    let before = [newest::before::documents(), older::before::documents()];
    let after = [newest::after::documents(), older::after::documents()];
    for (before, after) in before.iter().flatten().zip(after.iter().flatten()) {
        assert!(
            resolved(after, after)
                .to_string()
                .contains(r#""format":"uuid""#)
        );
        assert_eq!(resolved(after, after), resolved(before, before));
    }
}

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
fn both_take_and_refuse_the_same_input_in_every_format() {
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
        assert_eq!(read::<OrderId>(&wire), read::<Uuid>(&wire), "{value}");
    }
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
