//! The two errors, and their messages.

mod message;
mod parse;
mod range;

pub use message::Message;
pub(crate) use message::refuse_type;
pub(crate) use parse::{Cause, MAX_INPUT_LEN, QUOTE_LEN};
pub use parse::{ParseError, ParseErrorKind};
pub use range::RangeError;
