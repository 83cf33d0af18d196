//! sqlx 0.9: three impls for each ID, generic over a trait that the drivers implement.

#[cfg(feature = "sqlx09-postgres")]
mod postgres;
#[cfg(any(feature = "sqlx09-mysql", feature = "sqlx09-sqlite"))]
mod text_or_blob;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Database, Encode};
use ulid_core::__private::Spec;
use ulid_core::{TypedId, Ulid};

use crate::As;
use crate::store::{Form, Store, Written};

pub(crate) mod exports {
    pub use sqlx;

    pub use super::SqlxDriver;
    #[cfg(feature = "sqlx09-postgres")]
    pub use super::postgres::{is_postgres_array_of, postgres_array_of};
}

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "typed-ulid has no sqlx impls for `{Self}` in this build",
    note = "turn on its `sqlx09-postgres`, `sqlx09-mysql` or `sqlx09-sqlite` feature"
)]
pub trait SqlxDriver: Database {
    fn id_type(store: Store) -> Self::TypeInfo;

    /// True for the columns of every `store`, so that `read_id` gets to name the one that fits.
    fn could_hold_id(column: &Self::TypeInfo) -> bool;

    fn write_id(value: Written, buffer: &mut Self::ArgumentBuffer) -> Result<IsNull, BoxDynError>;

    fn read_id(
        value: Self::ValueRef<'_>,
        spec: &'static Spec,
        store: Store,
    ) -> Result<Ulid, BoxDynError>;
}

fn write<DB: Database>(
    value: Written,
    buffer: &mut DB::ArgumentBuffer,
) -> Result<IsNull, BoxDynError>
where
    for<'a> &'a [u8]: Encode<'a, DB>,
    for<'a> &'a str: Encode<'a, DB>,
{
    match value {
        Written::Bytes(bytes) => bytes.as_slice().encode(buffer),
        Written::Text(text) => text.as_str().encode(buffer),
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_impls {
    ($(#[guessed])? [$($generics:tt)*] $id:ty, $form:ty) => {
        #[automatically_derived]
        impl<$($generics)* __DB: $crate::__private::SqlxDriver> $crate::__private::sqlx::Type<__DB> for $id {
            fn type_info() -> __DB::TypeInfo {
                __DB::id_type(<$form as $crate::__private::Form>::STORE)
            }

            fn compatible(__column: &__DB::TypeInfo) -> ::core::primitive::bool {
                __DB::could_hold_id(__column)
            }
        }

        #[automatically_derived]
        impl<$($generics)* __DB: $crate::__private::SqlxDriver> $crate::__private::sqlx::Encode<'_, __DB> for $id {
            fn encode_by_ref(
                &self,
                __buffer: &mut __DB::ArgumentBuffer,
            ) -> ::core::result::Result<
                $crate::__private::sqlx::encode::IsNull,
                $crate::__private::sqlx::error::BoxDynError,
            > {
                let __spec = <Self as $crate::__private::Newtype>::__SPEC;
                let __ulid = $crate::__private::Newtype::__ulid(self);
                __DB::write_id(<$form as $crate::__private::Form>::STORE.write(__spec, __ulid), __buffer)
            }
        }

        #[automatically_derived]
        impl<'__r, $($generics)* __DB: $crate::__private::SqlxDriver> $crate::__private::sqlx::Decode<'__r, __DB> for $id {
            fn decode(
                __value: __DB::ValueRef<'__r>,
            ) -> ::core::result::Result<Self, $crate::__private::sqlx::error::BoxDynError> {
                let __spec = <Self as $crate::__private::Newtype>::__SPEC;
                __DB::read_id(__value, __spec, <$form as $crate::__private::Form>::STORE)
                    .map(<Self as $crate::__private::Newtype>::__wrap)
            }
        }

        $crate::__sqlx_array_impl! { [$($generics)*] $id, $form }
    };
}

#[cfg(not(feature = "sqlx09-postgres"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_array_impl {
    ($($unused:tt)*) => {};
}

crate::__sqlx_impls! { [T: TypedId, F: Form,] As<T, F>, F }
