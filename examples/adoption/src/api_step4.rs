//! Requests must have prefixed IDs. The service still stores and reads its own UUIDs.

#[path = "service.rs"]
mod service;

pub use service::app;

use crate::own_ids::{CustomerId, OrderId, kept_text};

mod api {
    api_ids! {
        /// Someone who can place orders.
        #[typed_id(prefix = "cus", serde(bytes))]
        #[typed_id(random)]
        CustomerId;

        /// One checkout.
        #[typed_id(prefix = "ord", serde(bytes))]
        OrderId;
    }
}
