//! A backend of the user's own, such as the one that `MultiConnection` makes.

use diesel::backend::Backend;
use diesel::deserialize::{self, FromSql};
use diesel::prelude::*;
use diesel::sql_types::Binary;
use support::X;

use crate::ids::NativeId;

#[derive(diesel::MultiConnection)]
pub enum AnyConnection {
    Sqlite(SqliteConnection),
}

impl FromSql<Binary, MultiBackend> for NativeId {
    fn from_sql(value: <MultiBackend as Backend>::RawValue<'_>) -> deserialize::Result<Self> {
        value.from_sql::<Self, Binary>()
    }
}

impl Queryable<Binary, MultiBackend> for NativeId {
    type Row = Self;

    fn build(id: Self) -> deserialize::Result<Self> {
        Ok(id)
    }
}

#[test]
fn an_id_loads_through_the_users_own_impls() {
    let db = &mut AnyConnection::establish(":memory:").unwrap();
    let select = diesel::dsl::sql::<Binary>("SELECT X'0177386999DDBB7A596C0E4B151B7605'");
    assert_eq!(select.get_result(db), Ok(NativeId::from_ulid(X)));
}
