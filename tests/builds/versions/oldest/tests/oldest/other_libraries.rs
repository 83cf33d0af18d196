//! The oldest version of each library that is not for a database.

use arbitrary::{Arbitrary, Unstructured};
use async_graphql::{EmptyMutation, EmptySubscription, Object, Schema};
use serde_json::{Value, json, to_value};
use typed_ulid::TypedId;

use crate::ids::{NativeId, PlainUuidId, Subject};

const ID: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";

#[derive(TypedId)]
#[typed_id(prefix = "ord", proptest, arbitrary)]
struct V7Id(uuid::Uuid);

fn uuid_version(id: V7Id) -> usize {
    id.0.get_version_num()
}

#[test]
fn proptest_makes_ids() {
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let outcome = runner.run(&proptest::arbitrary::any::<V7Id>(), |id| {
        assert_eq!(uuid_version(id), 7);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn arbitrary_makes_ids() {
    let id = V7Id::arbitrary(&mut Unstructured::new(&[0xAB; 16])).unwrap();
    assert_eq!(uuid_version(id), 7);
}

fn schemas<T: utoipa::PartialSchema + schemars::JsonSchema>() -> [Value; 2] {
    [
        to_value(T::schema()).unwrap(),
        to_value(schemars::schema_for!(T)).unwrap(),
    ]
}

#[test]
fn utoipa_and_schemars_describe_ids() {
    for schema in schemas::<NativeId>()
        .into_iter()
        .chain(schemas::<Subject>())
    {
        assert_eq!(schema["type"], "string");
        assert!(
            schema["pattern"].as_str().unwrap().contains("ord"),
            "{schema}"
        );
    }
    for schema in schemas::<PlainUuidId>() {
        assert_eq!(schema["format"], "uuid");
    }
}

#[test]
fn ids_are_fields_in_the_schema_derives() {
    #[derive(utoipa::ToSchema, schemars::JsonSchema)]
    #[expect(dead_code, reason = "only its schema is used")]
    struct Order {
        id: NativeId,
    }

    let [openapi, json] =
        schemas::<Order>().map(|schema| schema["properties"]["id"]["$ref"].clone());
    assert_eq!(
        [openapi, json],
        ["#/components/schemas/NativeId", "#/definitions/NativeId"]
    );
}

#[tokio::test]
async fn graphql_takes_and_returns_ids() {
    struct Query;

    #[Object]
    impl Query {
        async fn subject(&self, id: NativeId) -> Subject {
            id.into()
        }
    }

    let schema = Schema::new(Query, EmptyMutation, EmptySubscription);
    let reply = schema
        .execute(format!(r#"{{ subject(id: "{ID}") }}"#))
        .await;
    assert_eq!(reply.data.into_json().unwrap(), json!({ "subject": ID }));
    let reply = schema
        .execute(r#"{ subject(id: "cus_01EWW6K6EXQDX5JV0E9CAHPXG5") }"#)
        .await;
    assert!(
        reply.errors[0].message.contains("found `cus_`"),
        "{reply:?}"
    );
}
