//! tokio-postgres and postgres, through the traits of postgres-types.

pub use ::postgres_types;
pub use bytes::BytesMut;
use postgres_types::{IsNull, Kind, Type};
use ulid_core::__private::IdValue;
use ulid_core::TypedId;

use crate::As;
use crate::form::Form;
use crate::stored::postgres::PostgresType;
use crate::stored::{BoxError, EncodedId, StoredValue};

#[doc(hidden)]
#[macro_export]
macro_rules! __postgres_types_impls {
    (id: $id:ident, $($unused:tt)*) => {
        $crate::__postgres_types_impls! { [] $id }
    };
    ([$($generics:tt)*] $id:ty) => {
        #[automatically_derived]
        impl<$($generics)*> $crate::libraries::postgres_types::postgres_types::ToSql for $id {
            #[inline]
            fn to_sql(
                &self,
                __parameter: &$crate::libraries::postgres_types::postgres_types::Type,
                __out: &mut $crate::libraries::postgres_types::BytesMut,
            ) -> ::core::result::Result<$crate::libraries::postgres_types::postgres_types::IsNull, $crate::__private::BoxError> {
                $crate::libraries::postgres_types::write(self, __parameter, __out)
            }

            #[inline]
            fn accepts(__parameter: &$crate::libraries::postgres_types::postgres_types::Type) -> ::core::primitive::bool {
                $crate::libraries::postgres_types::could_hold_id(__parameter)
            }

            // `write` makes the check itself.
            #[inline]
            fn to_sql_checked(
                &self,
                __parameter: &$crate::libraries::postgres_types::postgres_types::Type,
                __out: &mut $crate::libraries::postgres_types::BytesMut,
            ) -> ::core::result::Result<$crate::libraries::postgres_types::postgres_types::IsNull, $crate::__private::BoxError> {
                $crate::libraries::postgres_types::write(self, __parameter, __out)
            }
        }

        #[automatically_derived]
        impl<$($generics)*> $crate::libraries::postgres_types::postgres_types::FromSql<'_> for $id {
            #[inline]
            fn from_sql(
                __column: &$crate::libraries::postgres_types::postgres_types::Type,
                __bytes: &[::core::primitive::u8],
            ) -> ::core::result::Result<Self, $crate::__private::BoxError> {
                $crate::libraries::postgres_types::read(__column, __bytes)
            }

            #[inline]
            fn accepts(__column: &$crate::libraries::postgres_types::postgres_types::Type) -> ::core::primitive::bool {
                $crate::libraries::postgres_types::could_hold_id(__column)
            }
        }
    };
}

crate::__postgres_types_impls! { [T: TypedId, F: Form] As<T, F> }

/// True for the types of every `store`, so that `read` and `write` get to name the one that fits.
#[doc(hidden)]
#[inline]
pub fn could_hold_id(ty: &Type) -> bool {
    classify(ty).is_some()
}

/// The server has chosen the parameter's type, so a write in the wrong form can be refused too.
#[doc(hidden)]
#[inline]
pub fn write<T: IdValue>(id: &T, parameter: &Type, out: &mut BytesMut) -> Result<IsNull, BoxError> {
    match classify(parameter) {
        Some(found) if found.holds(T::__STORE) => {
            out.extend_from_slice(EncodedId::of(id).as_bytes())
        }
        Some(found) => return Err(found.refuse_parameter(T::__TYPE, T::__STORE)),
        None => return Err(postgres_types::WrongType::new::<T>(parameter.clone()).into()),
    }
    Ok(IsNull::No)
}

#[doc(hidden)]
#[inline]
pub fn read<T: IdValue>(column: &Type, bytes: &[u8]) -> Result<T, BoxError> {
    match classify(column) {
        Some(found) => found.value(bytes),
        None => StoredValue::Other(column.name()),
    }
    .read()
}

#[inline]
fn classify(ty: &Type) -> Option<PostgresType> {
    match *ty {
        Type::UUID => Some(PostgresType::Uuid),
        Type::BYTEA => Some(PostgresType::Bytea),
        Type::TEXT | Type::VARCHAR | Type::UNKNOWN => Some(PostgresType::Text),
        Type::BPCHAR => Some(PostgresType::PaddedText),
        _ => classify_custom(ty),
    }
}

#[inline(never)]
fn classify_custom(ty: &Type) -> Option<PostgresType> {
    match ty.kind() {
        Kind::Domain(base) => classify(base),
        _ => (ty.name() == "citext").then_some(PostgresType::Text),
    }
}
