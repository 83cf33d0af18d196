//! Replies have prefixed IDs, and requests may still have UUIDs.

#[path = "service.rs"]
mod service;

pub use service::app;

use crate::own_ids::{CustomerId, OrderId, kept_text};

mod api {
    api_ids! {
        /// Someone who can place orders.
        #[typed_id(prefix = "cus", also_reads(no_prefix, format = "uuid"), serde(bytes))]
        #[typed_id(random)]
        CustomerId;

        /// One checkout.
        #[typed_id(prefix = "ord", also_reads(no_prefix, format = "uuid"), serde(bytes))]
        OrderId;
    }
}
