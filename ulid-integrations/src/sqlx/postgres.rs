//! PostgreSQL. Types are named by OID, because sqlx's `uuid` feature would put SQLite into every
//! user's lock file.

use std::vec::Vec;

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::postgres::types::Oid;
use sqlx::postgres::{PgArgumentBuffer, PgTypeInfo, PgTypeKind, PgValueFormat, PgValueRef};
use sqlx::{Decode, Postgres, Type, TypeInfo, ValueRef};
use ulid_core::__private::Spec;
use ulid_core::{Encoding, Ulid};

use super::SqlxDriver;
use crate::postgres_type::{BYTEA_OID, PostgresType, UUID_OID, VARCHAR_OID};
use crate::store::{Store, Written};
use crate::stored_value::StoredValue;

#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_array_impl {
    ([$($generics:tt)*] $id:ty, $form:ty) => {
        #[automatically_derived]
        impl<$($generics)*> $crate::__private::sqlx::postgres::PgHasArrayType for $id {
            fn array_type_info() -> $crate::__private::sqlx::postgres::PgTypeInfo {
                $crate::__private::postgres_array_of(<$form as $crate::__private::Form>::STORE)
            }

            fn array_compatible(
                __column: &$crate::__private::sqlx::postgres::PgTypeInfo,
            ) -> ::core::primitive::bool {
                $crate::__private::is_postgres_array_of(__column, <$form as $crate::__private::Form>::STORE)
            }
        }
    };
}

impl SqlxDriver for Postgres {
    fn id_type(store: Store) -> PgTypeInfo {
        PgTypeInfo::with_oid(Oid(oids(store).0))
    }

    fn could_hold_id(column: &PgTypeInfo) -> bool {
        classify(column).is_some()
    }

    fn write_id(value: Written, buffer: &mut PgArgumentBuffer) -> Result<IsNull, BoxDynError> {
        super::write::<Self>(value, buffer)
    }

    fn read_id(
        value: PgValueRef<'_>,
        spec: &'static Spec,
        store: Store,
    ) -> Result<Ulid, BoxDynError> {
        let column = value.type_info();
        let found = match classify(&column) {
            // For an array's element in the text protocol, sqlx repeats what `id_type` gave.
            Some(PostgresType::Text) if kind(&column).is_none() => PostgresType::PaddedText,
            Some(found) => found,
            None => return Ok(StoredValue::Other(column.name()).read(spec, store)?),
        };
        let read = |bytes: &[u8]| Ok(found.value(bytes).read(spec, store)?);
        match (value.format(), found) {
            (PgValueFormat::Text, PostgresType::Uuid) => {
                read(spec.decode(value.as_str()?, Encoding::Uuid)?.as_bytes())
            }
            (PgValueFormat::Text, PostgresType::Bytea) => {
                read(&<Vec<u8> as Decode<Self>>::decode(value)?)
            }
            _ => read(value.as_bytes()?),
        }
    }
}

/// The OIDs of a parameter and of an array of them. Text is sent as `varchar`, because a `text`
/// parameter would skip the index of a `char(n)` key.
fn oids(store: Store) -> (u32, u32) {
    match store {
        Store::Native => (UUID_OID, 2951),
        Store::Bytes => (BYTEA_OID, 1001),
        _ => (VARCHAR_OID, 1015),
    }
}

#[doc(hidden)]
pub fn postgres_array_of(store: Store) -> PgTypeInfo {
    PgTypeInfo::with_oid(Oid(oids(store).1))
}

/// Stricter than `could_hold_id`: in the text protocol, this is the only look at the real type.
#[doc(hidden)]
pub fn is_postgres_array_of(column: &PgTypeInfo, store: Store) -> bool {
    match kind(column) {
        Some(PgTypeKind::Domain(base)) => is_postgres_array_of(base, store),
        Some(PgTypeKind::Array(element)) => match classify(element) {
            Some(PostgresType::Text) => !store.is_binary(),
            found => found == Some(PostgresType::of(store)),
        },
        _ => *column == postgres_array_of(store),
    }
}

fn classify(column: &PgTypeInfo) -> Option<PostgresType> {
    match kind(column) {
        Some(PgTypeKind::Domain(base)) => classify(base),
        // `str` also takes `citext`, which has no fixed OID.
        _ => PostgresType::from_oid(column.oid()?.0)
            .or(<str as Type<Postgres>>::compatible(column).then_some(PostgresType::Text)),
    }
}

/// `PgTypeInfo::kind` panics for a type that sqlx has not looked up, which it names `?`.
fn kind(column: &PgTypeInfo) -> Option<&PgTypeKind> {
    (column.oid().is_some() && column.name() != "?").then(|| column.kind())
}
