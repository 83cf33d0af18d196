//! diesel 2: a few impls for each ID, generic over the column type and the backend.

mod column;
mod id_of;
#[cfg(any(feature = "diesel2-mysql", feature = "diesel2-mariadb"))]
mod mysql;
#[cfg(feature = "diesel2-postgres")]
mod postgres;
#[cfg(feature = "diesel2-sqlite")]
mod sqlite;

use core::fmt;
use core::marker::PhantomData;

use diesel::backend::Backend;
use diesel::deserialize;
use diesel::expression::AsExpression;
use diesel::serialize::{self, Output, ToSql};
use diesel::sql_types::{SingleValue, SqlType};
use ulid_core::__private::Spec;
use ulid_core::{TypedId, Ulid};

pub use self::id_of::IdOf;
use crate::As;
use crate::store::{Form, Store, Written};

pub(crate) mod exports {
    pub use diesel;

    pub use super::column::{Holds, IdColumn};
    pub use super::{Bind, DieselBackend};
}

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "typed-ulid has no diesel impls for `{Self}` in this build",
    note = "turn on its `diesel2-postgres`, `diesel2-mysql`, `diesel2-mariadb` or `diesel2-sqlite` feature"
)]
pub trait DieselBackend: Backend {
    fn write_id(value: Written, out: &mut Output<'_, '_, Self>) -> serialize::Result;

    fn read_id(
        value: Self::RawValue<'_>,
        spec: &'static Spec,
        store: Store,
    ) -> deserialize::Result<Ulid>;
}

/// A value bound as `ST`. diesel's derive cannot be put on a user's type from outside, and its
/// expression type is private, so each ID forwards to this.
#[doc(hidden)]
#[derive(AsExpression, Clone, Copy)]
#[diesel(sql_type = ST)]
pub struct Bind<ST: SqlType + SingleValue, V>(V, PhantomData<ST>);

impl<ST: SqlType + SingleValue, V> Bind<ST, V> {
    pub fn expression(value: V) -> <Self as AsExpression<ST>>::Expression {
        AsExpression::<ST>::as_expression(Self(value, PhantomData))
    }
}

impl<ST: SqlType + SingleValue, V: ToSql<ST, DB>, DB: Backend> ToSql<ST, DB> for Bind<ST, V> {
    fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, DB>) -> serialize::Result {
        self.0.to_sql(out)
    }
}

impl<ST: SqlType + SingleValue, V: fmt::Debug> fmt::Debug for Bind<ST, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `$value` gets the impls, and `$id` is the type that an `IdOf` column must name.
#[doc(hidden)]
#[macro_export]
macro_rules! __diesel_impls {
    ($(#[guessed])? [$($generics:tt)*] $value:ty, $id:ty, $form:ty) => {
        $crate::__diesel_impls! { @expression [$($generics)*] $value, $id }
        $crate::__diesel_impls! { @expression ['__a, $($generics)*] &'__a $value, $id }
        $crate::__diesel_impls! { @expression ['__a, '__b, $($generics)*] &'__a &'__b $value, $id }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::__private::diesel::serialize::ToSql<__ST, __DB> for $value
        where
            __ST: $crate::__private::IdColumn<$id>,
            __DB: $crate::__private::DieselBackend + $crate::__private::Holds<$form, __ST::Base>,
        {
            fn to_sql<'__o>(
                &'__o self,
                __out: &mut $crate::__private::diesel::serialize::Output<'__o, '_, __DB>,
            ) -> $crate::__private::diesel::serialize::Result {
                let __spec = <Self as $crate::__private::Newtype>::__SPEC;
                let __ulid = $crate::__private::Newtype::__ulid(self);
                __DB::write_id(<$form as $crate::__private::Form>::STORE.write(__spec, __ulid), __out)
            }
        }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::__private::diesel::deserialize::FromSql<__ST, __DB> for $value
        where
            __ST: $crate::__private::IdColumn<$id>
                + $crate::__private::diesel::sql_types::SqlType<
                    IsNull = $crate::__private::diesel::sql_types::is_nullable::NotNull,
                >,
            __DB: $crate::__private::DieselBackend + $crate::__private::Holds<$form, __ST::Base>,
        {
            fn from_sql(__value: __DB::RawValue<'_>) -> $crate::__private::diesel::deserialize::Result<Self> {
                let __spec = <Self as $crate::__private::Newtype>::__SPEC;
                __DB::read_id(__value, __spec, <$form as $crate::__private::Form>::STORE)
                    .map(<Self as $crate::__private::Newtype>::__wrap)
            }
        }

        #[automatically_derived]
        impl<$($generics)* __ST, __DB> $crate::__private::diesel::deserialize::Queryable<__ST, __DB> for $value
        where
            __ST: $crate::__private::diesel::sql_types::SingleValue,
            __DB: $crate::__private::diesel::backend::Backend,
            Self: $crate::__private::diesel::deserialize::FromSql<__ST, __DB>,
        {
            type Row = Self;

            fn build(__row: Self) -> $crate::__private::diesel::deserialize::Result<Self> {
                ::core::result::Result::Ok(__row)
            }
        }
    };
    (@expression [$($generics:tt)*] $value:ty, $id:ty) => {
        #[automatically_derived]
        impl<$($generics)* __ST: $crate::__private::IdColumn<$id>>
            $crate::__private::diesel::expression::AsExpression<__ST> for $value
        {
            type Expression = $crate::__private::diesel::dsl::AsExprOf<$crate::__private::Bind<__ST, Self>, __ST>;

            fn as_expression(self) -> Self::Expression {
                $crate::__private::Bind::<__ST, Self>::expression(self)
            }
        }
    };
}

crate::__diesel_impls! { [T: TypedId, F: Form,] As<T, F>, T, F }
