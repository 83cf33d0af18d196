use super::{layout, tick};
use crate::error::RangeError;
use crate::time::check_unix_ms;
use crate::value::Ulid;

/// The ordering of `generate()` as a plain value, with the time and the randomness passed in.
///
/// It is for `no_std`, where there is no `generate()`. Each result is a version 7 UUID, and is greater than the
/// one before. If the time steps back by up to a minute, the generator keeps using its last time, and a full
/// counter carries into the time. After a longer step the results follow the time, as a new generator's would.
/// For rows with times of their own, use `TimedIds`, which always uses exactly the time that it is given.
///
/// ```
/// #![no_std]
/// # extern crate std;
/// use typed_ulid::{Generator, RangeError, TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "evt")]
/// struct EventId(Ulid);
///
/// # fn main() -> Result<(), RangeError> {
/// let mut generator = Generator::new();
/// let first = EventId::from_ulid(generator.generate(1000, [7; 10])?);
/// let second = EventId::from_ulid(generator.generate(999, [0; 10])?);
/// assert!(first < second);
/// assert_eq!(second.unix_ms(), 1000);
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Generator {
    unused_tick: u128,
}

impl Generator {
    /// A generator that has made no ID yet.
    ///
    /// ```
    /// let ulid = typed_ulid::Generator::new().generate(0, [0; 10])?;
    /// assert_eq!(ulid.to_u128(), 0x00000000_0000_7000_8000_000000000000);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self { unused_tick: 0 }
    }

    /// The next value. It is as hard to guess as `random` is, so pass fresh bytes each time.
    ///
    /// ```
    /// let mut generator = typed_ulid::Generator::new();
    /// assert!(generator.generate(1000, [9; 10])? < generator.generate(1000, [1; 10])?);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    ///
    /// # Errors
    /// If the time would need more than 48 bits. The generator is then unchanged.
    pub fn generate(&mut self, unix_ms: u64, random: [u8; 10]) -> Result<Ulid, RangeError> {
        let bits = Ulid::from_parts(unix_ms, random)?.to_u128();
        let tick = tick::choose(self.unused_tick, unix_ms, || (bits >> 60) as u32);
        check_unix_ms(tick >> tick::COUNTER_BITS)?;
        self.unused_tick = tick + 1;
        let bits = layout::join(tick, tick::COUNTER_BITS, bits as u64);
        Ok(Ulid::from_u128(bits))
    }
}
