//! Reads `#[typed_id(...)]`, and reports every mistake in a single option.

mod entry;
mod kind;
mod library;
mod options;
pub(crate) mod suggest;
mod value;

pub(crate) use kind::{OptionKind, Place};
pub(crate) use options::Options;
