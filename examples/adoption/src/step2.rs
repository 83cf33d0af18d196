//! Requests may have prefixed IDs, and replies still have UUIDs.

#[path = "service.rs"]
mod service;

use serde::{Deserialize, Serialize};
pub use service::app;
use sqlx::FromRow;
use typed_ulid::{As, TypedId, Ulid, form};
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(TypedId)]
#[typed_id(prefix = "cus", uuid_v7, serde(accept_uuid), sqlx, utoipa)]
struct CustomerId(Ulid);

/// One checkout.
#[derive(TypedId)]
#[typed_id(prefix = "ord", uuid_v7, serde(accept_uuid), sqlx, utoipa)]
struct OrderId(Ulid);

#[derive(Serialize, FromRow, ToSchema)]
struct Customer {
    id: As<CustomerId, form::Native>,
}

#[derive(Serialize, FromRow, ToSchema)]
struct Order {
    id: As<OrderId, form::Native>,
    customer_id: As<CustomerId, form::Native>,
    receipt_token: Uuid,
}

/// A message in the queue, which another step may have written or may read.
#[derive(Serialize, Deserialize)]
struct Shipment {
    order_id: As<OrderId, form::Native>,
}

impl Shipment {
    fn of(order_id: OrderId) -> Self {
        Self {
            order_id: order_id.into(),
        }
    }

    fn order_id(self) -> OrderId {
        self.order_id.id()
    }
}
