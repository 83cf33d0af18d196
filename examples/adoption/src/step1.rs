//! Typed IDs that are still plain UUIDs to every client.

#[path = "service.rs"]
mod service;

use serde::{Deserialize, Serialize};
pub use service::app;
use sqlx::FromRow;
use typed_ulid::{TypedId, Ulid};
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", serde, sqlx, utoipa)]
struct CustomerId(Ulid);

/// One checkout.
#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", serde, sqlx, utoipa)]
struct OrderId(Ulid);

#[derive(Serialize, FromRow, ToSchema)]
struct Customer {
    id: CustomerId,
}

#[derive(Serialize, FromRow, ToSchema)]
struct Order {
    id: OrderId,
    customer_id: CustomerId,
    receipt_token: Uuid,
}

/// A message in the queue, which another step may have written or may read.
#[derive(Serialize, Deserialize)]
struct Shipment {
    order_id: OrderId,
}

impl Shipment {
    fn of(order_id: OrderId) -> Self {
        Self { order_id }
    }

    fn order_id(self) -> OrderId {
        self.order_id
    }
}
