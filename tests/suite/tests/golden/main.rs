//! What released versions wrote must be read, and written the same, by every later one.
//! The files in `tests/golden/` are never regenerated: a new form adds rows or files.

mod other_texts;

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use typed_ulid::{Encoding, TypedId, Ulid};

/// The same tests for each kind of field.
macro_rules! fields {
    ($($name:ident: $field:ty,)*) => {$(
        #[path = "."]
        mod $name {
            type Field = $field;

            #[allow(clippy::duplicate_mod, reason = "one source serves every field")]
            mod id_types;
        }
    )*};
}

fields! {
    own_field: typed_ulid::Ulid,
    uuid_field: uuid::Uuid,
    ulid_field: ulid::Ulid,
}

fn rows(file: &str) -> Vec<(Ulid, Value)> {
    let text = std::fs::read_to_string(format!("../golden/{file}")).unwrap();
    let row = |line: &str| {
        let row: Value = line.parse().unwrap();
        (
            Ulid::from_u128(row["value"].as_str().unwrap().parse().unwrap()),
            row,
        )
    };
    text.lines().map(row).collect()
}

const ENCODINGS: [Encoding; 6] = {
    use Encoding::*;
    [Base32, Base32Lower, Base62, Base64Url, Hex, Uuid]
};

#[test]
fn every_encoding() {
    let rows = rows("encodings.jsonl");
    assert_eq!(rows.len(), 4);
    for (ulid, row) in rows {
        assert_eq!(row["unix_ms"], ulid.unix_ms());
        for encoding in ENCODINGS {
            let text = row[format!("{encoding:?}")].as_str().unwrap();
            assert_eq!(ulid.encode(encoding), text);
            assert_eq!(Ulid::decode(text, encoding), Ok(ulid));
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Table<T> {
    id: T,
}

fn hex(bytes: Vec<u8>) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

fn from_hex(text: &str) -> Vec<u8> {
    let byte = |at| u8::from_str_radix(&text[at..][..2], 16).unwrap();
    (0..text.len()).step_by(2).map(byte).collect()
}

fn wire(id: impl Serialize) -> Value {
    let mut cbor = Vec::new();
    ciborium::into_writer(&id, &mut cbor).unwrap();
    json!({
        "json": serde_json::to_string(&id).unwrap(),
        "toml": toml::to_string(&Table { id: &id }).unwrap(),
        "messagepack": hex(rmp_serde::to_vec(&id).unwrap()),
        "cbor": hex(cbor),
        "postcard": hex(postcard::to_allocvec(&id).unwrap()),
    })
}

fn check_wire<T: Serialize + DeserializeOwned + PartialEq + Debug + Copy>(id: T, row: &Value) {
    assert_eq!(wire(id), row["wire"]);
    let text = |name: &str| row["wire"][name].as_str().unwrap();
    let bytes = |name: &str| from_hex(text(name));
    let read: [T; 5] = [
        serde_json::from_str(text("json")).unwrap(),
        toml::from_str::<Table<T>>(text("toml")).unwrap().id,
        rmp_serde::from_slice(&bytes("messagepack")).unwrap(),
        ciborium::from_reader(&bytes("cbor")[..]).unwrap(),
        postcard::from_bytes(&bytes("postcard")).unwrap(),
    ];
    assert_eq!(read, [id; 5]);
}

fn check_format<T: TypedId + Serialize + DeserializeOwned>(id: T, row: &Value) {
    let text = row["wire"]["json"].as_str().unwrap().trim_matches('"');
    assert_eq!((id.to_string().as_str(), text.parse()), (text, Ok(id)));
    check_wire(id, row);
}
