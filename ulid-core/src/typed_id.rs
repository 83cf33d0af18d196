//! The trait of every typed ID.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;
#[cfg(feature = "std")]
use std::{ops::Range, time::SystemTime, vec::Vec};

use crate::spec::Spec;
use crate::{IdText, ParseError, Ulid};
#[cfg(feature = "std")]
use crate::{RangeError, time};

/// What the derive supplies. It asks for no other trait, so a type with a mistake can have it too.
#[doc(hidden)]
pub trait Newtype: Sized {
    const __SPEC: &'static Spec;
    fn __wrap(ulid: Ulid) -> Self;
    fn __ulid(&self) -> Ulid;
}

/// A ULID with a type and a prefix of its own. Only the derive implements it.
///
/// `PREFIX`, `generate`, `parse`, `from_ulid`, `to_ulid`, `unix_ms` and `timestamp` are also
/// inherent on each type, so they need no import; there, all but `generate` and `timestamp` are
/// `const`. A `time` is anything that converts to `SystemTime`, as the values of chrono, time and
/// jiff do.
///
/// ```
/// use typed_ulid::{ParseError, TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// fn parse_list<T: TypedId>(list: &str) -> Result<Vec<T>, ParseError> {
///     list.split(',').map(T::parse_lenient).collect()
/// }
///
/// let ids = OrderId::generate_many(2);
/// assert_eq!(parse_list::<OrderId>(&format!("{}, {}", ids[0], ids[1]))?, ids);
/// # Ok::<(), ParseError>(())
/// ```
#[diagnostic::on_unimplemented(note = "add `#[derive(TypedId)]` to a struct with one `Ulid` field")]
pub trait TypedId:
    Newtype + Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseError> + Send + Sync + 'static
{
    /// The prefix without its `_`, or `""` with `no_prefix`.
    const PREFIX: &'static str = Self::__SPEC.prefix;

    /// Gives a value this type, with no check.
    #[inline]
    #[must_use]
    fn from_ulid(ulid: Ulid) -> Self {
        Self::__wrap(ulid)
    }

    /// The value without its type.
    #[inline]
    #[must_use]
    fn to_ulid(self) -> Ulid {
        self.__ulid()
    }

    /// The time, in milliseconds since 1970.
    #[inline]
    #[must_use]
    fn unix_ms(self) -> u64 {
        self.__ulid().unix_ms()
    }

    /// What `Display` writes, on the stack.
    #[inline]
    #[must_use]
    fn to_text(self) -> IdText {
        Self::__SPEC.text(self.__ulid())
    }

    /// Reads the prefix or an alias, `_`, and the suffix.
    ///
    /// # Errors
    /// For any other text: nothing is trimmed, and no value above 128 bits wraps.
    #[inline]
    fn parse(text: &str) -> Result<Self, ParseError> {
        Self::__SPEC.parse_fast(text).map(Self::__wrap)
    }

    /// Reads what a person typed or pasted.
    ///
    /// - White space, a byte-order mark and quotes around the ID are dropped.
    /// - The prefix may be in any case, or missing.
    /// - A whole hyphenated UUID may stand for the suffix.
    /// - A Crockford suffix may be in either case, with I and L for 1 and O for 0.
    /// - Hyphens and spaces are skipped after this type's prefix, unless they group the suffix
    ///   like a UUID.
    ///
    /// Text without a prefix could be any type's ID, so use [`parse`](Self::parse) for input from
    /// programs.
    ///
    /// # Errors
    /// For another type's prefix, and wherever it would have to guess.
    fn parse_lenient(text: &str) -> Result<Self, ParseError> {
        Self::__SPEC.parse_lenient(text).map(Self::__wrap)
    }

    /// A new ID.
    ///
    /// - It is greater than every earlier one of its type in this process, on any thread. If the
    ///   clock steps back, the time is held until the clock catches up.
    /// - It has 60 fresh bits (54 with `uuid_v7`) from a cryptographic generator. It still
    ///   reveals its time, and is no secret.
    /// - After `fork`, parent and child share no random stream and no lock.
    /// - Its time comes from the real clock.
    ///
    /// # Panics
    /// If the system has no entropy, or its clock is outside 1970 to 2527.
    #[cfg(feature = "std")]
    #[inline]
    #[must_use]
    fn generate() -> Self {
        Self::__wrap(Self::__SPEC.generate())
    }

    /// `count` new IDs in increasing order, several times faster than one by one.
    ///
    /// # Panics
    /// As [`generate`](Self::generate) does.
    #[cfg(feature = "std")]
    #[must_use]
    fn generate_many(count: usize) -> Vec<Self> {
        let ulids: Vec<Ulid> = Self::__SPEC.generate_many(count);
        ulids.into_iter().map(Self::__wrap).collect()
    }

    /// A random ID with the given time, for backfills.
    ///
    /// It has no order within its millisecond, and no effect on [`generate`](Self::generate).
    /// [`Generator`](crate::Generator) makes ordered ones.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn generate_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Self::__SPEC
            .generate_at(time::to_unix_ms(time)?)
            .map(Self::__wrap)
    }

    /// The time. That of a parsed ID can reach the year 10889, which some date libraries do not
    /// hold: convert it with their fallible functions.
    #[cfg(feature = "std")]
    #[must_use]
    fn timestamp(self) -> SystemTime {
        self.__ulid().timestamp()
    }

    /// The lowest ID of the millisecond that `time` is in. It is a bound for queries, not a new ID.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn min_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Ulid::min_at(time).map(Self::__wrap)
    }

    /// The highest ID of the millisecond that `time` is in.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn max_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Ulid::max_at(time).map(Self::__wrap)
    }

    /// The bounds for `id >= start AND id < end`. Adjacent spans have no gap and no overlap.
    ///
    /// # Errors
    /// If either time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn range(times: Range<impl TryInto<SystemTime>>) -> Result<Range<Self>, RangeError> {
        Ulid::range(times).map(|bounds| Self::__wrap(bounds.start)..Self::__wrap(bounds.end))
    }
}
