use core::fmt;

/// A time that a ULID cannot hold: before 1970, or past 2^48 − 1 ms, in the year 10889.
///
/// Such a time is never clamped or wrapped. `TimedIds` also gives this error for a millisecond
/// that has no room for another ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RangeError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    #[cfg(feature = "std")]
    Early,
    Late,
    #[cfg(feature = "std")]
    Unconverted,
    #[cfg(feature = "std")]
    Full,
}

impl RangeError {
    #[cfg(feature = "std")]
    pub(crate) const EARLY: Self = Self(Cause::Early);
    pub(crate) const LATE: Self = Self(Cause::Late);
    #[cfg(feature = "std")]
    pub(crate) const UNCONVERTED: Self = Self(Cause::Unconverted);
    #[cfg(feature = "std")]
    pub(crate) const FULL: Self = Self(Cause::Full);
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            #[cfg(feature = "std")]
            Cause::Early => "the time is before 1970, the earliest that a ULID holds",
            Cause::Late => {
                "the time is after 10889-08-02T05:31:50.655Z, the last that a ULID holds"
            }
            #[cfg(feature = "std")]
            Cause::Unconverted => "the time does not fit this system's `SystemTime`",
            #[cfg(feature = "std")]
            Cause::Full => "this millisecond has no room for another ordered ID",
        })
    }
}

impl core::error::Error for RangeError {}
