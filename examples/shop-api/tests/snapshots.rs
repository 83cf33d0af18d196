//! Whole replies, with their IDs and times.
//!
//! Each test has its own guard, thread and database, so they can run in parallel and in any order.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use serde_json::{Value, json};
use sqlx::SqlitePool;
use tower::ServiceExt;
use typed_ulid::testing::RepeatableIds;

fn opening_time() -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(1_700_000_000)
}

async fn empty_shop() -> Router {
    let db = SqlitePool::connect("sqlite::memory:").await.unwrap();
    shop_api::app(db).await.unwrap()
}

/// Runs the handler on this thread, which is the one that the guard applies to.
async fn call(shop: &Router, method: &str, path: &str, body: Value) -> Value {
    let request = Request::builder()
        .method(method)
        .uri(path)
        .header("content-type", "application/json")
        .body(Body::from(body.to_string()));
    let reply = shop.clone().oneshot(request.unwrap()).await.unwrap();
    serde_json::from_slice(&to_bytes(reply.into_body(), usize::MAX).await.unwrap()).unwrap()
}

async fn add_customer(shop: &Router, name: &str) -> Value {
    call(shop, "POST", "/customers", json!({"name": name})).await
}

async fn assert_first_order(shop: &Router, ids: &RepeatableIds) {
    ids.set_time(opening_time() + Duration::from_secs(60));
    let order = json!({
        "customer_id": "cus_01HF7YAT00ER7T6GKEHRQ8BVJ7",
        "line_items": [{"product": "tea", "quantity": 2}, {"product": "milk", "quantity": 1}],
    });
    assert_eq!(
        call(shop, "POST", "/orders", order).await,
        json!({
            "id": "ord_01HF7YCMK0E31TVNP2WWC4C1NS",
            "created_at": "2023-11-14T22:14:20Z",
            "customer_id": "cus_01HF7YAT00ER7T6GKEHRQ8BVJ7",
            "line_items": [
                {
                    "id": "line_item_01HF7YCMK0E5YADH6KWP67CTJP",
                    "order_id": "ord_01HF7YCMK0E31TVNP2WWC4C1NS",
                    "product": "tea",
                    "quantity": 2,
                },
                {
                    "id": "line_item_01HF7YCMK0E5YAE84P6R16D28Z",
                    "order_id": "ord_01HF7YCMK0E31TVNP2WWC4C1NS",
                    "product": "milk",
                    "quantity": 1,
                },
            ],
        })
    );
}

#[tokio::test]
async fn a_page_of_customers_is_the_same_in_every_run() {
    let _ids = RepeatableIds::start(42, opening_time());
    let shop = empty_shop().await;
    add_customer(&shop, "Corner Cafe").await;
    add_customer(&shop, "Tea Room").await;
    assert_eq!(
        call(&shop, "GET", "/customers", Value::Null).await,
        json!({
            "data": [
                {
                    "id": "cus_01HF7YAT00ER7T6GKEHRQ8BVJ7",
                    "created_at": "2023-11-14T22:13:20Z",
                    "name": "Corner Cafe",
                },
                {
                    "id": "cus_01HF7YAT00ER7T79MJGB5H7ZTV",
                    "created_at": "2023-11-14T22:13:20Z",
                    "name": "Tea Room",
                },
            ],
            "has_more": false,
        })
    );
}

#[tokio::test]
async fn a_new_order_is_the_same_in_every_run() {
    let ids = RepeatableIds::start(42, opening_time());
    let shop = empty_shop().await;
    add_customer(&shop, "Corner Cafe").await;
    assert_first_order(&shop, &ids).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn neither_more_customers_nor_more_threads_change_the_order() {
    let ids = RepeatableIds::start(42, opening_time());
    let shop = empty_shop().await;
    for name in ["Corner Cafe", "Tea Room", "Bakery"] {
        add_customer(&shop, name).await;
    }
    assert_first_order(&shop, &ids).await;
}
