//! Turns the random bits from proptest or arbitrary into an ID.

use ulid_core::__private::{IdValue, RawId, with_version};
use ulid_core::Ulid;

/// Makes an ID from any 128 bits, since a parser accepts any too. For a `Uuid` field, the bits are first changed to the
/// UUID version that the type generates.
pub(crate) fn from_bits<T: IdValue>(variant: usize, mut bits: u128) -> T {
    let spec = T::__TYPE.variants()[variant];
    if spec.has_uuid_field {
        bits = with_version(spec.uuid_version(), bits);
    }
    let ulid = Ulid::from_u128(bits);
    T::__from_raw(RawId { variant, ulid })
}
