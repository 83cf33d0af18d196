//! PostgreSQL.

use std::format;
use std::io::Write;

use diesel::pg::{Pg, PgValue};
use diesel::serialize::{self, IsNull, Output};
use diesel::{deserialize, sql_types};
use ulid_core::__private::Spec;
use ulid_core::Ulid;

use super::DieselBackend;
use super::column::holds;
use crate::postgres_type::PostgresType;
use crate::store::{Store, Written};
use crate::stored_value::StoredValue;

/// OIDs from here on belong to types that a user or an extension made.
const FIRST_CUSTOM_OID: u32 = 16384;

holds!(Pg: sql_types::Uuid, sql_types::Text, sql_types::Bpchar);

impl DieselBackend for Pg {
    fn write_id(value: Written, out: &mut Output<'_, '_, Self>) -> serialize::Result {
        out.write_all(value.as_bytes())?;
        Ok(IsNull::No)
    }

    fn read_id(value: PgValue<'_>, spec: &'static Spec, store: Store) -> deserialize::Result<Ulid> {
        let oid: u32 = value.get_oid().get();
        let found = match PostgresType::from_oid(oid) {
            Some(found) => found,
            // `citext`, or a domain in an array. diesel cannot look either up, so its schema stands.
            None if oid >= FIRST_CUSTOM_OID => PostgresType::of(store),
            None => return Ok(StoredValue::Other(&format!("OID {oid}")).read(spec, store)?),
        };
        Ok(found.value(value.as_bytes()).read(spec, store)?)
    }
}
