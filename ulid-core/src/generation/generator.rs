use super::{Layout, tick};
use crate::error::RangeError;
use crate::time::check_unix_ms;
use crate::value::Ulid;

/// The ordering of `generate()` as a plain value, with the time and the randomness passed in.
///
/// It is for `no_std`. Each result is greater than the one before: a time that steps back is
/// held, and a full counter carries into the time. For rows with times of their own, use
/// `TimedIds`, which holds no time.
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
    layout: Layout,
}

impl Generator {
    /// A generator of plain ULIDs.
    ///
    /// ```
    /// let ulid = typed_ulid::Generator::new().generate(0, [0; 10])?;
    /// assert_eq!(ulid.to_u128(), 0);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[must_use]
    pub const fn new() -> Self {
        Self {
            unused_tick: 0,
            layout: Layout::Plain,
        }
    }

    /// A generator of ULIDs that are also version 7 UUIDs.
    ///
    /// ```
    /// let ulid = typed_ulid::Generator::uuid_v7().generate(0, [0; 10])?;
    /// assert_eq!(ulid.to_u128(), 0x00000000_0000_7000_8000_000000000000);
    /// # Ok::<(), typed_ulid::RangeError>(())
    /// ```
    #[must_use]
    pub const fn uuid_v7() -> Self {
        Self {
            unused_tick: 0,
            layout: Layout::UuidV7,
        }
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
        next_in_order(&mut self.unused_tick, self.layout, unix_ms, random)
    }
}

pub(super) fn next_in_order(
    unused_tick: &mut u128,
    layout: Layout,
    unix_ms: u64,
    random: [u8; 10],
) -> Result<Ulid, RangeError> {
    let bits: u128 = Ulid::from_parts(unix_ms, random)?.to_u128();
    let tick = tick::choose(*unused_tick, unix_ms, || (bits >> 60) as u32);
    check_unix_ms(tick >> tick::COUNTER_BITS)?;
    *unused_tick = tick + 1;
    Ok(Ulid::from_u128(layout.join(
        tick,
        tick::COUNTER_BITS,
        bits as u64,
    )))
}
