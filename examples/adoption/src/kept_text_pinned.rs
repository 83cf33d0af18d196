//! The places of `kept_text.rs`, pinned to the UUID so that step 3 leaves them as they are.

use serde::Serialize;
use serde_with::{FromInto, serde_as};
use typed_ulid::{As, form};

use super::{CustomerId, OrderId};

/// Instances of every step must take the same lock.
pub fn lock_key(id: CustomerId) -> String {
    format!("checkout:{}", As::<_, form::Native>::new(id))
}

/// A stored event, which SQL joins to `orders.id`.
#[serde_as]
#[derive(Serialize)]
pub struct OrderPlaced {
    #[serde_as(serialize_as = "FromInto<As<OrderId, form::Native>>")]
    order_id: OrderId,
}

impl OrderPlaced {
    pub fn new(order_id: OrderId) -> Self {
        Self { order_id }
    }
}
