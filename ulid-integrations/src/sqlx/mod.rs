//! sqlx: three impls for each ID, generic over a trait that the drivers implement.
//!
//! The modules `v08` and `v09` each import their version as `sqlx`. Both then include the files `driver.rs`,
//! `postgres.rs` and `text_or_blob.rs`, so one source serves both versions.

#![allow(clippy::duplicate_mod, reason = "one source serves both versions")]

#[cfg(feature = "_sqlx08")]
pub(crate) mod v08;
#[cfg(feature = "_sqlx09")]
pub(crate) mod v09;

/// `$version` is the module in `libraries`, and `$type_name` is an `Option<&str>`.
#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_impls {
    (id: $id:ident, option: $version:ident, form: $form:tt, value: [], $($unused:tt)*) => {
        $crate::__sqlx_impls! { $version [] $id, ::core::option::Option::None }
    };
    (id: $id:ident, option: $version:ident, form: $form:tt, value: [$type_name:literal], $($unused:tt)*) => {
        $crate::__sqlx_impls! { $version [] $id, ::core::option::Option::Some($type_name) }
    };
    ($version:ident [$($generics:tt)*] $id:ty, $type_name:expr) => {
        const _: () = {
            use ::core::result::Result as __Result;
            use $crate::__private::{BoxError as __Error, IdValue as __IdValue};
            use $crate::libraries::$version::{self as __ours, sqlx as __sqlx};

            #[automatically_derived]
            impl<$($generics)* __DB: __ours::Driver> __sqlx::Type<__DB> for $id {
                #[inline]
                fn type_info() -> __DB::TypeInfo {
                    <__DB::Ids as __ours::DriverIds<__DB>>::id_type(<Self as __IdValue>::__STORE, $type_name)
                }

                #[inline]
                fn compatible(__column: &__DB::TypeInfo) -> ::core::primitive::bool {
                    <__DB::Ids as __ours::DriverIds<__DB>>::could_hold_id(__column)
                }
            }

            #[automatically_derived]
            impl<'__q, $($generics)* __DB: __ours::Driver> __sqlx::Encode<'__q, __DB> for $id {
                #[inline]
                fn encode_by_ref(&self, __buffer: &mut __ours::Buffer<'__q, __DB>) -> __Result<__sqlx::encode::IsNull, __Error> {
                    <__DB::Ids as __ours::DriverIds<__DB>>::write_id(self, __buffer)
                }
            }

            #[automatically_derived]
            impl<'__r, $($generics)* __DB: __ours::Driver> __sqlx::Decode<'__r, __DB> for $id {
                #[inline]
                fn decode(__value: __DB::ValueRef<'__r>) -> __Result<Self, __Error> {
                    <__DB::Ids as __ours::DriverIds<__DB>>::read_id(__value)
                }
            }

            $crate::libraries::$version::if_postgres! {
                #[automatically_derived]
                impl<$($generics)*> __sqlx::postgres::PgHasArrayType for $id {
                    fn array_type_info() -> __sqlx::postgres::PgTypeInfo {
                        __ours::array_of(<Self as __IdValue>::__STORE, $type_name)
                    }

                    fn array_compatible(__column: &__sqlx::postgres::PgTypeInfo) -> ::core::primitive::bool {
                        __ours::is_array_of(__column, <Self as __IdValue>::__STORE, $type_name)
                    }
                }
            }
        };
    };
}

/// `v08` and `v09` each export either `__keep` or `__discard` as `if_postgres`, according to their PostgreSQL feature.
/// A `cfg` inside `__sqlx_impls` cannot do this job, because it would test the features of the user's crate:
/// <https://github.com/rust-lang/cargo/issues/10331>.
#[doc(hidden)]
#[macro_export]
macro_rules! __keep {
    ($item:item) => {
        $item
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __discard {
    ($item:item) => {};
}
