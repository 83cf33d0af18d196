//! The handlers, which no step changes. Only requests and replies have the types of `api`.

#![allow(clippy::useless_conversion, reason = "some steps have no second type")]

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_with::{FromInto, serde_as};
use sqlx::{FromRow, PgPool};
use utoipa::{OpenApi, ToSchema};
use uuid::Uuid;

use super::kept_text::{OrderPlaced, lock_key};
use super::{CustomerId, OrderId, api};

type Reply<T> = Result<Json<T>, StatusCode>;

// These two are both rows and replies. Their JSON is never stored, so it may gain the prefix.

#[serde_as]
#[derive(Serialize, FromRow, ToSchema)]
struct Customer {
    #[serde_as(as = "FromInto<api::CustomerId>")]
    #[schema(value_type = api::CustomerId)]
    id: CustomerId,
}

#[serde_as]
#[derive(Serialize, FromRow, ToSchema)]
struct Order {
    #[serde_as(as = "FromInto<api::OrderId>")]
    #[schema(value_type = api::OrderId)]
    id: OrderId,
    #[serde_as(as = "FromInto<api::CustomerId>")]
    #[schema(value_type = api::CustomerId)]
    customer_id: CustomerId,
    receipt_token: Uuid,
}

/// A message in the queue, which another step may have written or may read.
#[derive(Default, Serialize, Deserialize)]
struct Shipment {
    order_id: OrderId,
}

#[derive(Deserialize, ToSchema)]
struct NewOrder {
    customer_id: api::CustomerId,
}

#[derive(OpenApi)]
#[openapi(
    paths(create_customer, list_orders, create_order, fetch_order, ship_next),
    components(schemas(api::CustomerId, api::OrderId))
)]
struct Api;

pub fn app(db: PgPool) -> Router {
    Router::new()
        .route("/customers", post(create_customer))
        .route("/customers/{id}/orders", get(list_orders))
        .route("/orders", post(create_order))
        .route("/orders/{id}", get(fetch_order))
        .route("/shipments", post(ship_next))
        .route("/openapi.json", get(Json(Api::openapi())))
        .with_state(db)
}

#[utoipa::path(post, path = "/customers", responses((status = 200, body = Customer)))]
async fn create_customer(State(db): State<PgPool>) -> Reply<Customer> {
    let insert = sqlx::query_as("INSERT INTO customers VALUES ($1) RETURNING id");
    let customer = insert.bind(CustomerId(Uuid::new_v4())).fetch_one(&db).await;
    customer.map(Json).map_err(status_of)
}

#[utoipa::path(get, path = "/customers/{id}/orders", params(("id" = api::CustomerId, Path)),
    responses((status = 200, body = Vec<Order>)))]
async fn list_orders(
    State(db): State<PgPool>,
    Path(id): Path<api::CustomerId>,
) -> Reply<Vec<Order>> {
    // Not by `id`, which is a version 4 UUID and holds no time.
    let select = sqlx::query_as("SELECT * FROM orders WHERE customer_id = $1 ORDER BY created_at");
    select
        .bind(CustomerId::from(id))
        .fetch_all(&db)
        .await
        .map(Json)
        .map_err(status_of)
}

#[utoipa::path(post, path = "/orders", request_body = NewOrder,
    responses((status = 200, body = Order)))]
async fn create_order(State(db): State<PgPool>, Json(new): Json<NewOrder>) -> Reply<Order> {
    let id = OrderId::from(Uuid::new_v4());
    let customer_id = CustomerId::from(new.customer_id);
    let receipt_token = Uuid::new_v4();
    let message: Vec<u8> = postcard::to_allocvec(&Shipment { order_id: id }).map_err(failure)?;

    let mut transaction = db.begin().await.map_err(failure)?;
    let lock = sqlx::query_scalar("SELECT pg_try_advisory_xact_lock(hashtext($1))");
    let locked = lock
        .bind(lock_key(customer_id))
        .fetch_one(&mut *transaction);
    let is_locked: bool = locked.await.map_err(failure)?;
    if !is_locked {
        return Err(StatusCode::CONFLICT);
    }
    let order: Order = sqlx::query_as(
        "INSERT INTO orders SELECT $1, id, $2 FROM customers WHERE id = $3 RETURNING *",
    )
    .bind(id)
    .bind(receipt_token)
    .bind(*customer_id)
    .fetch_one(&mut *transaction)
    .await
    .map_err(status_of)?;
    let enqueue = sqlx::query("INSERT INTO shipments (message) VALUES ($1)").bind(message);
    enqueue.execute(&mut *transaction).await.map_err(failure)?;
    let event = serde_json::to_string(&OrderPlaced::new(id)).map_err(failure)?;
    let record = sqlx::query("INSERT INTO events VALUES ($1::jsonb)").bind(event);
    record.execute(&mut *transaction).await.map_err(failure)?;
    transaction.commit().await.map_err(failure)?;
    Ok(Json(order))
}

#[utoipa::path(get, path = "/orders/{id}", params(("id" = api::OrderId, Path)),
    responses((status = 200, body = Order)))]
async fn fetch_order(State(db): State<PgPool>, Path(id): Path<api::OrderId>) -> Reply<Order> {
    let select = sqlx::query_as("SELECT * FROM orders WHERE id = $1");
    select
        .bind(OrderId::from(id))
        .fetch_one(&db)
        .await
        .map(Json)
        .map_err(status_of)
}

/// Takes the oldest message from the queue, and returns its order
#[utoipa::path(post, path = "/shipments", responses((status = 200, body = Order)))]
async fn ship_next(State(db): State<PgPool>) -> Reply<Order> {
    let dequeue = sqlx::query_scalar(
        "DELETE FROM shipments WHERE position = (
             SELECT position FROM shipments ORDER BY position LIMIT 1 FOR UPDATE SKIP LOCKED
         ) RETURNING message",
    );
    let message: Vec<u8> = dequeue.fetch_one(&db).await.map_err(status_of)?;
    let shipment: Shipment = postcard::from_bytes(&message).map_err(failure)?;
    fetch_order(State(db), Path(shipment.order_id.into())).await
}

fn status_of(error: sqlx::Error) -> StatusCode {
    match error {
        sqlx::Error::RowNotFound => StatusCode::NOT_FOUND,
        other => failure(other),
    }
}

fn failure(error: impl std::fmt::Display) -> StatusCode {
    eprintln!("{error}");
    StatusCode::INTERNAL_SERVER_ERROR
}
