//! Step 3 after an audit that missed the places of `kept_text.rs`. It shows what a dump then holds.

#[path = "kept_text.rs"]
mod kept_text;
#[path = "service.rs"]
mod service;

pub use service::app;

use crate::step3::{self as api, CustomerId, OrderId};
