//! Prefixed, strongly typed IDs from one derive, for JSON APIs and databases.
//!
// The page's examples need sqlx and diesel, so they run as tests in `tests/suite`.
#![cfg_attr(not(doctest), doc = include_str!("front_page.md"))]
#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

#[doc(inline)]
pub use ulid_core::{
    Encoding, Generator, IdEnum, IdText, ParseError, ParseErrorKind, RangeError, TypedId, Ulid, id,
};
#[cfg(feature = "std")]
#[doc(inline)]
pub use ulid_core::{TimedIds, clock_lead};
/// [The manual](manual::enums) has its options and its rules.
///
#[doc(inline)]
pub use ulid_derive::IdEnum;
/// Makes a struct with one field a typed ID. The field is a `Ulid`, a `uuid::Uuid` or a `ulid::Ulid`.
///
/// # Options
///
/// These go in `#[typed_id(...)]`, and [the manual](manual::attribute) has the details.
///
#[cfg_attr(doc, doc = ulid_derive::manual_page!("docs/attribute.md#Options"))]
///
#[doc(inline)]
pub use ulid_derive::TypedId;
#[doc(inline)]
pub use ulid_integrations::{As, form};

/// The README, with a list of the manual's pages.
///
#[cfg(all(doc, not(doctest)))]
#[cfg_attr(docsrs, doc(auto_cfg = false))]
#[doc = ulid_derive::manual_page!("README.md")]
pub mod manual;

/// A SQL type for each ID type.
#[cfg(any(
    feature = "diesel2-postgres",
    feature = "diesel2-mysql",
    feature = "diesel2-mariadb",
    feature = "diesel2-sqlite"
))]
pub mod diesel {
    #[doc(inline)]
    pub use ulid_integrations::IdOf;
}

/// Repeatable IDs for tests. The `testing` feature belongs in `[dev-dependencies]`.
#[cfg(feature = "testing")]
pub mod testing {
    #[doc(inline)]
    pub use ulid_core::RepeatableIds;
}

/// Stops the build if two of the listed types read the same prefix, whatever its case or
/// separator, or if both write none.
///
/// ```
/// use typed_ulid::{TypedId, Ulid, assert_distinct_prefixes};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "org")]
/// struct OrganizationId(Ulid);
///
/// assert_distinct_prefixes!(OrderId, OrganizationId);
/// ```
#[macro_export]
macro_rules! assert_distinct_prefixes {
    ($($types:tt)*) => {
        $crate::__private::distinct_prefixes! { $crate $($types)* }
    };
}

/// What generated code needs. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use ulid_core::__private::{
        DerivedId, EnumSpec, Format, HoldsTime, IdField, IdSpec, IdValue, NotAnId, PrefixIndex,
        PrefixSlot, RawId, Store, TextSpec, TypeSpec, Variant, bodies, check_variant, parse_const,
        refuse_base62_in_citext, refuse_shared_prefix, refuse_uuid_without_format, with_std,
    };
    #[cfg(feature = "std")]
    pub use ulid_core::__private::{String, SystemTime, generate};
    pub use ulid_core::{IdEnum, ParseError, Ulid};
    pub use ulid_derive::distinct_prefixes;
    pub use ulid_integrations::{As, libraries};
}
