//! What proptest and arbitrary make of their bits.

use ulid_core::__private::{IdValue, RawId, with_version_7};
use ulid_core::Ulid;

/// Any 128 bits, as a parser takes them. A `Uuid` field gets version 7, so that it has a time.
pub(crate) fn from_bits<T: IdValue>(variant: usize, mut bits: u128) -> T {
    if T::__TYPE.variants()[variant].has_uuid_field {
        bits = with_version_7(bits);
    }
    let ulid = Ulid::from_u128(bits);
    T::__from_raw(RawId { variant, ulid })
}
