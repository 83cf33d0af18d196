//! `GET /objects/{id}`, which takes any of the shop's IDs.

use crate::X;
use crate::shop::{Shop, order, text};

#[test]
fn each_kind_of_id_finds_its_own_object() {
    let shop = Shop::start();
    let customer = shop.get(&format!("/customers/{}", shop.customer()));
    let order = shop.create("/orders", order(&text(&customer["id"]), &[1, 2]));
    let line_item = order["line_items"][1].clone();
    for (kind, mut expected) in [
        ("customer", customer),
        ("order", order),
        ("line_item", line_item),
    ] {
        expected["object"] = kind.into();
        assert_eq!(
            shop.get(&format!("/objects/{}", text(&expected["id"]))),
            expected
        );
    }
}

#[test]
fn an_unknown_id_gets_404_and_an_unknown_prefix_400() {
    let shop = Shop::start();
    let customer = shop.customer();
    for (id, status, words) in [
        (format!("cus_{X}"), 404, "there is no cus_"),
        (format!("line_item_{X}"), 404, "there is no line_item_"),
        (customer.replace("cus_", "ord_"), 404, "there is no ord_"),
        (format!("inv_{X}"), 400, "found `inv_`"),
        (X.to_owned(), 400, "invalid ObjectId: expected prefix"),
        (format!("ord_{}", &X[1..]), 400, "invalid OrderId"),
    ] {
        let (found, reply) = shop.call(&format!("/objects/{id}"), None);
        assert!(
            found == status && text(&reply["error"]).contains(words),
            "{found} {reply}"
        );
    }
}

#[test]
fn the_document_has_one_schema_for_any_id_and_one_reply_for_each_kind() {
    let document = Shop::start().get("/openapi.json");
    let parameter = &document["paths"]["/objects/{id}"]["get"]["parameters"][0];
    assert_eq!(parameter["schema"]["$ref"], "#/components/schemas/ObjectId");
    let schemas = &document["components"]["schemas"];
    let pattern = text(&schemas["ObjectId"]["pattern"]);
    for prefix in ["cus_", "ord_", "line_item_"] {
        assert!(pattern.contains(prefix), "{pattern}");
    }
    assert_eq!(schemas["ShopObject"]["oneOf"].as_array().unwrap().len(), 3);
}
