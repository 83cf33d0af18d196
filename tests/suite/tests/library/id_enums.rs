//! An enum of IDs in serde, the schemas and GraphQL, which must all take what `FromStr` takes.

use async_graphql::ScalarType;
use regex::Regex;
use serde_json::json;
use typed_ulid::{Encoding, IdEnum, TypedId, Ulid};
use typed_ulid_tests::{X, samples};

use crate::schemas::{changes, schema_in_every_library};

#[derive(TypedId)]
#[expect(clippy::duplicated_attributes, reason = "each text has `no_prefix`")]
#[typed_id(
    prefix = "line",
    also_reads(prefix = "l"),
    also_reads(no_prefix),
    also_reads(no_prefix, format = "uuid"),
    serde(text)
)]
struct LineId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", format = "base62")]
struct LineItemId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_0", format = "uuid")]
struct LineZeroId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "user", format = "typeid")]
struct UserId(Ulid);

#[derive(IdEnum)]
#[typed_id(
    serde,
    schemars,
    schemars09,
    schemars08,
    utoipa,
    utoipa5,
    async_graphql
)]
enum Subject {
    Line(LineId),
    LineItem(LineItemId),
    LineZero(LineZeroId),
    User(UserId),
}

fn every_variant(ulid: Ulid) -> [Subject; 4] {
    [
        LineId(ulid).into(),
        LineItemId(ulid).into(),
        LineZeroId(ulid).into(),
        UserId(ulid).into(),
    ]
}

#[test]
fn from_str_serde_the_pattern_and_graphql_agree() {
    let schema = schema_in_every_library::<Subject>();
    let pattern = Regex::new(schema["pattern"].as_str().unwrap()).unwrap();
    let own = samples(2)
        .into_iter()
        .flat_map(every_variant)
        .map(String::from);
    let others = [
        format!("l_{X}"),
        X.to_string(),
        X.encode(Encoding::Uuid).to_string(),
    ];
    let mut lengths = Vec::new();
    for text in own.chain(others).flat_map(|text| changes(&text)) {
        let parsed = text.parse::<Subject>();
        assert_eq!(
            serde_json::from_value(json!(text)).ok(),
            parsed.ok(),
            "{text}"
        );
        assert_eq!(
            <Subject as ScalarType>::parse(text.as_str().into()).ok(),
            parsed.ok(),
            "{text}"
        );
        let is_base62_slack = text.starts_with("line_item_7")
            && parsed.is_err_and(|error| error.kind() == typed_ulid::ParseErrorKind::Overflow);
        assert_eq!(
            pattern.is_match(&text),
            parsed.is_ok() || is_base62_slack,
            "{text}"
        );
        lengths.extend(parsed.map(|_| text.len()));
    }
    assert_eq!(
        json!([lengths.iter().min(), lengths.iter().max()]),
        json!([schema["minLength"], schema["maxLength"]])
    );
}

#[test]
fn its_variants_can_come_from_another_crate() {
    #[derive(IdEnum)]
    enum Foreign {
        Order(edition_2015::OrderId),
        User(UserId),
    }

    assert_eq!(
        format!("ord_{X}").parse(),
        Ok(Foreign::Order(edition_2015::FIRST))
    );
}

#[test]
fn it_is_the_variants_text_in_every_format() {
    for id in every_variant(X) {
        assert_eq!(json!(id), id.to_string());
        assert_eq!(id.to_value(), id.to_string().into());
        let wire = postcard::to_allocvec(&id).unwrap();
        assert_eq!(
            (&wire[1..], postcard::from_bytes(&wire)),
            (id.to_text().as_bytes(), Ok(id))
        );
    }
}
