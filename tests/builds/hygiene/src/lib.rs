//! The derive in a hostile crate: no prelude, shadowed names, a renamed dependency and no other.

#![no_implicit_prelude]
#![forbid(unsafe_code, missing_docs)]
#![deny(
    warnings,
    clippy::pedantic,
    clippy::nursery,
    rust_2018_idioms,
    unused_qualifications,
    unreachable_pub
)]

macro_rules! shadow {
    ($($name:ident)*) => {$(
        #[allow(dead_code, non_camel_case_types)]
        struct $name;
    )*};
}

shadow!(Result Ok Err Option Some None String Vec Box Ulid TypedId From TryFrom Clone Copy Debug Display Ord Ordering);
shadow!(str u64 bool usize core std serde sqlx diesel schemars utoipa typed_ulid proptest arbitrary);

macro_rules! ids {
    ($($name:ident $prefix:literal)*) => {
        $(
            /// An ID whose name a careless macro would use for something else.
            #[derive(::renamed::TypedId)]
            #[typed_id(crate = ::renamed, prefix = $prefix, serde)]
            #[typed_id(sqlx, sqlx08, diesel, postgres_types, schemars, schemars08, utoipa, utoipa5, proptest, arbitrary)]
            pub struct $name(::renamed::Ulid);
        )*
        ::renamed::assert_distinct_prefixes!($($name),*);

        /// Its variants have the names of associated types.
        #[derive(::renamed::IdEnum)]
        #[typed_id(crate = ::renamed, serde)]
        #[typed_id(sqlx, sqlx08, diesel, postgres_types, schemars, schemars08, utoipa, utoipa5, proptest, arbitrary)]
        pub enum Variant {
            $(
                /// One of the IDs.
                $name($name),
            )*
        }
    };
}

ids!(Output "a" Error "b" Row "c" Expression "d" DB "e" ST "f" T "g" F "h" S "i" Spec "j" Strategy "k");

/// An ID with a named field and every other option.
#[derive(::renamed::TypedId, ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash)]
#[typed_id(crate = ::renamed, prefix = "ord", alias = "order", format = "typeid", store = "text")]
#[typed_id(
    uuid_v7,
    skip(PartialEq, Eq, Hash),
    serde(accept_bare, accept_uuid),
    sqlx,
    diesel,
    schemars,
    utoipa
)]
pub struct OrderId {
    r#type: ::renamed::Ulid,
}

/// Being private and hardly used gives no warning about dead code.
#[derive(::renamed::TypedId)]
#[typed_id(crate = ::renamed, no_prefix)]
struct Private(::renamed::Ulid);

::renamed::assert_distinct_prefixes!(OrderId, Private);

/// A literal.
///
/// ```
/// assert_eq!(hygiene::FIRST.to_string(), "ord_01eww6k6exqdx5jv0e9cahpxg5");
/// ```
pub const FIRST: OrderId = ::renamed::id!(OrderId, "order_01eww6k6exqdx5jv0e9cahpxg5");
