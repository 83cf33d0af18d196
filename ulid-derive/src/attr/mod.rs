//! Reads `#[typed_id(...)]`, and reports every mistake in a single option.

mod entry;
mod key;
mod options;
pub(crate) mod suggest;
mod value;

pub(crate) use key::{Derive, Key};
pub(crate) use options::Options;
