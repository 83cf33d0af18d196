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
mod manual;
mod mistakes;
mod model;

use proc_macro::TokenStream;

/// # Example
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
/// `Display` and `FromStr`, so do not derive those too. To use your own impl of one, leave ours out, as in `skip(Debug)`.
/// `Hash`, `Eq` and `Ord` agree with the field's, so you can implement `Borrow` for it.
///
/// A library's option may be repeated to add to it, as in `serde` followed by `serde(bytes)`, and a type may have
/// the options of two versions of one library. `description` takes the doc comment line for line. Unlike schemars' own
/// derive, it does not turn a heading into the schema's `title`.
///
/// For a codec of your own, write `no_prefix, format = "uuid", skip(Display, FromStr, Debug)`, and implement serde
/// yourself. Avoid a `format` like yours, such as `"base62"`, because each codec would misread the other's IDs.
///
/// # Errors from the compiler
///
/// A mistake in the attribute gets an error that states its fix. The errors below come from rustc or from another
/// library, so their fixes are given here.
///
/// | The error | The fix |
/// |---|---|
/// | `conflicting implementations` of a standard trait, or `duplicate definitions` of a method | Remove your own, or name ours in `skip`. A `From<&str>` needs `skip(FromStr)` |
/// | ``cannot find attribute `sqlx` ``, or `serde` | Remove `#[sqlx(transparent)]` or `#[serde(transparent)]`. Do not add the derives that rustc suggests |
/// | clippy's `duplicated attribute`, for a word that is in two `also_reads` | The word is needed in both, so put `#[allow(clippy::duplicated_attributes)]` on the type |
/// | `constant of non-structural type` | Derive `PartialEq`, and write `skip(PartialEq)` |
/// | `Serialize`, `Encode`, `JsonSchema`, `ToSchema` or the like is not implemented for the ID | Add that library's option, and check that it is the one for your version. Another version's compiles if any crate has its feature on |
/// | The same error for `Ulid` | Replace that library's derive on the ID type with its option. For an untyped field, use a `no_prefix` type |
/// | `Ulid: From<Uuid>` is not satisfied, or the reverse | Turn on the `uuid` feature |
/// | `OrderId: From<Uuid>` is not satisfied, with a hint about `As` | Write that impl, or `OrderId::from_ulid(uuid.into())` |
/// | ``expected `Ulid`, found `Ulid` `` | One is the ulid crate's. Convert with `into` |
/// | `impl<T: TypedId> Trait for T` conflicts with an impl for `ulid::Ulid` or `Uuid` | Implement your trait for each ID type, in a macro |
/// | No `range`, `to_text` or `generate_many` is found | Add `use typed_ulid::TypedId`, even if rustc suggests a path in `ulid_core` |
/// | diesel's `CompatibleType` or `QueryMetadata` is not satisfied | Give the column the diesel type for its `store` and server |
#[proc_macro_derive(TypedId, attributes(typed_id))]
pub fn derive_typed_id(input: TokenStream) -> TokenStream {
    derives::typed_id(&syn::parse_macro_input!(input)).into()
}

/// Makes an enum that holds an ID of any of several types. Each variant has one ID type as its field.
///
/// It implements the same standard traits as `TypedId` does, and `From` each variant's type.
/// The trait `IdEnum` has an example.
#[proc_macro_derive(IdEnum, attributes(typed_id))]
pub fn derive_id_enum(input: TokenStream) -> TokenStream {
    derives::id_enum(&syn::parse_macro_input!(input)).into()
}

/// A page of the manual, or one section of it, as text for rustdoc.
#[doc(hidden)]
#[proc_macro]
pub fn manual_page(input: TokenStream) -> TokenStream {
    manual::page(&syn::parse_macro_input!(input)).into()
}

/// The body of `assert_distinct_prefixes!`.
#[doc(hidden)]
#[proc_macro]
pub fn distinct_prefixes(input: TokenStream) -> TokenStream {
    syn::parse_macro_input!(input with expand::distinct::expand).into()
}
