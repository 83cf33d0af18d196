use core::marker::PhantomData;
use std::time::SystemTime;

use crate::generation::repeatable;
use crate::time::to_unix_ms;

/// Makes this thread's new IDs the same in every run, for as long as it lives.
///
/// `generate` and `generate_many` then use the guard's time, and a stream of random numbers from
/// its seed. `generate_at`, on an ID type or on `TimedIds`, keeps the time that it is given and
/// uses a second stream. Each prefix has its own streams, so code that starts to make another type
/// of ID does not change the IDs in a snapshot. A `random` type gets version 4 values from a third
/// stream, which depend on the seed but not on the time.
///
/// Other threads get real IDs, and the process's own sequence is untouched. If a thread has several
/// guards, the newest that is still alive applies. A guard is not `Send`, so in a thread of your
/// own, start another with another seed. Tasks that race take their IDs in the order in which they
/// run, even on one thread. `SystemTime::now()` is not changed.
///
/// The values come from SplitMix64, seeded with an FNV-1a hash. They are the same on every
/// platform, and no later release changes them, so two tests with one seed collide in a shared database.
///
/// ```
/// use std::time::{Duration, UNIX_EPOCH};
/// use typed_ulid::testing::RepeatableIds;
/// use typed_ulid::{TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// let run = || {
///     let _ids = RepeatableIds::start(42, UNIX_EPOCH + Duration::from_secs(1_611_559_180));
///     OrderId::generate()
/// };
/// assert_eq!(run(), run());
/// ```
#[derive(Debug)]
#[must_use = "IDs are repeatable only until the guard is dropped"]
pub struct RepeatableIds {
    key: u64,
    /// The guard belongs to the thread whose IDs it changes.
    not_send: PhantomData<*const ()>,
}

impl RepeatableIds {
    /// Starts the streams of `seed`, with the clock standing at `time`.
    ///
    /// ```
    /// # use typed_ulid::{Ulid, testing::RepeatableIds};
    /// let _ids = RepeatableIds::start(42, std::time::UNIX_EPOCH);
    /// assert_eq!(Ulid::generate().unix_ms(), 0);
    /// ```
    ///
    /// # Panics
    /// If the time is before 1970 or after the year 10889.
    #[track_caller]
    pub fn start(seed: u64, time: impl TryInto<SystemTime>) -> Self {
        Self {
            key: repeatable::open(seed, unix_ms(time)),
            not_send: PhantomData,
        }
    }

    /// Moves this guard's clock on. For an earlier time, the clock is held where it is.
    ///
    /// ```
    /// # use std::time::{Duration, UNIX_EPOCH};
    /// # use typed_ulid::{Ulid, testing::RepeatableIds};
    /// let ids = RepeatableIds::start(42, UNIX_EPOCH);
    /// ids.set_time(UNIX_EPOCH + Duration::from_secs(60));
    /// assert_eq!(Ulid::generate().unix_ms(), 60_000);
    /// ```
    ///
    /// # Panics
    /// If the time is before 1970 or after the year 10889.
    #[track_caller]
    pub fn set_time(&self, time: impl TryInto<SystemTime>) {
        repeatable::advance(self.key, unix_ms(time));
    }
}

impl Drop for RepeatableIds {
    fn drop(&mut self) {
        repeatable::close(self.key);
    }
}

#[track_caller]
fn unix_ms(time: impl TryInto<SystemTime>) -> u64 {
    match to_unix_ms(time) {
        Ok(unix_ms) => unix_ms,
        Err(error) => panic!("cannot make repeatable IDs: {error}"),
    }
}
