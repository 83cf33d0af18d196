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
use ulid_core::__private::DerivedId;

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
    (id: $id:ident, option: $option:tt, form: $form:ident, $($unused:tt)*) => {
        $crate::__diesel_impls! { [] $id, $id, $crate::form::$form }
    };
    ([$($generics:tt)*] $value:ty, $id:ty, $form:ty) => {
        const _: () = {
            use $crate::libraries::diesel::diesel::{
                deserialize as __de, expression as __expression, serialize as __ser, sql_types as __sql,
            };
            use $crate::libraries::diesel as __ours;

            $crate::__diesel_impls! { @expression [$($generics)*] $value, $id }
            $crate::__diesel_impls! { @expression ['__a, $($generics)*] &'__a $value, $id }
            $crate::__diesel_impls! { @expression ['__a, '__b, $($generics)*] &'__a &'__b $value, $id }

            #[automatically_derived]
            impl<$($generics)* __ST, __DB> __ser::ToSql<__ST, __DB> for $value
            where
                __ST: __ours::IdColumn<$id>,
                __DB: __ours::IdBackend + __ours::StoresFormIn<$form, __ST::Base>,
            {
                #[inline]
                fn to_sql<'__o>(&'__o self, __out: &mut __ser::Output<'__o, '_, __DB>) -> __ser::Result {
                    <__DB as __ours::IdBackend>::write_id(self, __out)
                }
            }

            #[automatically_derived]
            impl<$($generics)* __ST, __DB> __de::FromSql<__ST, __DB> for $value
            where
                __ST: __ours::IdColumn<$id> + __sql::SqlType<IsNull = __sql::is_nullable::NotNull>,
                __DB: __ours::IdBackend + __ours::StoresFormIn<$form, __ST::Base>,
            {
                #[inline]
                fn from_sql(__value: __DB::RawValue<'_>) -> __de::Result<Self> {
                    <__DB as __ours::IdBackend>::read_id(__value)
                }

                #[inline]
                fn from_nullable_sql(__value: ::core::option::Option<__DB::RawValue<'_>>) -> __de::Result<Self> {
                    <__DB as __ours::IdBackend>::read_column(__value)
                }
            }

            #[automatically_derived]
            impl<$($generics)* __ST, __DB> __de::Queryable<__ST, __DB> for $value
            where
                Self: __de::FromSql<__ST, __DB>,
                __DB: __ours::LoadsId<__ST, Self, Row: __de::FromStaticSqlRow<__ST, __DB>>,
            {
                type Row = __DB::Row;

                #[inline]
                fn build(__row: __DB::Row) -> __de::Result<Self> {
                    ::core::result::Result::Ok(<__DB as __ours::LoadsId<__ST, Self>>::into_id(__row))
                }
            }
        };
    };
    (@expression [$($generics:tt)*] $value:ty, $id:ty) => {
        #[automatically_derived]
        impl<$($generics)* __ST: __ours::IdColumn<$id>> __expression::AsExpression<__ST> for $value {
            type Expression = __ours::Bound<__ST, Self>;

            fn as_expression(self) -> __ours::Bound<__ST, Self> {
                __ours::Bind::<__ST, Self>::expression(self)
            }
        }
    };
}

crate::__diesel_impls! { [T: DerivedId + core::fmt::Debug, F: Form,] As<T, F>, T, F }
