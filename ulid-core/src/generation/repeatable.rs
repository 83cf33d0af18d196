//! The test hook: IDs from a seed and a set time. `docs/testing.md` fixes the algorithm for good.

use core::cell::{Cell, RefCell};
use core::mem::ManuallyDrop;
use std::collections::BTreeMap;
use std::vec::Vec;

use super::generator::next_in_order;
use super::{Layout, Request};
use crate::value::Ulid;

/// The state of one guard.
struct Scope {
    key: u64,
    seed: u64,
    unix_ms: u64,
    streams: BTreeMap<&'static str, Streams>,
}

/// The state of one prefix.
struct Streams {
    ordered: SplitMix64,
    timed: SplitMix64,
    unused_tick: u128,
}

// With nothing to drop, these stay usable while the thread's other locals are destroyed.
std::thread_local! {
    /// The living guards, oldest first.
    static SCOPES: RefCell<ManuallyDrop<Vec<Scope>>> = const { RefCell::new(ManuallyDrop::new(Vec::new())) };
    static IS_ACTIVE: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub(super) fn is_active() -> bool {
    IS_ACTIVE.get()
}

/// While `work` runs the hook is off, so that an allocator or a panic hook can make real IDs.
fn with_scopes<T>(work: impl FnOnce(&mut Vec<Scope>) -> T) -> T {
    IS_ACTIVE.set(false);
    SCOPES.with_borrow_mut(|scopes| {
        let result: T = work(scopes);
        IS_ACTIVE.set(!scopes.is_empty());
        result
    })
}

/// Returns the key of the new scope.
pub(crate) fn open(seed: u64, unix_ms: u64) -> u64 {
    with_scopes(|scopes| {
        let key: u64 = scopes.last().map_or(0, |newest| newest.key + 1);
        scopes.push(Scope {
            key,
            seed,
            unix_ms,
            streams: BTreeMap::new(),
        });
        key
    })
}

pub(crate) fn advance(key: u64, unix_ms: u64) {
    with_scopes(|scopes| {
        for scope in scopes.iter_mut().filter(|scope| scope.key == key) {
            scope.unix_ms = scope.unix_ms.max(unix_ms);
        }
    });
}

pub(crate) fn close(key: u64) {
    with_scopes(|scopes| {
        scopes.retain(|scope| scope.key != key);
        // No destructor will free the list.
        scopes.shrink_to_fit();
    });
}

#[cold]
pub(super) fn next(prefix: &'static str, layout: Layout, request: Request) -> Ulid {
    let bits: Option<u128> = with_scopes(|scopes| {
        let scope: &mut Scope = scopes.last_mut()?;
        let streams: &mut Streams = scope.streams.entry(prefix).or_insert_with(|| Streams {
            ordered: SplitMix64::new(scope.seed, 0, prefix),
            timed: SplitMix64::new(scope.seed, 1, prefix),
            unused_tick: 0,
        });
        if let Request::At(unix_ms) = request {
            return Some(layout.mark(u128::from(unix_ms) << 80 | streams.timed.next_80_bits()));
        }
        let random: [u8; 10] = *streams.ordered.next_80_bits().to_be_bytes().last_chunk()?;
        let ulid = next_in_order(&mut streams.unused_tick, layout, scope.unix_ms, random);
        Some(ulid.ok()?.to_u128())
    });
    Ulid::from_u128(
        bits.expect("cannot generate an ID: the last millisecond that an ID can hold is full"),
    )
}

/// Written out, because a library's generator may change its values in a new version.
struct SplitMix64(u64);

impl SplitMix64 {
    /// The state is the 64-bit FNV-1a hash of the three.
    fn new(seed: u64, stream: u8, prefix: &str) -> Self {
        let bytes = seed
            .to_be_bytes()
            .into_iter()
            .chain([stream])
            .chain(prefix.bytes());
        Self(bytes.fold(0xCBF2_9CE4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        }))
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    fn next_80_bits(&mut self) -> u128 {
        u128::from(self.next()) << 16 | u128::from(self.next() >> 48)
    }
}

#[cfg(test)]
mod tests {
    use super::SplitMix64;

    #[test]
    fn splitmix64_gives_its_known_values() {
        let (first, second) = (6_457_827_717_110_365_317, 3_203_168_211_198_807_973);
        assert_eq!(
            SplitMix64(1_234_567).next_80_bits(),
            first << 16 | second >> 48
        );
    }
}
