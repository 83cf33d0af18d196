//! The value type, codecs and generator behind `typed-ulid`.
//!
//! Depend on `typed-ulid` instead: only the names that it exports are stable.

#![no_std]

#[cfg(any(feature = "std", test))]
extern crate std;

mod codec;
mod distinct;
mod encoding;
mod error;
mod field;
mod generation;
mod id_text;
mod lenient;
mod macros;
mod message;
mod prefix;
mod spec;
mod strict;
mod time;
mod typed_id;
mod ulid;

pub use encoding::Encoding;
pub use error::{ParseError, ParseErrorKind, RangeError};
pub use generation::Generator;
pub use id_text::IdText;
pub use typed_id::TypedId;
pub use ulid::Ulid;

/// What generated code and the sibling crates need. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::__with_std as with_std;
    pub use crate::distinct::find_shared_prefix;
    pub use crate::field::{Given, both_ways};
    pub use crate::id_text::{encode_with_tables, prefixed_text};
    pub use crate::lenient::trim_pasted;
    pub use crate::prefix::{PrefixError, check_prefix};
    pub use crate::spec::{Format, Spec};
    pub use crate::strict::{MAX_INPUT_LEN, decode_from, explain_literal};
    pub use crate::typed_id::Newtype;
    #[cfg(feature = "std")]
    pub use std::{string::String, time::SystemTime};
}
