use core::marker::PhantomData;
use std::time::SystemTime;

use super::TypedId;
use super::requirements::{require_generator, require_time};
use crate::error::RangeError;
use crate::generation::{layout, random_bytes};
use crate::time::to_unix_ms;
use crate::value::Ulid;

/// Makes IDs with times that you give: for a backfill, or for a service with an injected clock.
///
/// Each ID has exactly the millisecond that was given. Calls in a row for one millisecond give
/// increasing IDs, so rows that are fed in time order get ordered IDs. Any change of millisecond
/// starts afresh, so one stray time affects no other row.
///
/// At least 2³¹ IDs fit in a millisecond, each with 42 fresh bits. It does not build for a type
/// that has `random` or `skip(generate)`.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
/// use typed_ulid::{TimedIds, TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// let created_at = UNIX_EPOCH + Duration::from_secs(1_611_559_180);
/// let mut ids = TimedIds::<OrderId>::new();
/// let (first, second) = (ids.generate_at(created_at)?, ids.generate_at(created_at)?);
/// assert!(first < second);
/// assert_eq!(second.timestamp(), created_at);
/// # Ok::<(), typed_ulid::RangeError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TimedIds<T> {
    /// The millisecond and the counter of the last ID.
    last: Option<(u64, u32)>,
    id: PhantomData<fn() -> T>,
}

impl<T: TypedId> TimedIds<T> {
    /// A generator that has made no ID yet.
    ///
    /// ```
    #[doc = example_types!()]
    /// static IDS: std::sync::Mutex<TimedIds<OrderId>> = std::sync::Mutex::new(TimedIds::new());
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        const { require_generator(require_time(T::__SPEC)) };
        Self {
            last: None,
            id: PhantomData,
        }
    }

    /// The next ID of `time`, with the library's own randomness.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = TimedIds::<OrderId>::new().generate_at(std::time::UNIX_EPOCH)?;
    /// assert_eq!(id.unix_ms(), 0);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time is before 1970 or after the year 10889, or its millisecond is full. The
    /// generator is then unchanged.
    ///
    /// # Panics
    /// If the system has no entropy.
    pub fn generate_at(&mut self, time: impl TryInto<SystemTime>) -> Result<T, RangeError> {
        next(&mut self.last, to_unix_ms(time)?, random_bytes(T::__SPEC)).map(T::from_ulid)
    }

    /// The next ID of `time`, with ten bytes from your own random generator or from a hash.
    ///
    /// It reads nothing else, so from [`new`](Self::new) the same calls give the same IDs, and no
    /// later release changes them. The IDs are only as hard to guess as `random` is.
    ///
    /// ```
    #[doc = example_types!()]
    /// let id = TimedIds::<OrderId>::new().generate_from(std::time::UNIX_EPOCH, [1; 10])?;
    /// assert_eq!(id.to_ulid().to_u128(), 0x00000000_0000_7010_8404_050101010101);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// As [`generate_at`](Self::generate_at) does.
    pub fn generate_from(
        &mut self,
        time: impl TryInto<SystemTime>,
        random: [u8; 10],
    ) -> Result<T, RangeError> {
        next(&mut self.last, to_unix_ms(time)?, random).map(T::from_ulid)
    }
}

fn next(last: &mut Option<(u64, u32)>, unix_ms: u64, random: [u8; 10]) -> Result<Ulid, RangeError> {
    let bits: u128 = Ulid::from_parts(0, random)?.to_u128();
    let counter: u32 = match *last {
        Some((last_ms, counter)) if last_ms == unix_ms => {
            counter.checked_add(1).ok_or(RangeError::FULL)?
        }
        // A new millisecond's counter starts in the lower half of its range, which leaves room for
        // 2^31 more IDs.
        _ => (bits >> 48) as u32 % (1 << 31),
    };
    *last = Some((unix_ms, counter));
    let tick = u128::from(unix_ms) << u32::BITS | u128::from(counter);
    Ok(Ulid::from_u128(layout::join(tick, u32::BITS, bits as u64)))
}

impl<T: TypedId> Default for TimedIds<T> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::{RangeError, next};

    #[test]
    fn a_full_millisecond_is_an_error_until_the_time_changes() {
        let mut last = Some((7, u32::MAX - 1));
        let mut generate = |unix_ms| next(&mut last, unix_ms, [0xFF; 10]);
        assert_eq!(generate(7).unwrap().to_u128(), 0x7_7fff_bfff_ffff_ffff_ffff);
        assert_eq!([generate(7), generate(7)], [Err(RangeError::FULL); 2]);
        assert_eq!(generate(8).unwrap().to_u128(), 0x8_77ff_bfff_ffff_ffff_ffff);
    }
}
