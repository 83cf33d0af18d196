//! Chooses where a new ID comes from: the system's clock and entropy, or the test hook. The hook
//! keeps separate streams for each prefix, so it is given the type's prefix.

#![cfg_attr(not(feature = "testing"), allow(unused_variables))]

use std::vec::Vec;

#[cfg(feature = "testing")]
use super::repeatable;
use super::{entropy, layout, system};
use crate::error::RangeError;
use crate::spec::IdSpec;
use crate::value::Ulid;

/// The next ID in order, or a version 4 UUID for a `random` type.
///
/// It is inlined so that `spec` is read at compile time. After a pause, that read would miss the cache.
#[inline]
pub fn generate(spec: &IdSpec) -> Ulid {
    if spec.is_random {
        return Ulid::from_u128(layout::with_version(4, random_id_bits(spec)));
    }
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return repeatable::next(spec.prefix());
    }
    system::next()
}

pub(crate) fn generate_many(spec: &IdSpec, count: usize) -> Vec<Ulid> {
    let is_one_by_one: bool = spec.is_random;
    #[cfg(feature = "testing")]
    let is_one_by_one: bool = is_one_by_one || repeatable::is_active();
    if is_one_by_one {
        return (0..count).map(|_| generate(spec)).collect();
    }
    system::next_many(count)
}

/// All 128 bits of a `random` type's ID.
fn random_id_bits(spec: &IdSpec) -> u128 {
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return repeatable::random_id_bits(spec.prefix());
    }
    entropy::fresh_bits()
}

/// The random bits for an ID whose time the caller gives.
pub(crate) fn random_bytes(spec: &IdSpec) -> [u8; 10] {
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return repeatable::random_bytes(spec.prefix());
    }
    system::random_bytes()
}

/// An ID with the given time. It has random bits in place of a counter.
pub(crate) fn generate_at(spec: &IdSpec, unix_ms: u64) -> Result<Ulid, RangeError> {
    let bits = Ulid::from_parts(unix_ms, random_bytes(spec))?.to_u128();
    Ok(Ulid::from_u128(layout::with_version(7, bits)))
}
