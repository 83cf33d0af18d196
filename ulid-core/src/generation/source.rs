//! Chooses between the system and the test hook, in which the type's prefix names a stream.

#![cfg_attr(not(feature = "testing"), allow(unused_variables))]

use std::vec::Vec;

#[cfg(feature = "testing")]
use super::repeatable;
use super::{layout, system};
use crate::error::RangeError;
use crate::spec::IdSpec;
use crate::value::Ulid;

/// The next ID in order.
#[inline(never)]
pub fn generate(spec: &IdSpec) -> Ulid {
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return repeatable::next(spec.prefix());
    }
    system::next()
}

pub(crate) fn generate_many(spec: &IdSpec, count: usize) -> Vec<Ulid> {
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return (0..count).map(|_| generate(spec)).collect();
    }
    system::next_many(count)
}

/// The bits of an ID whose time the caller gives.
pub(crate) fn random_bytes(spec: &IdSpec) -> [u8; 10] {
    #[cfg(feature = "testing")]
    if repeatable::is_active() {
        return repeatable::random_bytes(spec.prefix());
    }
    system::random_bytes()
}

/// An ID with no counter.
pub(crate) fn generate_at(spec: &IdSpec, unix_ms: u64) -> Result<Ulid, RangeError> {
    let bits = Ulid::from_parts(unix_ms, random_bytes(spec))?.to_u128();
    Ok(Ulid::from_u128(layout::with_version_7(bits)))
}
