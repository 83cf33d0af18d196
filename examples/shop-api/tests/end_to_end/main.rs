//! Drives the real program over loopback.

mod limits;
mod objects;
mod shop;

use serde_json::json;
use shop::{Shop, column, order, text};
use sqlx::Row;

const X: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";

#[test]
fn an_order_keeps_its_items_in_order_across_a_restart() {
    let mut shop = Shop::start();
    let customer = shop.customer();
    let sent = order(&customer, &(1..=100).rev().collect::<Vec<_>>());
    let created = shop.create("/orders", sent.clone());

    shop.restart();

    let found = shop.get(&format!("/orders/{}", text(&created["id"])));
    assert_eq!(found, created);
    assert_eq!(
        column(&found["line_items"], "product"),
        column(&sent["line_items"], "product")
    );
    assert_eq!(
        shop.get(&format!("/customers/{customer}"))["name"],
        "Corner Cafe"
    );
    let second = shop.customer();
    assert_eq!(
        shop.page("/customers?limit=1"),
        (vec![customer.clone()], true)
    );
    assert_eq!(
        shop.page(&format!("/customers?starting_after={customer}")),
        (vec![second], false)
    );
}

#[tokio::test]
async fn forty_one_orders_of_one_millisecond_page_as_forty_and_one() {
    let shop = Shop::start();
    let ids = shop
        .add_orders_at(&shop.customer(), &[1_611_559_180_765; 41])
        .await;
    assert_eq!(shop.page("/orders?limit=40"), (ids[..40].to_vec(), true));
    let rest = format!("/orders?limit=40&starting_after={}", ids[39]);
    assert_eq!(shop.page(&rest), (ids[40..].to_vec(), false));
    assert_eq!(
        shop.get(&rest)["data"][0]["created_at"],
        "2021-01-25T07:19:40.765Z"
    );
}

#[tokio::test]
async fn the_filters_take_their_rows_through_the_primary_key() {
    let shop = Shop::start();
    let (first, second) = (shop.customer(), shop.customer());
    let ids = shop.add_orders_at(&first, &[999, 1000, 1999, 2000]).await;
    let others = shop.add_orders_at(&second, &[5000]).await;
    let window = "/orders?created_from=1970-01-01T00:00:01Z&created_before=1970-01-01T00:00:02Z";
    assert_eq!(shop.page(window).0, ids[1..3]);
    assert_eq!(
        shop.page(&format!("{window}&starting_after={}", ids[1])).0,
        ids[2..3]
    );
    assert_eq!(
        shop.page("/orders?created_from=1900-01-01T00:00:00Z")
            .0
            .len(),
        5
    );
    assert_eq!(
        shop.page(&format!("/orders?customer_id={second}")).0,
        others
    );

    for explain in [
        concat!(
            "EXPLAIN QUERY PLAN ",
            include_str!("../../src/list_orders.sql")
        ),
        concat!(
            "EXPLAIN QUERY PLAN ",
            include_str!("../../src/list_customers.sql")
        ),
    ] {
        let plan = sqlx::query(explain)
            .fetch_all(&mut shop.database().await)
            .await
            .unwrap();
        let steps: Vec<&str> = plan.iter().map(|step| step.get("detail")).collect();
        assert!(
            steps.len() == 1 && steps[0].ends_with("PRIMARY KEY (id>? AND id<?)"),
            "{steps:?}"
        );
    }
}

#[test]
fn a_bad_id_gets_its_field_and_cause_in_a_path_a_query_and_a_body() {
    let shop = Shop::start();
    for (id, cause) in [
        (format!("ord_{X}"), "expected prefix `cus_`, found `ord_`"),
        (X.to_owned(), "expected prefix `cus_`, found none"),
        (format!("cus_{}", &X[1..]), "expected 26 characters"),
        (format!("cus_8{}", &X[1..]), "more than 128 bits"),
    ] {
        for (status, reply) in [
            shop.call(&format!("/customers/{id}"), None),
            shop.call(&format!("/orders?customer_id={id}"), None),
            shop.call("/orders", Some(order(&id, &[1]))),
        ] {
            let error = text(&reply["error"]);
            assert!(matches!(status, 400 | 422), "{status} {error}");
            assert!(
                error.contains("customer_id") && error.contains(cause),
                "{error}"
            );
        }
    }
}

#[test]
fn an_unknown_id_gets_404_and_a_failed_request_leaves_no_order() {
    let shop = Shop::start();
    let customer = shop.customer();
    for (path, body, status, words) in [
        (
            format!("/orders/ord_{X}"),
            None,
            404,
            "order_id: there is no",
        ),
        (
            format!("/customers/cus_{X}"),
            None,
            404,
            "customer_id: there is no",
        ),
        (
            "/orders".into(),
            Some(order(&format!("cus_{X}"), &[1])),
            404,
            "customer_id",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[1, 2, 0])),
            422,
            "quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[1.0, 2.5])),
            422,
            "line_items[1].quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[65537])),
            422,
            "line_items[0].quantity",
        ),
        (
            "/orders".into(),
            Some(order(&customer, &[0; 0])),
            422,
            "line_items",
        ),
        ("/customers".into(), Some(json!(["Cafe"])), 422, "sequence"),
        (
            "/orders".into(),
            Some(json!([customer, [{"product": "tea", "quantity": 1}]])),
            422,
            "sequence",
        ),
        (
            "/orders".into(),
            Some(json!({"customer_id": customer, "line_items": [["tea", 1]]})),
            422,
            "line_items[0]",
        ),
        ("/orders?limit=101".into(), None, 422, "limit"),
        ("/nowhere".into(), None, 404, "Not Found"),
    ] {
        let (found, reply) = shop.call(&path, body);
        assert!(
            found == status && text(&reply["error"]).contains(words),
            "{found} {reply}"
        );
    }
    assert_eq!(shop.page("/orders"), (vec![], false));
}

#[test]
fn the_document_refers_to_each_id_by_its_own_schema() {
    let document = Shop::start().get("/openapi.json");
    let parameter = &document["paths"]["/orders/{order_id}"]["get"]["parameters"][0];
    assert_eq!(parameter["schema"]["$ref"], "#/components/schemas/OrderId");
    for (path, name) in [("/customers", "NewCustomer"), ("/orders", "NewOrder")] {
        let body = &document["paths"][path]["post"]["requestBody"];
        assert_eq!(body["required"], true);
        let schema = &body["content"]["application/json"]["schema"];
        assert_eq!(schema["$ref"], format!("#/components/schemas/{name}"));
    }
    for (name, start) in [
        ("OrderId", "^ord_"),
        ("CustomerId", "^cus_"),
        ("LineItemId", "^line_item_"),
    ] {
        assert!(text(&document["components"]["schemas"][name]["pattern"]).starts_with(start));
    }
}
