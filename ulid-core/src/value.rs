//! The 128 bits of an ID. The methods that parse, encode and generate a `Ulid` are in `api::ulid`.

use core::cmp::Ordering;

use crate::error::RangeError;
use crate::time;

/// A ULID with no type: 48 bits of Unix milliseconds, then 80 bits that make it unique.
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
// The 16 big-endian bytes are held as two words, so that a `Ulid` is passed in registers. An array
// would be passed through memory, where one wide load after two narrow stores stalls the processor.
#[repr(C)]
pub struct Ulid(u64, u64);

impl Ulid {
    /// The lowest value, with all 128 bits clear.
    pub const NIL: Self = Self::from_u128(0);

    /// The highest value, with all 128 bits set.
    pub const MAX: Self = Self::from_u128(u128::MAX);

    /// Joins a time and 80 random bits.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// let ulid = Ulid::from_parts(1_611_559_180_765, [0; 10])?;
    /// assert_eq!(ulid.to_string(), "01EWW6K6EX0000000000000000");
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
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
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::from_parts(1000, [7; 10])?.unix_ms(), 1000);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn unix_ms(self) -> u64 {
        (self.to_u128() >> 80) as u64
    }

    /// The 80 bits after the time.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::from_parts(1000, [7; 10])?.random(), [7; 10]);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn random(self) -> [u8; 10] {
        *self.to_bytes().last_chunk().unwrap()
    }

    /// The value of 16 big-endian bytes.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::from_bytes([0xFF; 16]), Ulid::MAX);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_bytes(bytes: [u8; 16]) -> Self {
        Self::from_u128(u128::from_be_bytes(bytes))
    }

    /// The 16 bytes, big-endian.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::from_u128(1).to_bytes()[15], 1);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_bytes(self) -> [u8; 16] {
        self.to_u128().to_be_bytes()
    }

    /// The 16 bytes, big-endian, by reference.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::NIL.as_bytes(), &[0; 16]);
    /// ```
    #[inline]
    #[must_use]
    #[allow(unsafe_code)]
    pub const fn as_bytes(&self) -> &[u8; 16] {
        const { assert!(size_of::<Self>() == 16) };
        // SAFETY: two `u64`s fill those 16 bytes with no padding, and bytes need no alignment.
        unsafe { &*core::ptr::from_ref(self).cast() }
    }

    /// The value of an integer whose top 48 bits are the time.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::from_u128(5 << 80).unix_ms(), 5);
    /// ```
    #[inline]
    #[must_use]
    pub const fn from_u128(value: u128) -> Self {
        Self(((value >> 64) as u64).to_be(), (value as u64).to_be())
    }

    /// The value as an integer whose top 48 bits are the time.
    ///
    /// ```
    /// # use typed_ulid::Ulid;
    /// assert_eq!(Ulid::MAX.to_u128(), u128::MAX);
    /// ```
    #[inline]
    #[must_use]
    pub const fn to_u128(self) -> u128 {
        (u64::from_be(self.0) as u128) << 64 | u64::from_be(self.1) as u128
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

/// An ID without its Rust type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct RawId {
    /// The position of an enum's variant. It is 0 for an ID type.
    pub variant: usize,
    pub ulid: Ulid,
}

impl RawId {
    /// The raw ID for an ID type, which has no variants, as opposed to an enum of IDs.
    #[inline]
    pub const fn single(ulid: Ulid) -> Self {
        Self { variant: 0, ulid }
    }
}
