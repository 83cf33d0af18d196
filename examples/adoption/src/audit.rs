//! The ID types for the audit before step 3. They are never deployed.
//!
//! With no `Display`, `Deref` or `serde`, each use of an ID's text is a compile error.
//! `tests/ui/options/cases/audit.stderr` shows the list that this gives for `kept_text.rs`.

use typed_ulid::TypedId;
use uuid::Uuid;

/// Someone who can place orders.
#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "cus"), skip(Display))]
pub struct CustomerId(pub Uuid);

/// One checkout.
#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid", also_reads(prefix = "ord"), skip(Display))]
pub struct OrderId(pub Uuid);
