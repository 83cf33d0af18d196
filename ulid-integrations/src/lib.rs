//! The stored forms and the impls for outside libraries behind `typed-ulid`.
//!
//! Depend on `typed-ulid` instead: only the names that it exports are stable.
//!
//! Each library has a module with its logic and a macro that the derive calls. `libraries` lists
//! them, and supplies a macro that is an error where a feature is off.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "arbitrary1")]
mod arbitrary;
mod as_form;
#[cfg(feature = "std")]
mod async_graphql;
#[cfg(feature = "_diesel2")]
mod diesel;
pub mod form;
#[doc(hidden)]
pub mod libraries;
#[cfg(feature = "postgres-types02")]
mod postgres_types;
#[cfg(feature = "proptest1")]
mod proptest;
#[cfg(feature = "std")]
mod rusqlite;
#[cfg(feature = "_schema")]
mod schema;
#[cfg(feature = "std")]
mod sea_orm;
#[cfg(feature = "serde")]
mod serde;
#[cfg(any(feature = "_sqlx08", feature = "_sqlx09"))]
mod sqlx;
#[cfg(feature = "std")]
mod stored;
#[cfg(any(feature = "arbitrary1", feature = "proptest1"))]
mod test_value;

#[cfg(feature = "_diesel2")]
pub use crate::diesel::IdOf;
pub use as_form::As;

/// What the macros of more than one library need. It may change in any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "std")]
    pub use std::{borrow::Cow, string::String, vec::Vec};

    pub use ulid_core::__private::IdValue;

    #[cfg(feature = "std")]
    pub use crate::stored::{BoxError, ColumnType, EncodedId, OddColumn, StoredValue};
}
