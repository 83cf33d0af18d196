use core::fmt;

/// A time that a ULID cannot hold: before 1970, or past 2^48 − 1 ms, in the year 10889.
///
/// Such a time is never clamped or wrapped. `TimedIds` also gives this error for a millisecond
/// that has no room for another ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RangeError(&'static str);

#[cfg_attr(not(feature = "std"), allow(dead_code))]
impl RangeError {
    pub(crate) const EARLY: Self = Self("the time is before 1970, the earliest that a ULID holds");
    pub(crate) const LATE: Self =
        Self("the time is after 10889-08-02T05:31:50.655Z, the last that a ULID holds");
    pub(crate) const UNCONVERTED: Self = Self("the time does not fit this system's `SystemTime`");
    pub(crate) const FULL: Self = Self("this millisecond has no room for another ordered ID");
}

impl fmt::Display for RangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl core::error::Error for RangeError {}
