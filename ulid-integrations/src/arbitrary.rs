//! arbitrary 1.

pub use ::arbitrary;
use arbitrary::Unstructured;
use ulid_core::__private::IdValue;
use ulid_core::Ulid;

use crate::test_value::from_bits;

#[doc(hidden)]
#[macro_export]
macro_rules! __arbitrary_impls {
    (id: $id:ident, $($unused:tt)*) => {
        #[automatically_derived]
        impl<'__a> $crate::libraries::arbitrary::arbitrary::Arbitrary<'__a> for $id {
            fn arbitrary(
                __input: &mut $crate::libraries::arbitrary::arbitrary::Unstructured<'__a>,
            ) -> $crate::libraries::arbitrary::arbitrary::Result<Self> {
                $crate::libraries::arbitrary::take(__input)
            }

            fn size_hint(
                _: ::core::primitive::usize,
            ) -> (
                ::core::primitive::usize,
                ::core::option::Option<::core::primitive::usize>,
            ) {
                $crate::libraries::arbitrary::size_hint::<Self>()
            }
        }
    };
}

/// Makes an ID from a fuzzer's input. An ID type counts as one variant, and choosing among one uses up no input, so it
/// takes only its 16 bytes.
#[doc(hidden)]
pub fn take<T: IdValue>(input: &mut Unstructured<'_>) -> arbitrary::Result<T> {
    let variant: usize = input.int_in_range(0..=T::__TYPE.variants().len() - 1)?;
    Ok(from_bits(variant, u128::from_be_bytes(input.arbitrary()?)))
}

#[doc(hidden)]
pub fn size_hint<T: IdValue>() -> (usize, Option<usize>) {
    let variant_bits: u32 = usize::BITS - (T::__TYPE.variants().len() - 1).leading_zeros();
    let size: usize = size_of::<Ulid>() + variant_bits.div_ceil(8) as usize;
    (size, Some(size))
}
