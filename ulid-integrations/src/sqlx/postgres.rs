//! PostgreSQL. Types are named by OID, because sqlx's `uuid` feature would put SQLite into every
//! user's lock file: <https://github.com/rust-lang/cargo/issues/10801>.

use std::vec::Vec;

use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};
use ulid_core::{Encoding, Ulid};

use super::sqlx::encode::IsNull;
use super::sqlx::postgres::types::Oid;
use super::sqlx::postgres::{PgArgumentBuffer, PgTypeInfo, PgTypeKind, PgValueFormat, PgValueRef};
use super::sqlx::{Decode, Postgres, Type, TypeInfo, ValueRef};
use super::{Buffer, DriverIds};
use crate::stored::column_type::{BYTEA_OID, TEXT_OID, UUID_OID, VARCHAR_OID};
use crate::stored::{BoxError, ColumnType, EncodedId, OddColumn, StoredValue};

impl DriverIds<Postgres> for PgArgumentBuffer {
    #[inline]
    fn id_type(store: Store, type_name: Option<&'static str>) -> PgTypeInfo {
        oids(store, type_name).map_or_else(PgTypeInfo::with_name, |(one, _)| {
            PgTypeInfo::with_oid(Oid(one))
        })
    }

    /// A type with no OID is one that `id_type` gave for a `type_name`. It is accepted, so that an ID is always
    /// compatible with its own type.
    #[inline(never)]
    fn could_hold_id(column: &PgTypeInfo) -> bool {
        built_in(column).is_some() || column.oid().is_none() || classify(column).is_some()
    }

    #[inline(always)]
    fn write_id<T: IdValue>(id: &T, buffer: &mut Buffer<'_, Postgres>) -> Result<IsNull, BoxError> {
        write(buffer, &const { T::__TYPE }, T::__STORE, id.__to_raw())
    }

    #[inline(always)]
    fn read_id<T: IdValue>(value: PgValueRef<'_>) -> Result<T, BoxError> {
        match read(&value, &const { T::__TYPE }, T::__STORE) {
            Ok(id) => Ok(T::__from_raw(id)),
            Err(error) => Err(error),
        }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write(
    buffer: &mut PgArgumentBuffer,
    spec: &TypeSpec,
    store: Store,
    id: RawId,
) -> Result<IsNull, BoxError> {
    buffer.extend_from_slice(EncodedId::new(*spec, store, id).as_bytes());
    Ok(IsNull::No)
}

/// Inlined for each ID type in an optimized build. Only `bytes_if`, which checks the column's type, and the slow path
/// are shared between types, because sharing the rest makes a read far slower.
#[cfg_attr(not(debug_assertions), inline(always))]
fn read(value: &PgValueRef<'_>, spec: &TypeSpec, store: Store) -> Result<RawId, BoxError> {
    let found = ColumnType::usual_for(store);
    if let Some(bytes) = bytes_if(value, found)
        && let Some(id) = found.value(bytes).to_id(*spec, store)
    {
        return Ok(id);
    }
    read_any_type(value, spec, store)
}

/// The value's bytes, if it has the type `wanted` and is in the binary protocol. The result comes back in registers, so
/// the call costs next to nothing although it is never inlined.
#[inline(never)]
fn bytes_if<'r>(value: &PgValueRef<'r>, wanted: ColumnType) -> Option<&'r [u8]> {
    let is_wanted = built_in(&value.type_info()) == Some(wanted);
    (is_wanted && value.format() == PgValueFormat::Binary).then(|| value.as_bytes().ok())?
}

