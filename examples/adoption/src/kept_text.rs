//! Two places whose text must never change, as they are before the audit finds them.

use serde::Serialize;

use super::{CustomerId, OrderId};

/// Instances of every step must take the same lock.
pub fn lock_key(id: CustomerId) -> String {
    format!("checkout:{id}")
}

/// A stored event, which SQL joins to `orders.id`.
#[derive(Serialize)]
pub struct OrderPlaced {
    order_id: OrderId,
}

impl OrderPlaced {
    pub fn new(order_id: OrderId) -> Self {
        Self { order_id }
    }
}
