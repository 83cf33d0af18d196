//! The trait of every typed ID.

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;
#[cfg(feature = "std")]
use std::{ops::Range, time::SystemTime, vec::Vec};

#[cfg(feature = "std")]
use super::requirements::{require_generator, require_time};
use super::{DerivedId, IdValue};
use crate::error::ParseError;
use crate::text::IdText;
use crate::value::Ulid;
#[cfg(feature = "std")]
use crate::{error::RangeError, generation, time};

/// A ULID with a type and a prefix of its own. A type gets it from the derive.
///
/// `PREFIX`, `generate`, `parse`, `from_ulid` and `to_ulid` are also inherent on each type, so they
/// need no import; there, all but `generate` are `const`. `timestamp` and `unix_ms` are only
/// inherent, and generic code calls [`checked_timestamp`](Self::checked_timestamp). A `time` is
/// anything that converts to `SystemTime`, as the values of chrono, time and jiff do.
///
/// A type that uses `skip` has this trait only if its own impls meet the bounds. Two options rule
/// out some methods, and a call of one is an error in `cargo build`, though not in `cargo check`:
///
/// - `random` rules out every method that takes a time, and `TimedIds`.
/// - `skip(generate)` rules out every generator, and `TimedIds`.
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
#[diagnostic::on_unimplemented(
    note = "add `#[derive(TypedId)]` to a struct with one `Ulid` or `Uuid` field, and implement each trait that it skips"
)]
pub trait TypedId:
    DerivedId + Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseError> + Send + Sync + 'static
{
    /// The prefix without its separator, or `""` with `no_prefix`.
    const PREFIX: &'static str = Self::__SPEC.prefix();

    /// Wraps a `Ulid` as this type. Any value is taken, even one from an ID of another type.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert_eq!(OrderId::from_ulid(Ulid::NIL).to_string(), "ord_00000000000000000000000000");
    /// ```
    #[inline]
    #[must_use]
    fn from_ulid(ulid: Ulid) -> Self {
        Self::__wrap(ulid)
    }

    /// The 128 bits without their type. A `Ulid` takes the first 48 for a time, whatever they are.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert_eq!(OrderId::from_ulid(Ulid::MAX).to_ulid(), Ulid::MAX);
    /// ```
    #[inline]
    #[must_use]
    fn to_ulid(self) -> Ulid {
        self.__ulid()
    }

    /// The text that the type's options give, on the stack. The derived `Display` writes the same.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert!(OrderId::generate().to_text().starts_with("ord_"));
    /// ```
    #[inline]
    #[must_use]
    fn to_text(self) -> IdText {
        Self::__TYPE.text(self.__to_raw())
    }

    /// Reads the type's own text, or one that `also_reads` adds.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert!(OrderId::parse("ord_01EWW6K6EXQDX5JV0E9CAHPXG5").is_ok());
    /// assert!(OrderId::parse("cus_01EWW6K6EXQDX5JV0E9CAHPXG5").is_err());
    /// ```
    ///
    /// # Errors
    /// For any other text: nothing is trimmed, and no value above 128 bits wraps.
    #[inline]
    fn parse(text: &str) -> Result<Self, ParseError> {
        Self::__TYPE.parse(text).map(Self::__from_raw)
    }

    /// Reads what a person typed or pasted.
    ///
    /// Text that [`parse`](Self::parse) takes keeps its meaning. Beyond that:
    ///
    /// - **Around the ID** it drops white space, invisible characters, quotes, matching brackets or
    ///   asterisks, the `|` on both sides of a table's cell, and one closing mark such as `.` or `,`.
    ///   It never drops an ellipsis, a `-` or a `_`, which can show a cut.
    /// - **Inside the ID** it drops invisible characters, reads `\_` as `_`, and reads Unicode's
    ///   hyphens as `-`.
    /// - **The prefix** may be in any case, or missing. Text that starts with the prefix but lacks
    ///   its separator is refused.
    /// - **A whole hyphenated UUID** may stand for the suffix, also in braces or after `urn:uuid:`.
    /// - **Base32** may be in either case. In a suffix that has a digit, I and L are read as 1, and
    ///   O as 0. A suffix of hex digits alone is refused, as hex that was cut short, unless it starts with `0000`.
    /// - **Base62** depends on its case. It is refused if the prefix's case was changed and the
    ///   suffix has letters of one case only.
    /// - **Gaps** are skipped only after a prefix, and only between even groups. The gaps are all
    ///   single spaces or all single hyphens. The groups have one size from 2 to 6, but the last may
    ///   be shorter, or longer by one. Their letters are of one case, apart from I, L and O. Gaps are
    ///   never skipped in base62, or in a base32 suffix of hex digits alone.
    ///
    /// An ID has no checksum, so a mistake that leaves a well-formed ID gives another ID. Text without
    /// a prefix could be any type's, so use [`parse`](Self::parse) for input from programs.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = OrderId::parse_lenient(" (ORD_o1eww-6k6ex-qdx5j-v0e9c-ahpxg5). ")?;
    /// assert_eq!(id.to_text(), "ord_01EWW6K6EXQDX5JV0E9CAHPXG5");
    /// assert!(OrderId::parse_lenient("ord_01EWW6K6EXQDX5JV0E9C got 404").is_err());
    /// # Ok::<(), typed_ulid::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// For another type's prefix, for text over 256 bytes, and for any other text that these rules do
    /// not cover. The error's position counts in `text` as it was given.
    fn parse_lenient(text: &str) -> Result<Self, ParseError> {
        Self::__TYPE.parse_lenient(text).map(Self::__from_raw)
    }

    /// A new ID.
    ///
    /// For a `random` type it is a version 4 UUID, with no time and no order. Its 122 random bits
    /// come straight from the system, so the child of a `fork` does not repeat them. Nor does a copy
    /// from a VM snapshot, provided that the system's own generator is seeded afresh when it is restored.
    ///
    /// For any other type it is both a ULID and a version 7 UUID, with these promises:
    ///
    /// - **Order.** It is greater than every earlier one in this process, on any thread. A counter
    ///   orders the IDs of one millisecond, and if it runs out, the time moves on by one.
    /// - **True time.** It reads the real clock, with no background thread. After a step back of up
    ///   to a minute the time is held, as [`clock_lead`](crate::clock_lead) shows. After a longer
    ///   one, IDs follow the clock and their order starts afresh, as it would after a restart.
    /// - **No guessing.** It has 54 fresh bits, and each millisecond's counter starts at random. A
    ///   thread's first IDs of a millisecond take those bits from the system, and its others from
    ///   ChaCha12, which the system seeds anew in that millisecond. An ID is still no secret: it
    ///   shows its time, and two IDs of one millisecond show how many were made between them.
    /// - **Copies.** After `fork`, parent and child share no random stream and no lock, even inside
    ///   another library's fork handlers. In that millisecond both count on from the same value, so
    ///   only the 54 bits tell their IDs apart. Copies that run no fork handler, as from a VM
    ///   snapshot, share no random stream from the next millisecond on, with the same proviso
    ///   about the system's own generator.
    ///
    /// ```text
    /// | time 48 | 0111 | counter 12 | 10 | counter 8 | random 54 |
    /// ```
    ///
    /// Two processes' IDs of one millisecond collide with a chance of at most 2^−73, or 2^−54 in the
    /// millisecond of a `fork`. At `r` IDs in each millisecond, a year has `r² / 2 × 3.16 × 10^10` such
    /// pairs. So the calculated chance of any collision in a year is 2 in 10^12 at a thousand IDs a
    /// second, and 2 in 10^6 at a million.
    ///
    /// Each copy of this crate in a process, such as an incompatible version or one in a shared
    /// library, has its own order. The first ID registers the fork handlers, which some C libraries
    /// do not allow during a fork. So if a fork handler of yours makes IDs, make one at start-up too.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert!(OrderId::generate() < OrderId::generate());
    /// ```
    ///
    /// # Panics
    /// If the system has no entropy, its clock is outside 1970 to 2527, or it has no memory for
    /// the fork handler that the first ID registers.
    #[cfg(feature = "std")]
    #[inline]
    #[must_use]
    fn generate() -> Self {
        let spec = const { require_generator(Self::__SPEC) };
        Self::__wrap(generation::generate(spec))
    }

    /// `count` new IDs in increasing order, several times faster than one by one. The IDs of a
    /// `random` type have no order, and take as long as they do one by one.
    ///
    /// ```
    #[doc = example_types!()]
    /// assert!(OrderId::generate_many(100).is_sorted());
    /// ```
    ///
    /// # Panics
    /// As [`generate`](Self::generate) does. A `count` that does not fit in memory fails as
    /// `Vec::with_capacity` does, so limit one that comes from a client.
    #[cfg(feature = "std")]
    #[must_use]
    fn generate_many(count: usize) -> Vec<Self> {
        let ulids = generation::generate_many(const { require_generator(Self::__SPEC) }, count);
        ulids.into_iter().map(Self::__wrap).collect()
    }

    /// An ID with the given time and 74 random bits, for backfills.
    ///
    /// It has no order within its millisecond, and no effect on [`generate`](Self::generate).
    /// [`TimedIds`](crate::TimedIds) makes ordered ones.
    ///
    /// ```
    #[doc = example_types!()]
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert_eq!(OrderId::generate_at(time)?.unix_ms(), 1_611_559_180_000);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn generate_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        let spec = const { require_generator(require_time(Self::__SPEC)) };
        generation::generate_at(spec, time::to_unix_ms(time)?).map(Self::__wrap)
    }

    /// When the ID was made, if it holds a time.
    ///
    /// It is `None` for a `random` type. With a `Uuid` field, it is also `None` unless the value is
    /// version 7 or a bound from [`min_at`](Self::min_at), [`max_at`](Self::max_at) or
    /// [`range`](Self::range). The nil and the highest UUID have no time.
    ///
    /// The time of a parsed ID can reach the year 10889, which some date libraries do not hold, so
    /// convert it with their fallible functions.
    ///
    /// ```
    #[doc = example_types!()]
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert_eq!(OrderId::generate_at(time)?.checked_timestamp(), Some(time));
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    // This takes `&self`, because with `self` it would hide a type's own
    // `checked_timestamp(&self)`: method lookup tries `self` before `&self`.
    #[cfg(feature = "std")]
    #[must_use]
    fn checked_timestamp(&self) -> Option<SystemTime> {
        let (spec, ulid) = (Self::__SPEC, self.__ulid());
        let has_time = !spec.has_uuid_field || generation::layout::uuid_has_time(ulid.to_u128());
        (has_time && !spec.is_random).then(|| ulid.timestamp())
    }

    /// The lowest ID of the millisecond that `time` is in. It is a bound for queries, not a new ID.
    ///
    /// ```
    #[doc = example_types!()]
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert!(OrderId::min_at(time)? <= OrderId::generate_at(time)?);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn min_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        const { require_time(Self::__SPEC) };
        Ulid::min_at(time).map(Self::__wrap)
    }

    /// The highest ID of the millisecond that `time` is in.
    ///
    /// ```
    #[doc = example_types!()]
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert!(OrderId::max_at(time)? >= OrderId::generate_at(time)?);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn max_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        const { require_time(Self::__SPEC) };
        Ulid::max_at(time).map(Self::__wrap)
    }

    /// The bounds for `id >= start AND id < end`. Adjacent spans have no gap and no overlap,
    /// and a span that ends before it starts is empty.
    ///
    /// ```
    #[doc = example_types!()]
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// let hour = OrderId::range(time..time + Duration::from_secs(3600))?;
    /// assert!(hour.contains(&OrderId::generate_at(time)?));
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If either time is before 1970 or after the year 10889.
    #[cfg(feature = "std")]
    fn range(times: Range<impl TryInto<SystemTime>>) -> Result<Range<Self>, RangeError> {
        const { require_time(Self::__SPEC) };
        Ulid::range(times).map(|bounds| Self::__wrap(bounds.start)..Self::__wrap(bounds.end))
    }
}

#[diagnostic::do_not_recommend]
impl<T> TypedId for T where
    T: DerivedId
        + Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err = ParseError>
        + Send
        + Sync
        + 'static
{
}
