//! What users call, and the hidden traits that the derives implement.

mod derived;
mod id_enum;
mod literal;
mod other_crates;
#[cfg(feature = "testing")]
mod repeatable_ids;
#[cfg(feature = "std")]
mod timed_ids;
mod typed_id;
mod ulid;

pub use derived::{DerivedId, IdValue};
pub use id_enum::IdEnum;
pub use literal::explain_literal;
#[cfg(feature = "testing")]
pub use repeatable_ids::RepeatableIds;
#[cfg(feature = "std")]
pub use timed_ids::TimedIds;
pub use typed_id::TypedId;
