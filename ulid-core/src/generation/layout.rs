//! Where the time, a counter and the random bits go in an ID.
//!
//! ```text
//! plain    | time 48 | counter, then random: 80 |
//! uuid_v7  | time 48 | 0111 | the first 12 | 10 | the other 62 |
//! ```

/// Whether new IDs are also version 7 UUIDs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    #[default]
    Plain,
    UuidV7,
}

impl Layout {
    #[inline]
    pub(crate) const fn new(uuid_v7: bool) -> Self {
        if uuid_v7 { Self::UuidV7 } else { Self::Plain }
    }

    /// The 128 bits of an ID. `tick` is the millisecond and then `counter_bits` of counter, and a
    /// greater one gives a greater ID. The low bits of `random` fill what is left.
    #[inline(always)]
    pub(crate) fn join(self, tick: u128, counter_bits: u32, random: u64) -> u128 {
        let fill = |free_bits: u32| {
            let random_bits = free_bits - counter_bits;
            tick << random_bits | u128::from(random % (1 << random_bits))
        };
        match self {
            Self::Plain => fill(80),
            Self::UuidV7 => {
                let packed: u128 = fill(74);
                let (time, high, low) = (packed >> 74, (packed >> 62) & 0xFFF, packed % (1 << 62));
                self.mark(time << 80 | high << 64 | low)
            }
        }
    }

    /// Overwrites the version and variant bits of RFC 9562, if this layout has them.
    #[inline]
    pub(crate) fn mark(self, bits: u128) -> u128 {
        match self {
            Self::Plain => bits,
            Self::UuidV7 => bits & !(0xF << 76 | 0b11 << 62) | 0x7 << 76 | 0b10 << 62,
        }
    }
}
