//! The service's own types, once its API has second ones. They are those of step 1, less the options
//! that only the API needs, so that a reply that is not converted does not compile.

#[path = "kept_text.rs"]
pub mod kept_text;

use derive_more::{Deref, From};
use typed_ulid::TypedId;
use uuid::Uuid;

/// Nothing stores it through serde.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(no_prefix, format = "uuid", random, sqlx)]
pub struct CustomerId(pub Uuid);

/// It keeps `serde` for the events and the queue.
#[derive(TypedId, Default, From, Deref)]
#[typed_id(no_prefix, format = "uuid", serde, sqlx)]
pub struct OrderId(pub Uuid);
