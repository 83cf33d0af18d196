//! `As` as text and in the schemas, which follow what it is in JSON.

use regex::Regex;
use serde_json::json;
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::X;

use crate::schemas::{changes, schema_in_every_library};

#[derive(TypedId)]
#[typed_id(
    prefix = "ord",
    also_reads(prefix = "old", format = "lower"),
    format = "lower",
    also_reads(no_prefix),
    serde,
    utoipa
)]
struct OrderId(Ulid);

fn check<F: form::Form>(expected: &str) {
    let wrapped = As::<_, F>::new(OrderId(X));
    assert_eq!(
        (wrapped.to_string(), json!(wrapped)),
        (expected.to_owned(), json!(expected))
    );
    assert_eq!(expected.parse(), Ok(wrapped));

    let schema = schema_in_every_library::<As<OrderId, F>>();
    let pattern = schema["pattern"]
        .as_str()
        .map(|pattern| Regex::new(pattern).unwrap());
    let others = [
        X.to_string(),
        format!("old_{X}"),
        format!("URN:UUID:{}", uuid::Uuid::from(X)),
    ];
    for text in changes(expected).into_iter().chain(others) {
        let parsed = text.parse::<As<OrderId, F>>().ok();
        assert_eq!(serde_json::from_value(json!(text)).ok(), parsed, "{text}");
        let is_described = pattern
            .as_ref()
            .map_or(text.parse::<uuid::Uuid>().is_ok(), |pattern| {
                pattern.is_match(&text)
            });
        assert_eq!(is_described, parsed.is_some(), "{text}");
    }
    assert!(pattern.is_some() || schema == json!({ "type": "string", "format": "uuid" }));
}

#[test]
fn display_from_str_json_and_the_schemas_agree_in_every_form() {
    check::<form::Native>("01773869-99dd-bb7a-596c-0e4b151b7605");
    check::<form::Bytes>("01773869-99dd-bb7a-596c-0e4b151b7605");
    check::<form::Text>("ord_01eww6k6exqdx5jv0e9cahpxg5");
    check::<form::Bare>("01EWW6K6EXQDX5JV0E9CAHPXG5");
    check::<form::BareLower>("01eww6k6exqdx5jv0e9cahpxg5");
    check::<form::UuidText>("01773869-99dd-bb7a-596c-0e4b151b7605");
    check::<form::Hex>("0177386999ddbb7a596c0e4b151b7605");
}

#[test]
fn a_refusal_during_a_rollout_names_its_cause() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid", serde)]
    struct Before(Ulid);

    #[derive(TypedId)]
    #[typed_id(prefix = "ord", serde)]
    struct After(Ulid);

    let prefixed = json!(format!("ord_{X}"));
    for (error, words) in [
        (
            serde_json::from_value::<Before>(prefixed.clone()).unwrap_err(),
            "expected no prefix, found `ord_`",
        ),
        (
            serde_json::from_value::<As<After, form::Native>>(prefixed).unwrap_err(),
            "`_` at byte 3 (expected a UUID, with no prefix)",
        ),
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn an_inline_form_leaves_a_users_schema_of_its_name_alone() {
    #[derive(serde::Serialize, utoipa::ToSchema)]
    struct Text {
        #[schema(inline)]
        order: As<OrderId, form::Text>,
    }

    #[derive(utoipa::OpenApi)]
    #[openapi(components(schemas(Text)))]
    struct Api;

    let document = json!(<Api as utoipa::OpenApi>::openapi());
    assert_eq!(
        document["components"]["schemas"]["Text"]["properties"]["order"]["maxLength"],
        30
    );
}

#[test]
fn two_forms_in_one_struct_keep_their_own_schemas() {
    #[derive(serde::Serialize, schemars::JsonSchema, utoipa::ToSchema)]
    struct Refund {
        legacy: As<OrderId, form::Native>,
        django: Django,
        bare: Bare,
    }

    type Django = As<OrderId, form::Hex>;
    type Bare = As<OrderId, form::Bare>;

    #[derive(utoipa::OpenApi)]
    #[openapi(components(schemas(Refund)))]
    struct Api;

    let inline = schemars::schema_for!(Refund).to_value();
    assert_eq!(
        inline["properties"]["legacy"],
        json!({ "type": "string", "format": "uuid" })
    );
    assert_eq!(inline.get("$defs"), None);

    let document = json!(<Api as utoipa::OpenApi>::openapi());
    for name in ["legacy", "django", "bare"] {
        let reference = document["components"]["schemas"]["Refund"]["properties"][name]["$ref"]
            .as_str()
            .unwrap();
        assert_eq!(
            document.pointer(&reference[1..]),
            Some(&inline["properties"][name]),
            "{document:#}"
        );
    }
}

#[test]
fn the_text_of_a_plain_uuid_has_the_schema_of_a_uuid() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid")]
    struct PlainId(Ulid);

    assert_eq!(
        schema_in_every_library::<As<PlainId, form::Text>>(),
        json!({ "type": "string", "format": "uuid" })
    );
}
