//! Every macro in a crate of the 2015 edition, where `::core` names nothing.

#![deny(warnings)]

pub extern crate typed_ulid;

use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", serde)]
pub struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "cus", serde)]
pub struct CustomerId(Ulid);

#[derive(IdEnum)]
#[typed_id(serde)]
pub enum Subject {
    Order(OrderId),
    Customer(CustomerId),
}

typed_ulid::assert_distinct_prefixes!(OrderId, CustomerId);

pub const FIRST: OrderId = typed_ulid::id!(OrderId, "ord_01EWW6K6EXQDX5JV0E9CAHPXG5");

/// `tests/builds/hygiene` calls this, where no crate has the name `typed_ulid`.
#[macro_export]
macro_rules! exported_id {
    ($name:ident = $prefix:literal) => {
        /// An ID from another crate's macro.
        #[derive($crate::typed_ulid::TypedId)]
        #[typed_id(crate = $crate::typed_ulid, prefix = $prefix, serde)]
        pub struct $name($crate::typed_ulid::Ulid);
        $crate::typed_ulid::assert_distinct_prefixes!($name);
    };
}
