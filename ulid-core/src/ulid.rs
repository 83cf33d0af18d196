//! The untyped value.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;
#[cfg(feature = "std")]
use std::{
    ops::Range,
    string::String,
    time::{Duration, SystemTime, UNIX_EPOCH},
    vec::Vec,
};

use crate::spec::Spec;
use crate::{Encoding, IdText, ParseError, RangeError, id_text, time};

/// A ULID with no type: 48 bits of Unix milliseconds, then 80 random bits.
///
/// It is the field of a typed ID, and the place to change encodings. It has no serde or database
/// impls; a `no_prefix` type is for that. `Ord` is byte order, which is time order.
///
/// ```
/// use typed_ulid::{Encoding, Ulid};
///
/// let ulid: Ulid = "01EWW6K6EXQDX5JV0E9CAHPXG5".parse()?;
/// assert_eq!(ulid.unix_ms(), 1_611_559_180_765);
/// assert_eq!(ulid.encode(Encoding::Uuid), "01773869-99dd-bb7a-596c-0e4b151b7605");
/// # Ok::<(), typed_ulid::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
// The 16 bytes in order, as two words. An array would move through memory, where reading at once
// what was written in halves stalls the processor.
#[repr(C)]
pub struct Ulid(u64, u64);

impl Ulid {
    /// The lowest value, with all 128 bits clear.
    pub const NIL: Self = Self::from_u128(0);

    /// The highest value, with all 128 bits set.
    pub const MAX: Self = Self::from_u128(u128::MAX);

    /// Joins a time and 80 random bits.
    ///
    /// # Errors
    /// If `unix_ms` needs more than 48 bits.
    pub const fn from_parts(unix_ms: u64, random: [u8; 10]) -> Result<Self, RangeError> {
        if let Err(error) = time::check_unix_ms(unix_ms as u128) {
            return Err(error);
        }
        let mut bytes = ((unix_ms as u128) << 80).to_be_bytes();
        *bytes.last_chunk_mut().unwrap() = random;
        Ok(Self::from_bytes(bytes))
    }

    /// The time, in milliseconds since 1970.
    #[inline]
    #[must_use]
    pub const fn unix_ms(self) -> u64 {
        (self.to_u128() >> 80) as u64
    }

    /// The 80 bits after the time.
    #[inline]
    #[must_use]
    pub const fn random(self) -> [u8; 10] {
        *self.to_bytes().last_chunk().unwrap()
    }

    /// The value of 16 big-endian bytes.
    #[inline]
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self::from_u128(u128::from_be_bytes(bytes))
    }

    /// The 16 bytes, big-endian.
    #[inline]
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 16] {
        self.to_u128().to_be_bytes()
    }

    /// The 16 bytes, big-endian, by reference.
    #[inline]
    #[must_use]
    #[allow(unsafe_code)]
    pub const fn as_bytes(&self) -> &[u8; 16] {
        // SAFETY: `Self` is 16 bytes with no padding, and bytes need no alignment.
        unsafe { &*core::ptr::from_ref(self).cast() }
    }

    /// The value of an integer whose top 48 bits are the time.
    #[inline]
    #[must_use]
    pub const fn from_u128(value: u128) -> Self {
        Self(((value >> 64) as u64).to_be(), (value as u64).to_be())
    }

    /// The value as an integer whose top 48 bits are the time.
    #[inline]
    #[must_use]
    pub const fn to_u128(self) -> u128 {
        (u64::from_be(self.0) as u128) << 64 | u64::from_be(self.1) as u128
    }

    /// Reads 26 Crockford characters in either case. [`str::parse`] does the same, and is faster
    /// outside `const` code.
    ///
    /// # Errors
    /// For any other text: nothing is trimmed, and no value above 128 bits wraps.
    #[inline]
    pub const fn parse(text: &str) -> Result<Self, ParseError> {
        Spec::ULID.parse(text)
    }

    /// Reads what a person typed or pasted, as [`TypedId::parse_lenient`](crate::TypedId::parse_lenient) does.
    ///
    /// # Errors
    /// Where it would have to guess, and for text with a prefix.
    pub fn parse_lenient(text: &str) -> Result<Self, ParseError> {
        Spec::ULID.parse_lenient(text)
    }

    /// Writes the value on the stack.
    #[inline]
    #[must_use]
    pub fn encode(self, encoding: Encoding) -> IdText {
        id_text::prefixed_text("", self, encoding)
    }

    /// Reads what [`encode`](Self::encode) writes.
    ///
    /// # Errors
    /// For a wrong length, a foreign character, or bits beyond the 128.
    #[inline]
    pub fn decode(text: &str, encoding: Encoding) -> Result<Self, ParseError> {
        Spec::ULID.decode(text, encoding)
    }
}

#[cfg(feature = "std")]
impl Ulid {
    /// A new value, with the promises of [`TypedId::generate`](crate::TypedId::generate).
    ///
    /// # Panics
    /// If the system has no entropy, or its clock is outside 1970 to 2527.
    #[inline]
    #[must_use]
    pub fn generate() -> Self {
        Spec::ULID.generate()
    }

    /// `count` new values in increasing order, several times faster than one by one.
    ///
    /// # Panics
    /// As [`generate`](Self::generate) does.
    #[must_use]
    pub fn generate_many(count: usize) -> Vec<Self> {
        Spec::ULID.generate_many(count)
    }

    /// A random value with the given time. It has no order within its millisecond.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn generate_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Spec::ULID.generate_at(time::to_unix_ms(time)?)
    }

    /// The time. That of a parsed value can reach the year 10889, which some date libraries do
    /// not hold: convert it with their fallible functions.
    #[must_use]
    pub fn timestamp(self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(self.unix_ms())
    }

    /// The lowest value of the millisecond that `time` is in.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn min_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Self::from_parts(time::to_unix_ms(time)?, [0; 10])
    }

    /// The highest value of the millisecond that `time` is in.
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889.
    pub fn max_at(time: impl TryInto<SystemTime>) -> Result<Self, RangeError> {
        Self::from_parts(time::to_unix_ms(time)?, [0xFF; 10])
    }

    /// The values of a span of time: `min_at(start)..min_at(end)`.
    ///
    /// # Errors
    /// If either time is before 1970 or after the year 10889.
    pub fn range(times: Range<impl TryInto<SystemTime>>) -> Result<Range<Self>, RangeError> {
        Ok(Self::min_at(times.start)?..Self::min_at(times.end)?)
    }
}

impl Ord for Ulid {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.to_u128().cmp(&other.to_u128())
    }
}

impl PartialOrd for Ulid {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Ulid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Spec::ULID.fmt(*self, f)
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
        Spec::ULID.parse_fast(text)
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
        Spec::ULID.string(ulid)
    }
}

/// Keeps all 128 bits. The time means something only if the UUID is of version 7.
#[cfg(feature = "uuid")]
impl From<uuid::Uuid> for Ulid {
    fn from(uuid: uuid::Uuid) -> Self {
        Self::from_bytes(*uuid.as_bytes())
    }
}

/// Keeps all 128 bits. The UUID has a valid version only if the ID was made with `uuid_v7`.
#[cfg(feature = "uuid")]
impl From<Ulid> for uuid::Uuid {
    fn from(ulid: Ulid) -> Self {
        Self::from_bytes(ulid.to_bytes())
    }
}
