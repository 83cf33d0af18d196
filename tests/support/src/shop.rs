use std::ops::Range;
use std::time::{Duration, UNIX_EPOCH};

use typed_ulid::{Generator, TypedId, Ulid};

use crate::X_MS;

pub const PAGE: usize = 40;

/// The rows that a job writes, and expects to find.
pub struct Shop<C, O> {
    pub customers: [C; 2],
    /// In ID order. The first is written with no customer, and then updated.
    pub orders: Vec<(O, Option<C>)>,
}

impl<C: TypedId, O: TypedId> Shop<C, O> {
    /// 41 orders of one millisecond, between the two extreme values.
    pub fn generate() -> Self {
        let customers = [C::generate(), C::generate()];
        let mut generator = Generator::new();
        let middle = (1..=PAGE as u8 + 1)
            .map(|n| generator.generate(X_MS, [n.wrapping_mul(73); 10]).unwrap());
        let ids = [Ulid::NIL].into_iter().chain(middle).chain([Ulid::MAX]);
        let orders = ids
            .enumerate()
            .map(|(n, id)| (O::from_ulid(id), customers.get(n % 3).copied()))
            .collect();
        Self { customers, orders }
    }

    pub fn ids(&self) -> Vec<O> {
        self.orders.iter().map(|(id, _)| *id).collect()
    }

    pub fn orders_of(&self, customer: Option<C>) -> Vec<O> {
        let owned = self.orders.iter().filter(|(_, owner)| *owner == customer);
        owned.map(|(id, _)| *id).collect()
    }

    /// The bounds of the 41 orders.
    pub fn millisecond(&self) -> Range<O> {
        let start = UNIX_EPOCH + Duration::from_millis(X_MS);
        O::range(start..start + Duration::from_millis(1)).unwrap()
    }
}
