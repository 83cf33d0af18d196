//! What proptest and arbitrary make of their bits.

use ulid_core::__private::{IdValue, RawId, with_version};
use ulid_core::Ulid;

/// Any 128 bits, as a parser takes them. A `Uuid` field gets the version that the type generates.
pub(crate) fn from_bits<T: IdValue>(variant: usize, mut bits: u128) -> T {
    let spec = T::__TYPE.variants()[variant];
    if spec.has_uuid_field {
        bits = with_version(spec.uuid_version(), bits);
    }
    let ulid = Ulid::from_u128(bits);
    T::__from_raw(RawId { variant, ulid })
}
