//! The two errors.

mod parse;
mod range;

pub(crate) use parse::{Cause, Hint};
pub use parse::{ParseError, ParseErrorKind};
pub use range::RangeError;
