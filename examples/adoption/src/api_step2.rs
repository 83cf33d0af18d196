//! Requests may have prefixed IDs, and replies still have UUIDs.

#[path = "service.rs"]
mod service;

pub use service::app;

use crate::own_ids::{CustomerId, OrderId, kept_text};

mod api {
    api_ids! {
        /// Someone who can place orders.
        #[typed_id(no_prefix, format = "uuid", also_reads(prefix = "cus"), serde)]
        #[typed_id(random)]
        CustomerId;

        /// One checkout.
        #[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"), serde)]
        OrderId;
    }
}
