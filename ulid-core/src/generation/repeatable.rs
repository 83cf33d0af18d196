//! The test hook: IDs from a seed and a set time. `tests/golden/README.md` fixes the algorithm for good.

use core::cell::{Cell, RefCell};
use core::mem::ManuallyDrop;
use std::collections::BTreeMap;
use std::vec::Vec;

use super::Generator;
use crate::value::Ulid;

/// The state of one `RepeatableIds` guard.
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
    random: SplitMix64,
    generator: Generator,
}

// Neither of these has a destructor, so they stay usable while the thread's other locals are destroyed.
std::thread_local! {
    /// The living guards, oldest first.
    static SCOPES: RefCell<ManuallyDrop<Vec<Scope>>> = const { RefCell::new(ManuallyDrop::new(Vec::new())) };
    static IS_ACTIVE: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub(super) fn is_active() -> bool {
    IS_ACTIVE.get()
}

/// Runs `work` on this thread's scopes. The test hook is off meanwhile, so that an allocator or a
/// panic hook that makes an ID gets a real one, and does not borrow `SCOPES` a second time.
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
        // `SCOPES` has no destructor, so the list's memory must be freed here.
        scopes.shrink_to_fit();
    });
}

/// Gives `work` the newest guard's time, and its state for `prefix`.
fn with_streams<T>(prefix: &'static str, work: impl FnOnce(u64, &mut Streams) -> T) -> T {
    with_scopes(|scopes| {
        let scope = scopes
            .last_mut()
            .expect("the hook is on only under a guard");
        let streams = scope.streams.entry(prefix).or_insert_with(|| Streams {
            ordered: SplitMix64::new(scope.seed, 0, prefix),
            timed: SplitMix64::new(scope.seed, 1, prefix),
            random: SplitMix64::new(scope.seed, 2, prefix),
            generator: Generator::new(),
        });
        work(scope.unix_ms, streams)
    })
}

#[cold]
pub(super) fn next(prefix: &'static str) -> Ulid {
    let made = with_streams(prefix, |now, streams| {
        streams.generator.generate(now, streams.ordered.draw()).ok()
    });
    made.expect("cannot generate an ID: the last millisecond that an ID can hold is full")
}

#[cold]
pub(super) fn random_bytes(prefix: &'static str) -> [u8; 10] {
    with_streams(prefix, |_, streams| streams.timed.draw())
}

#[cold]
pub(super) fn random_id_bits(prefix: &'static str) -> u128 {
    with_streams(prefix, |_, streams| streams.random.next_128_bits())
}

/// This generator is written out here, because one from a library may change its values in a new version.
struct SplitMix64(u64);

impl SplitMix64 {
    /// The initial state is the 64-bit FNV-1a hash of `seed`, `stream` and `prefix`.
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

    fn next_128_bits(&mut self) -> u128 {
        u128::from(self.next()) << 64 | u128::from(self.next())
    }

    fn draw(&mut self) -> [u8; 10] {
        Ulid::from_u128(self.next_128_bits() >> 48).random()
    }
}

#[cfg(test)]
mod tests {
    use super::SplitMix64;

    #[test]
    fn splitmix64_gives_its_known_values() {
        let mut stream = SplitMix64(1_234_567);
        let known = [6_457_827_717_110_365_317, 3_203_168_211_198_807_973];
        assert_eq!([stream.next(), stream.next()], known);
    }
}
