//! Replies have prefixed IDs, and requests may still have UUIDs.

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
#[typed_id(prefix = "cus", also_reads(no_prefix, format = "uuid"), serde(bytes))]
#[typed_id(description, sqlx, utoipa)]
pub struct CustomerId(pub Uuid);

/// One checkout.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))]
#[typed_id(description, sqlx, utoipa)]
pub struct OrderId(pub Uuid);

/// Requests and replies have the service's own types.
mod api {
    pub use super::{CustomerId, OrderId};
}
