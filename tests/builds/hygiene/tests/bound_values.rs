//! What is bound is the ID, and not the result of one of the hostile crate's greedy traits.

use renamed::{TypedId, Ulid};
use rusqlite::types::{ToSql, ToSqlOutput, Value, ValueRef};

const BYTES: [u8; 16] = *b"0123456789abcdef";

fn check<T: TypedId + ToSql + Into<Value> + Into<sea_orm::Value>>(in_sea_orm: sea_orm::Value) {
    let id = T::from_ulid(Ulid::from_bytes(BYTES));
    assert_eq!(in_sea_orm, id.into());
    assert_eq!(Value::Blob(BYTES.into()), id.into());
    match id.to_sql().unwrap() {
        ToSqlOutput::Borrowed(value) => assert_eq!(value, ValueRef::Blob(&BYTES)),
        owned => assert_eq!(owned, ToSqlOutput::Owned(Value::Blob(BYTES.into()))),
    }
}

#[test]
fn sea_orm_and_rusqlite_bind_the_ids_own_bytes() {
    check::<hygiene::Output>(uuid::Uuid::from_bytes(BYTES).into());
    check::<hygiene::UuidField>(BYTES.to_vec().into());
    check::<hygiene::Packed>(BYTES.to_vec().into());
}
