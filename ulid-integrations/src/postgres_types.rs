//! tokio-postgres and postgres, through the traits of postgres-types.

pub use ::postgres_types;
pub use bytes::BytesMut;
use postgres_types::{IsNull, Kind, Type};
use ulid_core::__private::{DerivedId, IdValue};

use crate::As;
use crate::form::Form;
use crate::stored::{BoxError, ColumnType, EncodedId, StoredValue};

#[doc(hidden)]
#[macro_export]
macro_rules! __postgres_types_impls {
    (id: $id:ident, $($unused:tt)*) => {
        $crate::__postgres_types_impls! { [] $id }
    };
    ([$($generics:tt)*] $id:ty) => {
        const _: () = {
            use ::core::result::Result as __Result;
            use $crate::__private::BoxError as __Error;
            use $crate::libraries::postgres_types::{self as __ours, postgres_types as __pg};

            #[automatically_derived]
            impl<$($generics)*> __pg::ToSql for $id {
                #[inline]
                fn to_sql(&self, __type: &__pg::Type, __out: &mut __ours::BytesMut) -> __Result<__pg::IsNull, __Error> {
                    __ours::write(self, __type, __out)
                }

                #[inline]
                fn accepts(__type: &__pg::Type) -> ::core::primitive::bool {
                    __ours::could_hold_id(__type)
                }

                // `write` checks the parameter's type itself, so there is no need to call `accepts` first.
                #[inline]
                fn to_sql_checked(&self, __type: &__pg::Type, __out: &mut __ours::BytesMut) -> __Result<__pg::IsNull, __Error> {
                    __ours::write(self, __type, __out)
                }
            }

            #[automatically_derived]
            impl<$($generics)*> __pg::FromSql<'_> for $id {
                #[inline]
                fn from_sql(__type: &__pg::Type, __bytes: &[::core::primitive::u8]) -> __Result<Self, __Error> {
                    __ours::read(__type, __bytes)
                }

                #[inline]
                fn accepts(__type: &__pg::Type) -> ::core::primitive::bool {
                    __ours::could_hold_id(__type)
                }
            }
        };
    };
}

crate::__postgres_types_impls! { [T: DerivedId + core::fmt::Debug, F: Form] As<T, F> }

/// True for a type that fits any `store`, and not only the ID's own. A mismatch then reaches `read` or `write`, whose
/// error names the `store` that would fit.
#[doc(hidden)]
#[inline]
pub fn could_hold_id(ty: &Type) -> bool {
    classify(ty).is_some()
}

/// Writes the ID as a parameter. The server has already chosen the parameter's type, so this can refuse a write in the
/// wrong form, as `read` refuses a read.
#[doc(hidden)]
#[inline]
pub fn write<T: IdValue>(id: &T, parameter: &Type, out: &mut BytesMut) -> Result<IsNull, BoxError> {
    match classify(parameter) {
        Some(found) if found.holds(T::__STORE) => {
            out.extend_from_slice(EncodedId::of(id).as_bytes())
        }
        Some(found) => return Err(found.refusal(T::__TYPE, T::__STORE)),
        None => return Err(postgres_types::WrongType::new::<T>(parameter.clone()).into()),
    }
    Ok(IsNull::No)
}

#[doc(hidden)]
#[inline]
pub fn read<T: IdValue>(column: &Type, bytes: &[u8]) -> Result<T, BoxError> {
    match classify(column) {
        Some(found) => found.value(bytes).read(),
        None => StoredValue::Other(column.name()).read(),
    }
}

#[inline]
fn classify(ty: &Type) -> Option<ColumnType> {
    match *ty {
        Type::UUID => Some(ColumnType::PgUuid),
        Type::BYTEA => Some(ColumnType::PgBytea),
        Type::TEXT | Type::VARCHAR | Type::UNKNOWN => Some(ColumnType::Text),
        Type::BPCHAR => Some(ColumnType::PgChar),
        _ => classify_custom(ty),
    }
}

#[inline(never)]
fn classify_custom(ty: &Type) -> Option<ColumnType> {
    match ty.kind() {
        Kind::Domain(base) => classify(base),
        _ => (ty.name() == "citext").then_some(ColumnType::Text),
    }
}
