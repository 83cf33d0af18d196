//! Reads `#[typed_id(...)]`, and reports each mistake that shows in one option alone. `check` finds those that involve
//! several options.

mod entry;
mod kind;
mod library;
mod options;
pub(crate) mod suggest;
mod value;

pub(crate) use kind::{OptionKind, Place};
pub(crate) use options::Options;
