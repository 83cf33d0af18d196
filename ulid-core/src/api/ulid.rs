//! The text and the generation of a plain `Ulid`.

use core::fmt;
use core::str::FromStr;
#[cfg(feature = "std")]
use std::{
    ops::Range,
    string::String,
    time::{Duration, SystemTime, UNIX_EPOCH},
    vec::Vec,
};

use crate::error::ParseError;
use crate::parse;
use crate::spec::{IdSpec, TypeSpec};
use crate::text::{self, Encoding, IdText};
use crate::value::Ulid;
#[cfg(feature = "std")]
use crate::{error::RangeError, generation, time};

impl Ulid {
    /// Reads 26 Crockford characters in either case. [`str::parse`] does the same, and is faster
    /// outside `const` code.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::parse("7ZZZZZZZZZZZZZZZZZZZZZZZZZ"), Ok(Ulid::MAX));
    /// ```
    ///
    /// # Errors
    /// For any other text: nothing is trimmed, and no value above 128 bits wraps.
    #[inline]
    pub const fn parse(text: &str) -> Result<Self, ParseError> {
        parse::parse_const(IdSpec::ULID, text)
    }

    /// Reads what a person typed or pasted, as [`TypedId::parse_lenient`](crate::TypedId::parse_lenient) does.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::parse_lenient(" 7zzzzzzzzzzzzzzzzzzzzzzzzz\n"), Ok(Ulid::MAX));
    /// ```
    ///
    /// # Errors
    /// Where it would have to guess, and for text with a prefix.
    pub fn parse_lenient(text: &str) -> Result<Self, ParseError> {
        TypeSpec::Id(IdSpec::ULID)
            .parse_lenient(text)
            .map(|id| id.ulid)
    }

    /// Writes the value on the stack.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use typed_ulid::Encoding;
    /// assert_eq!(Ulid::MAX.encode(Encoding::Base62), "7n42DGM5Tflk9n8mt7Fhc7");
    /// ```
    #[inline]
    #[must_use]
    pub fn encode(self, encoding: Encoding) -> IdText {
        text::encode("", self, encoding)
    }

    /// Reads what [`encode`](Self::encode) writes.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use typed_ulid::Encoding;
    /// assert_eq!(Ulid::decode("7n42DGM5Tflk9n8mt7Fhc7", Encoding::Base62), Ok(Ulid::MAX));
    /// ```
    ///
    /// # Errors
    /// For a wrong length, a foreign character, or bits beyond the 128.
    #[inline]
    pub fn decode(text: &str, encoding: Encoding) -> Result<Self, ParseError> {
        parse::decode(IdSpec::ULID, text, encoding)
    }
}

#[cfg(feature = "std")]
impl Ulid {
    /// A new value, with the promises of [`TypedId::generate`](crate::TypedId::generate).
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert!(Ulid::generate() < Ulid::generate());
    /// ```
    ///
    /// # Panics
    /// As [`TypedId::generate`](crate::TypedId::generate) does.
    #[inline]
    #[must_use]
    pub fn generate() -> Self {
        generation::generate(IdSpec::ULID)
    }

    /// `count` new values in increasing order, several times faster than one by one.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert!(Ulid::generate_many(100).is_sorted());
    /// ```
    ///
    /// # Panics
    /// As [`generate`](Self::generate) does.
    #[must_use]
    pub fn generate_many(count: usize) -> Vec<Self> {
        generation::generate_many(IdSpec::ULID, count)
    }

    /// A random value with the given time. It has no order within its millisecond.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert_eq!(Ulid::generate_at(time)?.unix_ms(), 1_611_559_180_000);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn generate_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        generation::generate_at(IdSpec::ULID, time::to_unix_ms(time)?)
    }

    /// The first 48 bits as a time. The time of a parsed value can reach the year 10889, which some
    /// date libraries do not hold, so convert it with their fallible functions.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert_eq!(Ulid::generate_at(time)?.timestamp(), time);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[must_use]
    pub fn timestamp(self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(self.unix_ms())
    }

    /// The lowest value of the millisecond that `time` is in.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert!(Ulid::min_at(time)? <= Ulid::generate_at(time)?);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn min_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Self::from_parts(time::to_unix_ms(time)?, [0; 10])
    }

    /// The highest value of the millisecond that `time` is in.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// assert!(Ulid::max_at(time)? >= Ulid::generate_at(time)?);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn max_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Self::from_parts(time::to_unix_ms(time)?, [0xFF; 10])
    }

    /// The values of a span of time: `min_at(start)..min_at(end)`.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// let time = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
    /// let hour = Ulid::range(time..time + Duration::from_secs(3600))?;
    /// assert!(hour.contains(&Ulid::generate_at(time)?));
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If either time is before 1970 or after the year 10889.
    pub fn range(times: Range<impl TryInto<SystemTime>>) -> Result<Range<Self>, RangeError> {
        Ok(Self::min_at(times.start)?..Self::min_at(times.end)?)
    }
}

impl fmt::Display for Ulid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.encode(Encoding::Base32), f)
    }
}

impl fmt::Debug for Ulid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Ulid {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        TypeSpec::Id(IdSpec::ULID).parse(text).map(|id| id.ulid)
    }
}

impl TryFrom<&str> for Ulid {
    type Error = ParseError;

    #[inline]
    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse()
    }
}

#[cfg(feature = "std")]
impl TryFrom<String> for Ulid {
    type Error = ParseError;

    #[inline]
    fn try_from(text: String) -> Result<Self, ParseError> {
        text.parse()
    }
}

#[cfg(feature = "std")]
impl From<Ulid> for String {
    #[inline]
    fn from(ulid: Ulid) -> Self {
        ulid.encode(Encoding::Base32).as_str().into()
    }
}