/// The slow path of `read`. It handles `char(n)`, domains, `citext` and the text protocol, and makes every error.
#[inline(never)]
fn read_any_type(value: &PgValueRef<'_>, spec: &TypeSpec, store: Store) -> Result<RawId, BoxError> {
    let read = |value: StoredValue<'_>| {
        let id: Option<RawId> = value.to_id(*spec, store);
        id.ok_or_else(|| value.refusal(*spec, store, OddColumn::As))
    };
    let column = value.type_info();
    let found: ColumnType = match classify(&column) {
        // In the text protocol the real type can be unknown, so assume one that fits `store`. sqlx has no type there
        // for a record's field or for a type that it has not looked up. For an array's element, it only repeats what
        // `id_type` gave:
        // https://docs.rs/crate/sqlx-postgres/0.9.1/source/src/types/record.rs, and `array.rs` beside it.
        _ if kind(&column).is_none() && store.is_binary() => ColumnType::usual_for(store),
        _ if kind(&column).is_none() => ColumnType::PgChar,
        Some(found) => found,
        None => return read(StoredValue::Other(column.name())),
    };
    match (value.format(), found) {
        (PgValueFormat::Text, ColumnType::PgUuid) => {
            match Ulid::decode(value.as_str()?, Encoding::Uuid) {
                Ok(ulid) => read(found.value(ulid.as_bytes())),
                Err(_) => read(ColumnType::PgChar.value(value.as_bytes()?)),
            }
        }
        (PgValueFormat::Text, ColumnType::PgBytea) => {
            read(found.value(&<Vec<u8> as Decode<Postgres>>::decode(value.clone())?))
        }
        _ => read(found.value(value.as_bytes()?)),
    }
}

/// The OIDs of a parameter's type and of an array of that type. `Err` holds a `type_name` that the server must look up.
/// Text is sent as `varchar` by default, because with a `text` parameter PostgreSQL would not use the index of a
/// `char(n)` key.
#[inline]
fn oids(store: Store, type_name: Option<&'static str>) -> Result<(u32, u32), &'static str> {
    match (type_name, store) {
        (Some("text"), _) => Ok((TEXT_OID, 1009)),
        (None | Some("uuid"), Store::Native) => Ok((UUID_OID, 2951)),
        (None | Some("bytea"), Store::Bytes) => Ok((BYTEA_OID, 1001)),
        (None | Some("varchar"), _) => Ok((VARCHAR_OID, 1015)),
        (Some(name), _) => Err(name),
    }
}

#[doc(hidden)]
pub fn array_of(store: Store, type_name: Option<&'static str>) -> PgTypeInfo {
    oids(store, type_name).map_or_else(PgTypeInfo::array_of, |(_, array)| {
        PgTypeInfo::with_oid(Oid(array))
    })
}

/// Whether `column` is an array whose elements hold the form `store`. This is stricter than `could_hold_id`, because in
/// the text protocol `read_id` never sees an element's real type, so no later check could refuse it.
#[doc(hidden)]
pub fn is_array_of(column: &PgTypeInfo, store: Store, type_name: Option<&'static str>) -> bool {
    match kind(column) {
        Some(PgTypeKind::Domain(base)) => is_array_of(base, store, type_name),
        Some(PgTypeKind::Array(element)) => {
            classify(element).is_some_and(|found| found.holds(store))
        }
        Some(_) => false,
        None => *column == array_of(store, type_name),
    }
}

#[inline]
fn built_in(column: &PgTypeInfo) -> Option<ColumnType> {
    ColumnType::from_oid(column.oid()?.0)
}

#[inline(never)]
fn classify(column: &PgTypeInfo) -> Option<ColumnType> {
    match kind(column) {
        Some(PgTypeKind::Domain(base)) => classify(base),
        // Ask whether sqlx would read the column as `str`. That is true of `citext`, which has no fixed OID, and of any
        // type that sqlx has not looked up.
        _ => built_in(column)
            .or_else(|| <str as Type<Postgres>>::compatible(column).then_some(ColumnType::Text)),
    }
}

/// The type's kind, or `None` for a type that sqlx has not looked up. Such a type has no OID or has the name `?`, and
/// `PgTypeInfo::kind` panics for it:
/// <https://docs.rs/crate/sqlx-postgres/0.9.1/source/src/type_info.rs>.
fn kind(column: &PgTypeInfo) -> Option<&PgTypeKind> {
    (column.oid().is_some() && column.name() != "?").then(|| column.kind())
}
