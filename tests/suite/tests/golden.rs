//! What released versions wrote must be read, and written the same, by every later one.
//! The files in `tests/golden/` are never regenerated: a new form adds rows or files.

use std::fmt::Debug;

use diesel::prelude::*;
use diesel::sql_types::{Binary, Text};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use typed_ulid::{As, Encoding, IdEnum, TypedId, Ulid, form};

macro_rules! ids {
    ($($name:ident($($keys:tt)*))*) => {$(
        #[derive(TypedId)]
        #[typed_id($($keys)*, serde, sqlx, diesel)]
        struct $name(Ulid);
    )*};
}

ids! {
    Upper(prefix = "ord")
    Lower(prefix = "line_item", format = "lower", store = "text")
    Base62(prefix = "ord", format = "base62", store = "bare")
    TypeId(prefix = "ord", format = "typeid", store = "bare_lower")
    NoPrefix(no_prefix, store = "uuid_text")
    PlainUuid(no_prefix, format = "uuid")
    PrefixedUuid(prefix = "ord", format = "uuid")
    Bytea(prefix = "ord", store = "bytes")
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
    let bytes = |name: &str| -> Vec<u8> {
        let byte = |at| u8::from_str_radix(&text(name)[at..][..2], 16).unwrap();
        (0..text(name).len()).step_by(2).map(byte).collect()
    };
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

#[test]
fn every_format_and_serde_form() {
    let rows = rows("serde.jsonl");
    assert_eq!(rows.len(), 4 * 11);
    for (ulid, row) in &rows {
        match row["type"].as_str().unwrap() {
            "upper" => check_format(Upper(*ulid), row),
            "lower" => check_format(Lower(*ulid), row),
            "base62" => check_format(Base62(*ulid), row),
            "typeid" => check_format(TypeId(*ulid), row),
            "no_prefix" => check_format(NoPrefix(*ulid), row),
            "as native" => check_wire(As::<_, form::Native>::new(Lower(*ulid)), row),
            "as bytes" => check_wire(As::<_, form::Bytes>::new(Lower(*ulid)), row),
            "as text" => check_wire(As::<_, form::Text>::new(Lower(*ulid)), row),
            "as bare" => check_wire(As::<_, form::Bare>::new(Lower(*ulid)), row),
            "as bare_lower" => check_wire(As::<_, form::BareLower>::new(Lower(*ulid)), row),
            "as uuid_text" => check_wire(As::<_, form::UuidText>::new(Lower(*ulid)), row),
            other => panic!("no check for {other}"),
        }
    }
}

#[test]
fn the_uuid_format_the_hex_form_and_an_enum() {
    #[derive(IdEnum)]
    #[typed_id(serde)]
    enum Subject {
        Order(Base62),
        Item(Lower),
    }

    let rows = rows("serde-uuid.jsonl");
    assert_eq!(rows.len(), 4 * 4);
    for (ulid, row) in &rows {
        match row["type"].as_str().unwrap() {
            "plain uuid" => check_format(PlainUuid(*ulid), row),
            "uuid" => check_format(PrefixedUuid(*ulid), row),
            "as hex" => check_wire(As::<_, form::Hex>::new(Lower(*ulid)), row),
            "enum" => check_wire(Subject::Item(Lower(*ulid)), row),
            other => panic!("no check for {other}"),
        }
    }
}

#[tokio::test]
async fn every_store_in_both_libraries() {
    const URL: &str = "sqlite://../golden/stores.sqlite?mode=ro";
    let sqlx = &mut <sqlx::SqliteConnection as sqlx::Connection>::connect(URL)
        .await
        .unwrap();
    let diesel = &mut SqliteConnection::establish(URL).unwrap();
    for (ulid, _) in rows("encodings.jsonl") {
        macro_rules! check {
            ($($column:literal $type:ident $sql:ident,)*) => {$(
                let (id, value) = ($type(ulid), ulid.to_u128());
                let select = format!("SELECT {0} FROM ids WHERE value = '{value}' AND {0} = ", $column);
                let lookup = sqlx::query_scalar::<_, $type>(sqlx::AssertSqlSafe(format!("{select}?")));
                assert_eq!(lookup.bind(id).fetch_all(&mut *sqlx).await.unwrap(), [id]);
                let lookup = diesel::dsl::sql::<$sql>(&select).bind::<$sql, _>(id);
                assert_eq!(lookup.load(diesel), Ok(vec![id]));
            )*};
        }
        check! {
            "native" Upper Binary,
            "bytes" Bytea Binary,
            "text" Lower Text,
            "bare" Base62 Text,
            "bare_lower" TypeId Text,
            "uuid_text" NoPrefix Text,
        }
    }
}
