//! No input is stored or sent back at any length that a client likes.

use serde_json::{Value, json};

use crate::shop::{Shop, text};

type BodyWith<'a> = &'a dyn Fn(&str) -> Value;

fn order_of(customer: &str, product: &str, quantity: Value) -> Value {
    json!({"customer_id": customer, "line_items": [{"product": product, "quantity": quantity}]})
}

#[test]
fn a_text_may_be_as_long_as_the_document_says_and_no_longer() {
    let shop = Shop::start();
    let customer = shop.customer();
    let schemas = &shop.get("/openapi.json")["components"]["schemas"];
    let new_customer = |name: &str| json!({"name": name});
    let new_order = |product: &str| order_of(&customer, product, json!(1));
    let cases: [(_, _, _, BodyWith); 2] = [
        ("/customers", "NewCustomer", "name", &new_customer),
        ("/orders", "NewLineItem", "product", &new_order),
    ];
    for (path, schema, field, body) in cases {
        assert_eq!(schemas[schema]["properties"][field]["maxLength"], 200);
        shop.create(path, body(&"🍵".repeat(200)));
        let stored = shop.page(path);
        for length in [201, 2 << 20] {
            let (status, reply) = shop.call(path, Some(body(&"a".repeat(length))));
            let cause = format!("{field}: must have at most 200 characters");
            assert_eq!(status, 422);
            assert!(text(&reply["error"]).contains(&cause), "{reply}");
        }
        assert_eq!(shop.page(path), stored);
    }
}

#[test]
fn an_error_keeps_its_field_and_cause_but_not_all_of_a_long_input() {
    let shop = Shop::start();
    let long_quantity = order_of(&shop.customer(), "tea", json!("é".repeat(500_000)));
    let long_path = format!("/customers/{}", "a".repeat(10_000));
    for ((status, reply), field, cause) in [
        (
            shop.call("/orders", Some(long_quantity)),
            "quantity",
            "expected f64",
        ),
        (
            shop.call(&long_path, None),
            "customer_id",
            "invalid CustomerId",
        ),
    ] {
        let error = text(&reply["error"]);
        assert!(matches!(status, 400 | 422), "{status}");
        assert!(error.chars().count() <= 401, "{error}");
        assert!(error.contains(field) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_body_of_more_than_four_mebibytes_gets_413() {
    let shop = Shop::start();
    let body = json!({"name": "Corner Cafe", "ignored": "a".repeat(4 << 20)});
    assert_eq!(shop.call("/customers", Some(body)).0, 413);
    assert!(text(&shop.get("/openapi.json")["info"]["description"]).contains("4 MiB"));
}
