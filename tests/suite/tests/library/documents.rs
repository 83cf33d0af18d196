//! What a service on `Uuid` newtypes publishes, before and after the guide's first step.

use serde_json::{Value, json};

/// A service, whose ID types are all that differs.
macro_rules! service {
    ($(#[$definition:meta])*) => {
        /// One checkout.
        $(#[$definition])*
        pub struct OrderId(pub uuid::Uuid);

        #[derive(serde::Serialize, schemars::JsonSchema, utoipa::ToSchema)]
        pub struct Order {
            id: OrderId,
            /// The order that this one replaces.
            parent: Option<OrderId>,
            children: Vec<OrderId>,
        }

        #[utoipa::path(get, path = "/orders/{id}", tag = "orders", params(("id" = OrderId, Path)), responses((status = 200, body = Order)))]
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
    ($($versions:ident: $schemars:ident, $utoipa:ident;)*) => {$(
        mod $versions {
            pub mod before {
                use ::{$schemars as schemars, $utoipa as utoipa};

                service! {
                    #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema, utoipa::ToSchema)]
                }
            }

            pub mod after {
                use ::{$schemars as schemars, $utoipa as utoipa};

                service! {
                    #[derive(typed_ulid::TypedId)]
                    #[typed_id(no_prefix, format = "uuid", description, serde, $schemars, $utoipa)]
                }
            }

            #[test]
            fn the_documents_are_equal() {
                for (before, after) in before::documents().into_iter().zip(after::documents()) {
                    super::assert_equal(before, after);
                }
            }
        }
    )*};
}

before_and_after! {
    newest: schemars, utoipa;
    for_aide: schemars09, utoipa;
    oldest: schemars08, utoipa5;
}

fn assert_equal(before: Value, after: Value) {
    let text = after.to_string();
    assert!(text.contains(r#""format":"uuid""#) && text.contains("One checkout."));
    assert_eq!(after, before);
}

#[test]
fn aides_document_is_equal() {
    use aide::axum::{ApiRouter, routing::get};
    use axum::extract::{Json, Path};

    macro_rules! document {
        ($step:ident) => {{
            use for_aide::$step::{Order, OrderId};
            use schemars09 as schemars;

            #[derive(serde::Deserialize, schemars09::JsonSchema)]
            #[schemars(crate = "schemars")]
            struct OrderPath {
                #[expect(dead_code, reason = "only its description is used")]
                id: OrderId,
            }

            let mut document = aide::openapi::OpenApi::default();
            let handler = async |_: Path<OrderPath>| Json(None::<Order>);
            let _: axum::Router = ApiRouter::new()
                .api_route("/orders/{id}", get(handler))
                .finish_api(&mut document);
            json!(document)
        }};
    }
    let after = document!(after);
    assert_eq!(
        after["paths"]["/orders/{id}"]["get"]["parameters"][0]["name"],
        "id"
    );
    assert_equal(document!(before), after);
}

/// A GraphQL service, whose ID type is all that differs.
macro_rules! graphql {
    ($($name:ident: $(#[$definition:meta])*;)*) => {$(
        mod $name {
            use async_graphql::{EmptyMutation, EmptySubscription, Object, Schema};

            /// One checkout.
            $(#[$definition])*
            struct OrderId(uuid::Uuid);

            pub struct Query;

            #[Object]
            impl Query {
                async fn order(&self, id: OrderId) -> Vec<Option<OrderId>> {
                    vec![Some(id)]
                }
            }

            pub fn schema() -> Schema<Query, EmptyMutation, EmptySubscription> {
                Schema::new(Query, EmptyMutation, EmptySubscription)
            }
        }
    )*};
}

graphql! {
    own_scalar_before: #[derive(async_graphql::NewType)] #[graphql(name)];
    own_scalar_after: #[derive(typed_ulid::TypedId)] #[typed_id(no_prefix, format = "uuid", description, async_graphql)];
    uuid_before: #[derive(async_graphql::NewType)];
    uuid_after: #[derive(typed_ulid::TypedId)] #[typed_id(no_prefix, format = "uuid", async_graphql(name = "UUID"))];
}

#[test]
fn a_graphql_schema_with_a_scalar_for_each_type_is_equal() {
    let after = own_scalar_after::schema().sdl();
    assert!(
        after.contains("One checkout.\n\"\"\"\nscalar OrderId\n"),
        "{after}"
    );
    assert_eq!(after, own_scalar_before::schema().sdl());
}

#[tokio::test]
async fn a_graphql_schema_with_the_scalar_uuid_loses_only_what_describes_that_scalar() {
    let (before, after) = (uuid_before::schema(), uuid_after::schema());
    // The directive is declared only while a scalar has a `specifiedByURL`.
    let lost = r#""""\nA UUID is [^"]*"""\n|"""\n.*\n"""\ndirective @specifiedBy.*\n"#;
    assert_eq!(
        after.sdl(),
        regex::Regex::new(lost)
            .unwrap()
            .replace_all(&before.sdl(), "")
    );

    let id = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
    let request = || {
        let variables = async_graphql::Variables::from_json(json!({ "id": id }));
        async_graphql::Request::new("query($id: UUID!) { order(id: $id) }").variables(variables)
    };
    for reply in [
        before.execute(request()).await,
        after.execute(request()).await,
    ] {
        assert_eq!(json!(reply), json!({ "data": { "order": [id] } }));
    }
}
