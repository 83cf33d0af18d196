//! Only prefixed IDs are read.

#[path = "kept_text_pinned.rs"]
mod kept_text;
#[path = "service.rs"]
mod service;

use derive_more::{Deref, From};
pub use service::app;
use typed_ulid::TypedId;
use uuid::Uuid;

/// Someone who can place orders.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(prefix = "cus", serde(bytes))]
#[typed_id(description, sqlx, utoipa)]
pub struct CustomerId(pub Uuid);

/// One checkout.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(prefix = "ord", serde(bytes))]
#[typed_id(description, sqlx, utoipa)]
pub struct OrderId(pub Uuid);

/// Requests and replies have the service's own types.
mod api {
    pub use super::{CustomerId, OrderId};
}
