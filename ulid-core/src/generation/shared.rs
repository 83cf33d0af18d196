//! Generation from the system's clock and entropy.

use std::vec::Vec;

use chacha20::ChaCha12Rng;
use chacha20::rand_core::Rng;

use super::{AtomicU64, clock, entropy, sequence, tick};
use crate::spec::Spec;
use crate::{RangeError, Ulid};

/// A batch reads the clock again after this many IDs, so that its times stay true.
const IDS_PER_CLOCK_READ: usize = 2048;

/// On a cache line of its own, so that generating does not slow the readers of its neighbours.
#[repr(align(128))]
struct Padded(AtomicU64);

static UNUSED_TICK: Padded = Padded(AtomicU64::new(0));

impl Spec {
    #[inline]
    pub fn generate(&self) -> Ulid {
        generate_one(self.uuid_v7)
    }

    pub(crate) fn generate_many(&self, count: usize) -> Vec<Ulid> {
        let mut ulids: Vec<Ulid> = Vec::with_capacity(count);
        while ulids.len() < count {
            let batch = IDS_PER_CLOCK_READ.min(count - ulids.len()) as u64;
            entropy::with_rng(batch, |rng| {
                let first = reserve(clock::now_unix_ms(), batch, rng);
                ulids.extend((first..first + batch).map(|tick| {
                    Ulid::from_u128(tick::lay_out(tick.into(), rng.next_u64(), self.uuid_v7))
                }));
            });
        }
        ulids
    }

    pub(crate) fn generate_at(&self, unix_ms: u64) -> Result<Ulid, RangeError> {
        let mut random = [0; 10];
        entropy::with_rng(1, |rng| rng.fill_bytes(&mut random));
        let ulid = Ulid::from_parts(unix_ms, random)?;
        if self.uuid_v7 {
            return Ok(Ulid::from_u128(tick::mark_uuid_v7(ulid.to_u128())));
        }
        Ok(ulid)
    }
}

fn generate_one(uuid_v7: bool) -> Ulid {
    // The clock comes first: the processor overlaps it with what follows, but not with what precedes.
    let now: Option<u64> = clock::now_unix_ms();
    let (random, tick) = entropy::with_rng(1, |rng| (rng.next_u64(), reserve(now, 1, rng)));
    Ulid::from_u128(tick::lay_out(tick.into(), random, uuid_v7))
}

#[inline(always)]
fn reserve(now: Option<u64>, count: u64, rng: &mut ChaCha12Rng) -> u64 {
    now.and_then(|now| sequence::reserve(&UNUSED_TICK.0, now, count, || rng.next_u32()))
        .expect("cannot generate an ID: the system clock is outside the years 1970 to 2527")
}
