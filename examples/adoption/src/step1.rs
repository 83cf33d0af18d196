//! Typed IDs that are still plain UUIDs to every client.

#[path = "kept_text.rs"]
mod kept_text;
#[path = "service.rs"]
mod service;

use derive_more::{Deref, From};
pub use service::app;
use typed_ulid::TypedId;
use uuid::Uuid;

/// Someone who can place orders.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(no_prefix, format = "uuid", serde)]
#[typed_id(description, sqlx, utoipa)]
pub struct CustomerId(pub Uuid);

/// One checkout.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(no_prefix, format = "uuid", serde)]
#[typed_id(description, sqlx, utoipa)]
pub struct OrderId(pub Uuid);

/// Requests and replies have the service's own types.
mod api {
    pub use super::{CustomerId, OrderId};
}
