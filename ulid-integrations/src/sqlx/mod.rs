//! sqlx: three impls for each ID, generic over a trait that the drivers implement.
//!
//! `v08` and `v09` name their sqlx, and each compiles `driver`, `postgres` and `text_or_blob`.

#![allow(clippy::duplicate_mod, reason = "one source serves both versions")]

#[cfg(feature = "_sqlx08")]
pub(crate) mod v08;
#[cfg(feature = "_sqlx09")]
pub(crate) mod v09;

/// `$version` is the module in `libraries`, and `$type_name` is an `Option<&str>`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_impls {
    ($version:ident id: $id:ident, form: $form:tt, value: [], $($unused:tt)*) => {
        $crate::__sqlx_impls! { $version [] $id, ::core::option::Option::None }
    };
    ($version:ident id: $id:ident, form: $form:tt, value: [$type_name:literal], $($unused:tt)*) => {
        $crate::__sqlx_impls! { $version [] $id, ::core::option::Option::Some($type_name) }
    };
    ($version:ident [$($generics:tt)*] $id:ty, $type_name:expr) => {
        #[automatically_derived]
        impl<$($generics)* __DB: $crate::libraries::$version::Driver> $crate::libraries::$version::sqlx::Type<__DB> for $id {
            #[inline]
            fn type_info() -> __DB::TypeInfo {
                <__DB::Ids as $crate::libraries::$version::DriverIds<__DB>>::id_type(<Self as $crate::__private::IdValue>::__STORE, $type_name)
            }

            #[inline]
            fn compatible(__column: &__DB::TypeInfo) -> ::core::primitive::bool {
                <__DB::Ids as $crate::libraries::$version::DriverIds<__DB>>::could_hold_id(__column)
            }
        }

        #[automatically_derived]
        impl<'__q, $($generics)* __DB: $crate::libraries::$version::Driver> $crate::libraries::$version::sqlx::Encode<'__q, __DB> for $id {
            #[inline]
            fn encode_by_ref(
                &self,
                __buffer: &mut $crate::libraries::$version::Buffer<'__q, __DB>,
            ) -> ::core::result::Result<$crate::libraries::$version::sqlx::encode::IsNull, $crate::__private::BoxError> {
                <__DB::Ids as $crate::libraries::$version::DriverIds<__DB>>::write_id(self, __buffer)
            }
        }

        #[automatically_derived]
        impl<'__r, $($generics)* __DB: $crate::libraries::$version::Driver> $crate::libraries::$version::sqlx::Decode<'__r, __DB> for $id {
            #[inline]
            fn decode(__value: __DB::ValueRef<'__r>) -> ::core::result::Result<Self, $crate::__private::BoxError> {
                <__DB::Ids as $crate::libraries::$version::DriverIds<__DB>>::read_id(__value)
            }
        }

        $crate::libraries::$version::array_impl! { $version [$($generics)*] $id, $type_name }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_array_impl {
    ($version:ident [$($generics:tt)*] $id:ty, $type_name:expr) => {
        #[automatically_derived]
        impl<$($generics)*> $crate::libraries::$version::sqlx::postgres::PgHasArrayType for $id {
            fn array_type_info() -> $crate::libraries::$version::sqlx::postgres::PgTypeInfo {
                $crate::libraries::$version::array_of(<Self as $crate::__private::IdValue>::__STORE, $type_name)
            }

            fn array_compatible(
                __column: &$crate::libraries::$version::sqlx::postgres::PgTypeInfo,
            ) -> ::core::primitive::bool {
                $crate::libraries::$version::is_array_of(__column, <Self as $crate::__private::IdValue>::__STORE, $type_name)
            }
        }
    };
}

/// Stands for `__sqlx_array_impl` where a version has no PostgreSQL driver.
#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_no_array_impl {
    ($($unused:tt)*) => {};
}
