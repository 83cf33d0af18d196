use core::fmt;

/// A time that a ULID cannot hold: before 1970, or past 2^48 − 1 ms, in the year 10889.
///
/// Such a time is never clamped or wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RangeError(Side);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    #[cfg(feature = "std")]
    Early,
    Late,
}

impl RangeError {
    #[cfg(feature = "std")]
    pub(crate) const EARLY: Self = Self(Side::Early);
    pub(crate) const LATE: Self = Self(Side::Late);
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            #[cfg(feature = "std")]
            Side::Early => "the time is before 1970, the earliest that a ULID holds",
            Side::Late => "the time is after 10889-08-02T05:31:50.655Z, the last that a ULID holds",
        })
    }
}

impl core::error::Error for RangeError {}
