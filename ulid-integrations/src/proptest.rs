//! proptest 1.

use core::fmt::Debug;
use core::ops::{Range, RangeInclusive};

pub use ::proptest;
use proptest::strategy::{Map, Strategy};
use ulid_core::__private::IdValue;
use ulid_core::Ulid;

use crate::test_value::from_bits;

#[doc(hidden)]
#[macro_export]
macro_rules! __proptest_impls {
    (id: $id:ident, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::proptest::proptest::arbitrary::Arbitrary for $id {
            type Parameters = ();
            type Strategy = $crate::libraries::proptest::IdStrategy<Self>;

            fn arbitrary_with((): ()) -> $crate::libraries::proptest::IdStrategy<Self> {
                $crate::libraries::proptest::strategy()
            }
        }
    };
}

/// The variant, the time and the other bits, each of which shrinks towards zero by itself.
type Parts = (Range<usize>, RangeInclusive<u64>, RangeInclusive<u128>);

#[doc(hidden)]
pub type IdStrategy<T> = Map<Parts, fn((usize, u64, u128)) -> T>;

#[doc(hidden)]
pub fn strategy<T: IdValue + Debug>() -> IdStrategy<T> {
    let parts: Parts = (
        0..T::__TYPE.variants().len(),
        0..=Ulid::MAX.unix_ms(),
        0..=(1 << 80) - 1,
    );
    parts.prop_map(|(variant, unix_ms, random)| {
        from_bits(variant, u128::from(unix_ms) << 80 | random)
    })
}
