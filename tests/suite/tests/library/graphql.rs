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
#[typed_id(prefix = "cus", also_reads(no_prefix), async_graphql)]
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
        (json!(7), "invalid OrderId: expected a string"),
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

mod shared_name {
    use async_graphql::{
        EmptyMutation, EmptySubscription, Interface, Object, Schema, SimpleObject, Union,
    };
    use serde_json::json;
    use typed_ulid::{IdEnum, TypedId, Ulid};
    use typed_ulid_tests::X;

    /// A place for jars.
    #[derive(TypedId)]
    #[typed_id(prefix = "shelf", description, async_graphql(name = "ID"))]
    struct ShelfId(Ulid);

    #[derive(TypedId)]
    #[typed_id(
        prefix = "jar",
        also_reads(no_prefix, format = "uuid"),
        async_graphql(name = "ID")
    )]
    struct JarId(Ulid);

    #[derive(IdEnum)]
    #[typed_id(async_graphql(name = "ID"))]
    enum NodeId {
        Shelf(ShelfId),
        Jar(JarId),
    }

    #[derive(Clone)]
    struct Shelf;

    #[Object]
    impl Shelf {
        async fn id(&self) -> ShelfId {
            ShelfId(X)
        }
    }

    #[derive(Clone)]
    struct Jar(JarId);

    #[Object]
    impl Jar {
        async fn id(&self) -> JarId {
            self.0
        }
    }

    #[derive(Union)]
    enum Thing {
        Shelf(Shelf),
        Jar(Jar),
    }

    #[derive(Interface)]
    #[graphql(field(name = "id", ty = "NodeId"))]
    enum Node {
        Shelf(Shelf),
        Jar(Jar),
    }

    #[derive(SimpleObject)]
    struct Found {
        thing: Thing,
        node: Node,
    }

    struct Query;

    #[Object]
    impl Query {
        async fn find(&self, jar: JarId) -> Found {
            Found {
                thing: Jar(jar).into(),
                node: Shelf.into(),
            }
        }
    }

    /// A validator such as graphql-js needs fields of one name to have one type.
    #[tokio::test]
    async fn types_that_share_a_scalar_fit_a_union_and_an_interface_and_check_their_own_prefix() {
        let schema = Schema::new(Query, EmptyMutation, EmptySubscription);
        let sdl = schema.sdl();
        assert_eq!(sdl.matches("\tid: ID!\n").count(), 3, "{sdl}");
        assert!(
            !sdl.contains("scalar") && !sdl.contains("A place for jars"),
            "{sdl}"
        );

        let find = async |jar: String| {
            let fields = "thing { ... on Shelf { id } ... on Jar { id } } node { id }";
            json!(
                schema
                    .execute(format!(r#"{{ find(jar: "{jar}") {{ {fields} }} }}"#))
                    .await
            )
        };
        let found = json!({ "thing": { "id": format!("jar_{X}") }, "node": { "id": format!("shelf_{X}") } });
        for jar in [format!("jar_{X}"), uuid::Uuid::from(X).to_string()] {
            assert_eq!(find(jar).await["data"]["find"], found);
        }
        let message = find(format!("shelf_{X}")).await["errors"][0]["message"].to_string();
        assert!(
            message.contains("invalid JarId: expected prefix `jar_`, found `shelf_`"),
            "{message}"
        );

        let number = json!(schema.execute("{ find(jar: 5) { node { id } } }").await);
        assert!(number.to_string().contains("invalid JarId"), "{number}");

        let own = json!(
            schema
                .execute(r#"{ __type(name: "ID") { description } }"#)
                .await
        );
        assert!(!own.to_string().contains("A place for jars"), "{own}");
    }
}
