use super::tick;
use crate::time::check_unix_ms;
use crate::{RangeError, Ulid};

/// The ordering of `generate()` as a plain value, with the time and the randomness passed in.
///
/// It is for `no_std`, ordered backfills and repeatable tests. Each result is greater than the
/// one before: a time that steps back is held, and a full counter carries into the time.
///
/// ```
/// use typed_ulid::Generator;
///
/// let mut generator = Generator::new();
/// let first = generator.generate(1000, [7; 10])?;
/// let second = generator.generate(999, [0; 10])?;
/// assert!(first < second);
/// assert_eq!(second.unix_ms(), 1000);
/// # Ok::<(), typed_ulid::RangeError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Generator {
    unused_tick: u128,
    uuid_v7: bool,
}

impl Generator {
    /// A generator of plain ULIDs.
    #[must_use]
    pub const fn new() -> Self {
        Self {
            unused_tick: 0,
            uuid_v7: false,
        }
    }

    /// A generator of ULIDs that are also version 7 UUIDs.
    #[must_use]
    pub const fn uuid_v7() -> Self {
        Self {
            unused_tick: 0,
            uuid_v7: true,
        }
    }

    /// The next value. It is as hard to guess as `random` is, so pass fresh bytes each time.
    ///
    /// # Errors
    /// If the time would need more than 48 bits. The generator is then unchanged.
    pub fn generate(&mut self, unix_ms: u64, random: [u8; 10]) -> Result<Ulid, RangeError> {
        let bits: u128 = Ulid::from_parts(unix_ms, random)?.to_u128();
        let tick = tick::choose(self.unused_tick, unix_ms, || (bits >> 60) as u32);
        check_unix_ms(tick >> tick::COUNTER_BITS)?;
        self.unused_tick = tick + 1;
        Ok(Ulid::from_u128(tick::lay_out(
            tick,
            bits as u64,
            self.uuid_v7,
        )))
    }
}
