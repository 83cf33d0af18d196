//! Two places whose text must never change. They follow the service's own ID types.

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
