//! The derive in a hostile crate: no prelude, shadowed names, greedy traits and a renamed dependency.

#![no_implicit_prelude]
#![forbid(unsafe_code, missing_docs)]
#![deny(
    warnings,
    clippy::pedantic,
    clippy::nursery,
    clippy::same_name_method,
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
shadow!(sea_orm rusqlite async_graphql uuid Value Uuid);
// diesel's `use notes::dsl::*` brings in a unit struct for each column.
shadow!(id text ulid value registry bytes row column index name out input f other state error);

/// A method that takes `self` wins over any that needs a borrow.
macro_rules! capture {
    ($($method:ident)*) => {
        #[allow(dead_code, clippy::wrong_self_convention)]
        trait Greedy: ::core::marker::Sized {
            $(fn $method(self) {})*
        }

        impl<T> Greedy for T {}
    };
}

capture! {
    as_str as_usize as_bytes as_ref to_string to_owned into clone fmt cmp eq hash name read
    ok map map_err and_then or_else filter is_null type_info try_get_raw decode encode to_sql
    write_id read_id read_column into_id from_bytes expression wrap ulid bytes
}

/// Its result has the right type, so only a test shows if an ID's bytes came from it.
#[allow(dead_code, clippy::wrong_self_convention)]
trait ToVec {
    fn to_vec(&self) -> ::std::vec::Vec<u8> {
        ::std::vec::Vec::new()
    }
}

impl<T> ToVec for T {}

macro_rules! with_every_library {
    ($derive:ident ($($option:tt)*) $($item:tt)*) => {
        /// A type that a careless macro would trip over.
        #[derive(::renamed::$derive)]
        #[typed_id(crate = ::renamed, $($option)*)]
        #[typed_id(sqlx, sqlx08, diesel, sea_orm, postgres_types, rusqlite032, async_graphql)]
        #[typed_id(schemars, schemars09, schemars08, utoipa, utoipa5, proptest, arbitrary)]
        $($item)*
    };
}

/// The IDs and the variants have the names of associated types and of type parameters.
macro_rules! ids {
    ($($name:ident $prefix:literal)*) => {
        $(with_every_library!(TypedId (prefix = $prefix, serde) pub struct $name(::renamed::Ulid););)*
        ::renamed::assert_distinct_prefixes!($($name),*);

        with_every_library!(IdEnum (serde, description) pub enum Variant {
            $(
                /// One of the IDs.
                $name($name),
            )*
        });
    };
}

ids!(Output "a" Error "b" Row "c" Expression "d" DB "e" ST "f" T "g" F "h" S "i" Spec "j" Strategy "k" RawValueType "l");

with_every_library!(TypedId (no_prefix, format = "uuid", also_reads(prefix = "u"), store = "bytes", serde(bytes))
    pub struct UuidField(::uuid::Uuid););
with_every_library!(TypedId (prefix = "Dep", separator = "-", format = "hex", store = "text", description)
    pub struct UlidField(::ulid::Ulid););
with_every_library!(TypedId (prefix = "p", store = "bytes", description = "Packed.", serde)
    #[repr(C, packed)] pub struct Packed(::renamed::Ulid););
with_every_library!(TypedId (prefix = "inv", random, serde) pub struct Random(::uuid::Uuid););
with_every_library!(TypedId (prefix = "old", serde)
    #[deprecated] pub struct Deprecated(::renamed::Ulid););
with_every_library!(TypedId (prefix = "own", serde, skip(Display, FromStr),
    skip(PREFIX, parse, from_ulid, to_ulid, unix_ms, generate, timestamp))
    pub struct Skipping(::uuid::Uuid););
with_every_library!(IdEnum (serde, skip(Display, FromStr)) pub enum SkippingEnum {
    /// The only one.
    Only(Skipping),
});

/// An ID with a named field and every other option.
#[derive(::renamed::TypedId, ::core::cmp::PartialEq, ::core::cmp::Eq, ::core::hash::Hash)]
#[typed_id(crate = ::renamed, prefix = "ord", format = "typeid", store = "text")]
#[typed_id(also_reads(prefix = "order", format = "typeid", not_stored))]
#[typed_id(
    skip(PartialEq, Eq, Hash),
    serde(text),
    sqlx,
    diesel,
    schemars,
    utoipa,
    async_graphql(name = "ID")
)]
pub struct OrderId {
    r#type: ::renamed::Ulid,
}

/// Being private and hardly used gives no warning about dead code.
#[derive(::renamed::TypedId)]
#[typed_id(crate = ::renamed, no_prefix)]
struct Private(::renamed::Ulid);

::renamed::assert_distinct_prefixes!(OrderId, Private);

::edition_2015::exported_id!(Exported = "exp");

/// A literal.
///
/// ```
/// assert_eq!(hygiene::FIRST.to_string(), "ord_01eww6k6exqdx5jv0e9cahpxg5");
/// ```
pub const FIRST: OrderId = ::renamed::id!(OrderId, "order_01eww6k6exqdx5jv0e9cahpxg5");

/// An `allow` in the impls would be an error here.
#[forbid(deprecated, ambiguous_associated_items)]
pub mod forbidding {
    /// Names a type through `Self`.
    pub trait Holds {
        /// The field's type.
        type Field;
    }

    impl Holds for Bare {
        type Field = ::renamed::Ulid;
    }

    /// An ID whose field only an impl can name.
    #[derive(::renamed::TypedId)]
    #[typed_id(crate = ::renamed, no_prefix, async_graphql)]
    pub struct Bare(<Self as Holds>::Field);

    /// An ID with a deprecated field.
    #[derive(::renamed::TypedId)]
    #[typed_id(crate = ::renamed, prefix = "old")]
    pub struct Old(#[deprecated] pub ::renamed::Ulid);

    /// An enum with a deprecated variant.
    #[derive(::renamed::IdEnum)]
    #[typed_id(crate = ::renamed, async_graphql)]
    pub enum Subject {
        /// The only one.
        #[deprecated]
        Old(Old),
    }
}
