//! The trait of every enum of IDs.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use super::IdValue;
use crate::error::ParseError;
use crate::parse;
use crate::spec::EnumSpec;
use crate::text::IdText;
use crate::value::Ulid;

/// One of several ID types, told apart by the prefix. Only the derive implements it.
///
/// ```
/// use typed_ulid::{IdEnum, TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "cus")]
/// struct CustomerId(Ulid);
///
/// #[derive(IdEnum)]
/// enum Subject {
///     Order(OrderId),
///     Customer(CustomerId),
/// }
///
/// let subject: Subject = "cus_01EWW6K6EXQDX5JV0E9CAHPXG5".parse()?;
/// assert!(matches!(subject, Subject::Customer(_)));
/// assert_eq!(Subject::PREFIXES, ["ord", "cus"]);
/// # Ok::<(), typed_ulid::ParseError>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "add `#[derive(IdEnum)]` to an enum with one ID in each variant"
)]
pub trait IdEnum:
    IdValue + Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseError> + Send + Sync + 'static
{
    /// Each variant's prefix without its separator, in the order of the variants.
    const PREFIXES: &'static [&'static str];

    #[doc(hidden)]
    const __ENUM: &'static EnumSpec;

    /// This variant's prefix without its separator.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert_eq!(Subject::from(OrderId::generate()).prefix(), "ord");
    /// ```
    #[inline]
    #[must_use]
    fn prefix(self) -> &'static str {
        Self::PREFIXES[self.__to_raw().variant]
    }

    /// The value without its type.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = OrderId::generate();
    /// assert_eq!(Subject::from(id).to_ulid(), id.to_ulid());
    /// ```
    #[inline]
    #[must_use]
    fn to_ulid(self) -> Ulid {
        self.__to_raw().ulid
    }

    /// The text that the variant's options give, on the stack. The derived `Display` writes the same.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = OrderId::generate();
    /// assert_eq!(Subject::from(id).to_text(), id.to_text());
    /// ```
    #[inline]
    #[must_use]
    fn to_text(self) -> IdText {
        Self::__TYPE.text(self.__to_raw())
    }

    /// Reads what a person typed or pasted, as the variant's
    /// [`parse_lenient`](crate::TypedId::parse_lenient) does.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert!(Subject::parse_lenient(" ORD_01eww6k6exqdx5jv0e9cahpxg5 ").is_ok());
    /// assert!(Subject::parse_lenient("01EWW6K6EXQDX5JV0E9CAHPXG5").is_err());
    /// ```
    ///
    /// # Errors
    /// For text without a variant's prefix, and wherever that variant refuses it.
    fn parse_lenient(text: &str) -> Result<Self, ParseError> {
        Self::__TYPE.parse_lenient(text).map(Self::__from_raw)
    }

    /// Joins the two columns of a table that keeps the type beside the ID.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = OrderId::generate();
    /// assert_eq!(Subject::from_prefix_and_ulid("ord", id.to_ulid()), Ok(Subject::Order(id)));
    /// ```
    ///
    /// # Errors
    /// If `prefix` is not one of [`PREFIXES`](Self::PREFIXES). A prefix from `also_reads` is
    /// refused, as in every read from a database, because a lookup would miss its row.
    fn from_prefix_and_ulid(prefix: &str, ulid: Ulid) -> Result<Self, ParseError> {
        parse::join(Self::__ENUM, prefix, ulid).map(Self::__from_raw)
    }
}
