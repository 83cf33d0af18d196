//! The value type, codecs and generator behind `typed-ulid`.
//!
//! Depend on `typed-ulid` instead: only the names that it exports are stable.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(any(feature = "std", test))]
extern crate std;

// Each module imports only from those above it.
mod spec;

mod error;

mod time;

mod value;

mod text;

mod parse;

mod generation;

mod api;

mod macro_support;

#[cfg(feature = "testing")]
pub use api::RepeatableIds;
#[cfg(feature = "std")]
pub use api::TimedIds;
pub use api::{IdEnum, TypedId};
pub use error::{ParseError, ParseErrorKind, RangeError};
pub use generation::Generator;
#[cfg(feature = "std")]
pub use generation::clock_lead;
pub use text::{Encoding, IdText};
pub use value::Ulid;

/// What generated code, the derive and the integrations need. It may change in any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "std")]
    pub use std::{string::String, time::SystemTime};

    pub use crate::__with_std as with_std;
    pub use crate::api::{DerivedId, IdValue, read_literal};
    #[cfg(feature = "std")]
    pub use crate::generation::generate;
    pub use crate::generation::layout::with_version;
    pub use crate::macro_support::bodies;
    pub use crate::macro_support::distinct::refuse_shared_prefix;
    pub use crate::macro_support::field::{HoldsTime, IdField, refuse_uuid_without_format};
    pub use crate::macro_support::variant::{
        NotAnId, Variant, check_variant, refuse_base62_in_citext,
    };
    pub use crate::parse::{join, parse_const};
    pub use crate::spec::{
        EnumSpec, Format, IdSpec, PrefixError, PrefixIndex, PrefixSlot, SEPARATORS, Store,
        TextSpec, TypeSpec, check_prefix, check_separator,
    };
    pub use crate::text::{MAX_TEXT_LEN, encode_with_tables};
    pub use crate::value::RawId;
}

/// What the `typed-ulid` command needs, since it learns prefixes at run time. It may change in any release.
#[cfg(feature = "_command")]
#[doc(hidden)]
pub mod __command {
    pub use crate::parse::any_type::{Digits, read_any_id};
    pub use crate::parse::pasted::trim_pasted;
    pub use crate::spec::{Format, SEPARATORS, check_prefix, check_separator};
}
