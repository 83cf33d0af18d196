//! The start: `Uuid` newtypes, and version 4 rows.

#[path = "service.rs"]
mod service;

use serde::{Deserialize, Serialize};
pub use service::app;
use sqlx::FromRow;
use utoipa::ToSchema;
use uuid::Uuid;

#[derive(Clone, Copy, Serialize, Deserialize, sqlx::Type, ToSchema)]
#[sqlx(transparent)]
struct CustomerId(Uuid);

impl CustomerId {
    fn generate() -> Self {
        Self(Uuid::new_v4())
    }
}

/// One checkout.
#[derive(Clone, Copy, Serialize, Deserialize, sqlx::Type, ToSchema)]
#[sqlx(transparent)]
struct OrderId(Uuid);

impl OrderId {
    fn generate() -> Self {
        Self(Uuid::new_v4())
    }
}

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
