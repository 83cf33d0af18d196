//! What users call, and the hidden traits that the derives implement.

/// The hidden lines that a method's example starts with.
macro_rules! example_types {
    () => {
        r#"# use {std::time::{Duration, UNIX_EPOCH}, typed_ulid::*};
# #[derive(TypedId)] #[typed_id(prefix = "ord")] struct OrderId(Ulid);
# #[derive(IdEnum)] enum Subject { Order(OrderId) }"#
    };
}

mod derived;
mod id_enum;
mod literal;
#[cfg(feature = "testing")]
mod repeatable_ids;
#[cfg(feature = "std")]
mod requirements;
#[cfg(feature = "std")]
mod timed_ids;
mod typed_id;
mod ulid;

pub use derived::{DerivedId, IdValue};
pub use id_enum::IdEnum;
pub use literal::read_literal;
#[cfg(feature = "testing")]
pub use repeatable_ids::RepeatableIds;
#[cfg(feature = "std")]
pub use timed_ids::TimedIds;
pub use typed_id::TypedId;
