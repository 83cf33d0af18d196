//! The start: `Uuid` newtypes.

#[path = "kept_text.rs"]
mod kept_text;
#[path = "service.rs"]
mod service;

use derive_more::{Deref, Display, From};
use serde::{Deserialize, Serialize};
pub use service::app;
use utoipa::ToSchema;
use uuid::Uuid;

/// Someone who can place orders.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    Default,
    From,
    Deref,
    Serialize,
    Deserialize,
    sqlx::Type,
    ToSchema,
)]
#[sqlx(transparent)]
pub struct CustomerId(pub Uuid);

/// One checkout.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    Default,
    From,
    Deref,
    Serialize,
    Deserialize,
    sqlx::Type,
    ToSchema,
)]
#[sqlx(transparent)]
pub struct OrderId(pub Uuid);

/// Requests and replies have the service's own types.
mod api {
    pub use super::{CustomerId, OrderId};
}
