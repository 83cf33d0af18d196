use async_graphql::{
    EmptyMutation, EmptySubscription, InputObject, Object, Request, Schema, Variables,
};
use serde_json::{Value, json};
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::X;

mod orders {
    #[derive(typed_ulid::TypedId)]
    #[typed_id(prefix = "ord", name = "OrderId", async_graphql)]
    pub struct Id(typed_ulid::Ulid);
}

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde(accept_bare), async_graphql)]
struct Id(Ulid);

#[derive(InputObject)]
struct Filter {
    customers: Vec<Id>,
}

struct Query;

#[Object]
impl Query {
    async fn order(&self, id: Option<orders::Id>) -> Option<orders::Id> {
        id
    }

    async fn customers(&self, filter: Filter) -> Vec<Id> {
        filter.customers
    }
}

fn schema() -> Schema<Query, EmptyMutation, EmptySubscription> {
    Schema::new(Query, EmptyMutation, EmptySubscription)
}

async fn ask(query: &str, variables: Value) -> Value {
    json!(
        schema()
            .execute(Request::new(query).variables(Variables::from_json(variables)))
            .await
    )
}

#[tokio::test]
async fn an_id_is_an_argument_a_variable_an_input_field_and_a_result() {
    let (order, customer) = (format!("ord_{X}"), format!("cus_{X}"));
    let query = format!(
        r#"query($order: OrderId!, $customer: Id!) {{
            literal: order(id: "{order}") variable: order(id: $order) absent: order
            customers(filter: {{ customers: [$customer, "{X}"] }})
        }}"#
    );
    let expected = json!({ "literal": order, "variable": order, "absent": null, "customers": [customer, customer] });
    assert_eq!(
        ask(&query, json!({ "order": order, "customer": customer })).await,
        json!({ "data": expected })
    );
    assert!(schema().sdl().contains("scalar OrderId\n") && schema().sdl().contains("scalar Id\n"));
}

#[test]
fn an_id_is_a_cursor() {
    use async_graphql::connection::CursorType;

    assert_eq!(Id(X).encode_cursor(), format!("cus_{X}"));
    assert_eq!(Id::decode_cursor(&Id(X).encode_cursor()), Ok(Id(X)));
    assert!(Id::decode_cursor(&format!("ord_{X}")).is_err());
}

#[tokio::test]
async fn bad_input_is_an_error_that_names_the_cause() {
    for (input, words) in [
        (
            json!(format!("cus_{X}")),
            "invalid OrderId: expected prefix `ord_`, found `cus_`",
        ),
        (json!(X.to_string()), "found none"),
        (json!(7), "Expected input type \"OrderId\""),
    ] {
        let reply = ask(
            "query($id: OrderId) { order(id: $id) }",
            json!({ "id": input }),
        )
        .await;
        assert!(
            reply["errors"][0]["message"]
                .as_str()
                .unwrap()
                .contains(words),
            "{reply}"
        );
    }
}
