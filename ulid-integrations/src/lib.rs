//! The stored forms and the impls for outside libraries behind `typed-ulid`.
//!
//! Depend on `typed-ulid` instead: only the names that it exports are stable.
//!
//! Each library has a module with its logic and a macro that the derive calls. With the library's
//! feature off, `disabled` supplies a macro of that name which is an error.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

mod accepts;
mod as_form;
#[cfg(feature = "_diesel2")]
mod diesel;
mod disabled;
pub mod form;
#[cfg(any(feature = "sqlx09-postgres", feature = "diesel2-postgres"))]
mod postgres_type;
#[cfg(any(feature = "schemars1", feature = "utoipa6"))]
mod schema;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "_sqlx09")]
mod sqlx;
mod store;
#[cfg(feature = "std")]
mod stored_value;

#[cfg(feature = "_diesel2")]
pub use crate::diesel::IdOf;
pub use as_form::As;

/// What generated code needs. It may change in any release.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "std")]
    pub use std::{borrow::Cow, vec::Vec};

    pub use ulid_core::__private::*;

    pub use crate::accepts::Accepts;
    #[cfg(feature = "_diesel2")]
    pub use crate::diesel::exports::*;
    #[cfg(feature = "schemars1")]
    pub use crate::schema::schemars::exports::*;
    #[cfg(feature = "utoipa6")]
    pub use crate::schema::utoipa::exports::*;
    #[cfg(feature = "serde")]
    pub use crate::serde::exports::*;
    #[cfg(feature = "_sqlx09")]
    pub use crate::sqlx::exports::*;
    pub use crate::store::{Form, Store, Written};
    #[cfg(feature = "std")]
    pub use crate::stored_value::{StoreError, StoredValue};
    pub use crate::{
        __diesel_impls as diesel_impls, __from_as_impl as from_as_impl,
        __schemars_impls as schemars_impls, __serde_impls as serde_impls,
        __sqlx_impls as sqlx_impls, __utoipa_impls as utoipa_impls,
    };
}
