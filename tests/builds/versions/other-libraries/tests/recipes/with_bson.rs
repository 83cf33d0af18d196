//! The driver's `insert_one` sends what `serialize_to_raw_document_buf` gives:
//! <https://docs.rs/crate/mongodb/3.10.0/source/src/action/insert_one.rs>

/// bson 2 under the names of bson 3.
mod bson2 {
    pub use ::bson2::{
        from_slice as deserialize_from_slice, to_bson as serialize_to_bson,
        to_raw_document_buf as serialize_to_raw_document_buf, to_vec as serialize_to_vec, *,
    };
}

/// Tests the recipe on one ID type, of which an insert stores `$stored`.
macro_rules! id_type {
    ($module:ident, $field:ty, [$($options:tt)*], $text:expr, $stored:expr) => {
        mod $module {
            use super::{bson, *};

            #[derive(typed_ulid::TypedId)]
            #[typed_id($($options)*)]
            struct OrderId($field);

            recipe!("bson");

            #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
            struct Order {
                _id: OrderId,
            }

            const ID: OrderId = OrderId::from_ulid(support::X);

            fn read(stored: Bson) -> Result<Order, String> {
                let row = bson::serialize_to_vec(&doc! { "_id": stored }).unwrap();
                bson::deserialize_from_slice(&row).map_err(|error| error.to_string())
            }

            #[test]
            fn a_filter_holds_what_an_insert_stores() {
                let sent = bson::serialize_to_raw_document_buf(&Order { _id: ID }).unwrap();
                let inserted = bson::Document::from_reader(sent.as_bytes()).unwrap();
                assert_eq!(inserted, doc! { "_id": $stored });
                assert_eq!(doc! { "_id": ID }, inserted);
                assert_eq!(doc! { "$in": vec![ID] }, doc! { "$in": [$stored] });
                assert_eq!(read($stored), Ok(Order { _id: ID }));
            }

            #[test]
            fn serialize_to_bson_gives_a_string() {
                assert_eq!(bson::serialize_to_bson(&ID).unwrap(), Bson::from($text));
            }

            #[test]
            fn a_wrong_prefix_or_length_is_an_error() {
                for (text, _) in WRONG_TEXTS {
                    assert!(read(text.into()).is_err(), "{text}");
                }
                assert!(read(binary(&BYTES[..15])).is_err());
            }
        }
    };
}

macro_rules! version {
    ($module:ident, $library:path) => {
        mod $module {
            use bson::{Bson, doc};
            use typed_ulid::Ulid;
            use $library as bson;

            use crate::{BYTES, TEXT, WRONG_TEXTS};

            fn binary(bytes: &[u8]) -> Bson {
                Bson::Binary(bson::Binary {
                    subtype: bson::spec::BinarySubtype::Generic,
                    bytes: bytes.into(),
                })
            }

            id_type! { prefixed, Ulid, [prefix = "ord", serde], TEXT, Bson::from(TEXT) }
            id_type! { bytes, Ulid, [prefix = "ord", serde(bytes)], TEXT, binary(&BYTES) }
            id_type! {
                plain_uuid, uuid::Uuid, [no_prefix, format = "uuid", serde],
                "01773869-99dd-bb7a-596c-0e4b151b7605", binary(&BYTES)
            }
        }
    };
}

version!(version_2, super::bson2);
version!(version_3, ::bson);
