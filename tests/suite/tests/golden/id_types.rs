//! The golden values of ID types whose field is `super::Field`.

use diesel::prelude::*;
use diesel::sql_types::{Binary, Text};
use typed_ulid::{As, IdEnum, TypedId, form};

use super::Field;
use crate::{check_format, check_wire, rows};

macro_rules! ids {
    ($($name:ident($($keys:tt)*))*) => {$(
        #[derive(TypedId)]
        #[typed_id($($keys)*, serde, sqlx, diesel)]
        struct $name(Field);
    )*};
}

ids! {
    Upper(prefix = "ord")
    Lower(prefix = "line_item", format = "lower", store = "text")
    Base62(prefix = "ord", format = "base62", store = "bare")
    TypeId(prefix = "ord", format = "typeid", store = "bare_lower")
    NoPrefix(no_prefix, format = "upper", store = "uuid_text")
    PlainUuid(no_prefix, format = "uuid")
    PrefixedUuid(prefix = "ord", format = "uuid")
    Bytea(prefix = "ord", store = "bytes")
    Hex(prefix = "req", format = "hex")
    Hyphen(prefix = "Dep", separator = "-")
    Colon(prefix = "acct_user", separator = ":", format = "uuid")
    ReadsPrefixes(no_prefix, format = "uuid", also_reads(prefix = "ord"))
    SerdeBytes(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))
}

#[test]
fn every_format_and_serde_form() {
    let rows = rows("serde.jsonl");
    assert_eq!(rows.len(), 4 * 11);
    for (ulid, row) in &rows {
        match row["type"].as_str().unwrap() {
            "upper" => check_format(Upper::from_ulid(*ulid), row),
            "lower" => check_format(Lower::from_ulid(*ulid), row),
            "base62" => check_format(Base62::from_ulid(*ulid), row),
            "typeid" => check_format(TypeId::from_ulid(*ulid), row),
            "no_prefix" => check_format(NoPrefix::from_ulid(*ulid), row),
            "as native" => check_wire(As::<_, form::Native>::new(Lower::from_ulid(*ulid)), row),
            "as bytes" => check_wire(As::<_, form::Bytes>::new(Lower::from_ulid(*ulid)), row),
            "as text" => check_wire(As::<_, form::Text>::new(Lower::from_ulid(*ulid)), row),
            "as bare" => check_wire(As::<_, form::Bare>::new(Lower::from_ulid(*ulid)), row),
            "as bare_lower" => check_wire(As::<_, form::BareLower>::new(Lower::from_ulid(*ulid)), row),
            "as uuid_text" => check_wire(As::<_, form::UuidText>::new(Lower::from_ulid(*ulid)), row),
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
            "plain uuid" => check_format(PlainUuid::from_ulid(*ulid), row),
            "uuid" => check_format(PrefixedUuid::from_ulid(*ulid), row),
            "as hex" => check_wire(As::<_, form::Hex>::new(Lower::from_ulid(*ulid)), row),
            "enum" => check_wire(Subject::Item(Lower::from_ulid(*ulid)), row),
            other => panic!("no check for {other}"),
        }
    }
}

#[test]
fn other_separators_capitals_hex_and_serde_bytes() {
    let rows = rows("serde-texts.jsonl");
    assert_eq!(rows.len(), 4 * 5);
    for (ulid, row) in &rows {
        match row["type"].as_str().unwrap() {
            "hex" => check_format(Hex::from_ulid(*ulid), row),
            "hyphen" => check_format(Hyphen::from_ulid(*ulid), row),
            "colon" => check_format(Colon::from_ulid(*ulid), row),
            "plain uuid" => check_format(ReadsPrefixes::from_ulid(*ulid), row),
            "serde bytes" => check_format(SerdeBytes::from_ulid(*ulid), row),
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
                let (id, value) = ($type::from_ulid(ulid), ulid.to_u128());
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
