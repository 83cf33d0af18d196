//! diesel 2: a few impls for each ID, generic over the column type and the backend.

mod backend;
mod bind;
mod column;
mod id_of;
#[cfg(any(feature = "diesel2-mysql", feature = "diesel2-mariadb"))]
mod mysql;
#[cfg(feature = "diesel2-postgres")]
mod postgres;
#[cfg(feature = "diesel2-postgres")]
mod postgres_row;
#[cfg(feature = "diesel2-sqlite")]
mod sqlite;

pub use ::diesel;
use ulid_core::TypedId;

pub use self::backend::{IdBackend, LoadsId};
pub use self::bind::{Bind, Bound};
pub use self::column::{IdColumn, StoresFormIn};
pub use self::id_of::IdOf;
use crate::As;
use crate::form::Form;

/// `$value` gets the impls, and `$id` is the type that an `IdOf` column must name.
#[doc(hidden)]
#[macro_export]
macro_rules! __diesel_impls {
    (id: $id:ident, form: $form:ident, $($unused:tt)*) => {
        $crate::__diesel_impls! { [] $id, $id, $crate::form::$form }
    };
    ([$($generics:tt)*] $value:ty, $id:ty, $form:ty) => {
        $crate::__diesel_impls! { @expression [$($generics)*] $value, $id }
        $crate::__diesel_impls! { @expression ['__a, $($generics)*] &'__a $value, $id }
        $crate::__diesel_impls! { @expression ['__a, '__b, $($generics)*] &'__a &'__b $value, $id }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::libraries::diesel::diesel::serialize::ToSql<__ST, __DB> for $value
        where
            __ST: $crate::libraries::diesel::IdColumn<$id>,
            __DB: $crate::libraries::diesel::IdBackend + $crate::libraries::diesel::StoresFormIn<$form, __ST::Base>,
        {
            #[inline]
            fn to_sql<'__o>(
                &'__o self,
                __out: &mut $crate::libraries::diesel::diesel::serialize::Output<'__o, '_, __DB>,
            ) -> $crate::libraries::diesel::diesel::serialize::Result {
                __DB::write_id(self, __out)
            }
        }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::libraries::diesel::diesel::deserialize::FromSql<__ST, __DB> for $value
        where
            __ST: $crate::libraries::diesel::IdColumn<$id>
                + $crate::libraries::diesel::diesel::sql_types::SqlType<
                    IsNull = $crate::libraries::diesel::diesel::sql_types::is_nullable::NotNull,
                >,
            __DB: $crate::libraries::diesel::IdBackend + $crate::libraries::diesel::StoresFormIn<$form, __ST::Base>,
        {
            #[inline]
            fn from_sql(__value: __DB::RawValue<'_>) -> ::core::result::Result<Self, $crate::__private::BoxError> {
                __DB::read_id(__value)
            }

            #[inline]
            fn from_nullable_sql(
                __value: ::core::option::Option<__DB::RawValue<'_>>,
            ) -> ::core::result::Result<Self, $crate::__private::BoxError> {
                __DB::read_column(__value)
            }
        }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::libraries::diesel::diesel::deserialize::Queryable<__ST, __DB> for $value
        where
            Self: $crate::libraries::diesel::diesel::deserialize::FromSql<__ST, __DB>,
            __DB: $crate::libraries::diesel::LoadsId<
                __ST,
                Self,
                Row: $crate::libraries::diesel::diesel::deserialize::FromStaticSqlRow<__ST, __DB>,
            >,
        {
            type Row = __DB::Row;

            #[inline]
            fn build(__row: __DB::Row) -> ::core::result::Result<Self, $crate::__private::BoxError> {
                ::core::result::Result::Ok(__DB::into_id(__row))
            }
        }
    };
    (@expression [$($generics:tt)*] $value:ty, $id:ty) => {
        #[automatically_derived]
        impl<$($generics)* __ST: $crate::libraries::diesel::IdColumn<$id>>
            $crate::libraries::diesel::diesel::expression::AsExpression<__ST> for $value
        {
            type Expression = $crate::libraries::diesel::Bound<__ST, Self>;

            fn as_expression(self) -> $crate::libraries::diesel::Bound<__ST, Self> {
                $crate::libraries::diesel::Bind::<__ST, Self>::expression(self)
            }
        }
    };
}

crate::__diesel_impls! { [T: TypedId, F: Form,] As<T, F>, T, F }
