//! The macros behind `typed-ulid`. Depend on that crate instead.
//!
//! Data flows one way: `attr` reads the options, `check` turns them and the type into the `model`,
//! and `expand` writes the impls. For a type of the wrong shape, `fallback` writes stand-ins.

mod attr;
mod check;
mod derives;
mod expand;
mod fallback;
mod libraries;
#[cfg(feature = "_manual")]
mod manual;
mod mistakes;
mod model;

use proc_macro::TokenStream;

/// Makes a struct with one field a typed ID. The field is a `Ulid`, a `uuid::Uuid` or a `ulid::Ulid`.
///
/// ```
/// use typed_ulid::{TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// pub struct OrderId(Ulid);
///
/// assert!(OrderId::generate().to_string().starts_with("ord_"));
/// ```
///
/// It also implements `Clone`, `Copy`, `PartialEq`, `Eq`, `PartialOrd`, `Ord`, `Hash`, `Debug`,
/// `Display` and `FromStr`. Do not derive those, or name in `skip(...)` the ones that you keep.
#[proc_macro_derive(TypedId, attributes(typed_id))]
pub fn derive_typed_id(input: TokenStream) -> TokenStream {
    derives::typed_id(&syn::parse_macro_input!(input)).into()
}

/// Makes an enum with one ID type in each variant an ID of any of those types.
///
/// It implements the same standard traits as `TypedId` does, and `From` each variant's type.
/// The trait `IdEnum` has an example.
#[proc_macro_derive(IdEnum, attributes(typed_id))]
pub fn derive_id_enum(input: TokenStream) -> TokenStream {
    derives::id_enum(&syn::parse_macro_input!(input)).into()
}

/// The text of a page of the manual, for `typed_ulid::_manual`.
#[cfg(feature = "_manual")]
#[doc(hidden)]
#[proc_macro]
pub fn manual_page(input: TokenStream) -> TokenStream {
    manual::page(&syn::parse_macro_input!(input)).into()
}

/// The body of `assert_distinct_prefixes!`.
#[doc(hidden)]
#[proc_macro]
pub fn distinct_prefixes(input: TokenStream) -> TokenStream {
    expand::distinct::expand(&syn::parse_macro_input!(input)).into()
}
