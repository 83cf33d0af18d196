use std::io::Write;

use diesel::deserialize::{self, FromSql};
use diesel::dsl::sql;
use diesel::pg::{Pg, PgValue};
use diesel::prelude::*;
use diesel::serialize::{self, IsNull, Output, ToSql};
use diesel::sql_types::{self, Array, Nullable, Text, Uuid};
use support::{Scratch, Server, X, assert_fails, uuid_tests};
use typed_ulid::diesel::IdOf;
use typed_ulid::{TypedId, Ulid};

use super::Diesel;
use crate::ids::{BytesId, NativeId, TextId, UuidTextId};

pub fn database(sql: &str) -> Scratch {
    Scratch::with::<Diesel<PgConnection>>(Server::Postgres, sql)
}

pub fn connect(database: &Scratch) -> PgConnection {
    database.open::<Diesel<PgConnection>>().0
}

diesel_carries!(PgConnection: uuid::Uuid => Uuid, crate::ids::PlainUuidId => Uuid);
uuid_tests!(Postgres => Diesel<PgConnection>);

#[test]
fn domains_arrays_and_padded_text_are_read() {
    let id = TextId::from_ulid(X);
    let database = database("CREATE DOMAIN order_id AS uuid");
    let db = &mut connect(&database);
    let padded = format!("SELECT '{id}'::char(40)");
    assert_eq!(sql::<sql_types::Bpchar>(&padded).get_result(db), Ok(id));
    assert_eq!(sql::<sql_types::Text>(&padded).get_result(db), Ok(id));

    type Ids = Array<IdOf<NativeId, sql_types::Uuid>>;
    let ids = NativeId::generate_many(3);
    let gather = sql::<Ids>("SELECT array_agg(id::order_id) FROM UNNEST(")
        .bind::<Ids, _>(&ids)
        .sql(") AS id");
    assert_eq!(gather.get_result::<Vec<NativeId>>(db).unwrap(), ids);
}

#[test]
fn only_a_column_that_is_not_nullable_has_its_type_checked() {
    let database = database("");
    let db = &mut connect(&database);
    let select = "SELECT '(0, 0)'::point";
    assert_fails(sql::<Uuid>(select).get_result::<NativeId>(db), "OID 600");
    assert_fails(
        sql::<IdOf<NativeId, Uuid>>(select).get_result::<NativeId>(db),
        "OID 600",
    );
    #[derive(Debug, QueryableByName)]
    struct Named {
        #[diesel(sql_type = Uuid, column_name = point)]
        _id: NativeId,
    }
    assert_fails(diesel::sql_query(select).get_result::<Named>(db), "OID 600");
    assert_eq!(
        sql::<Nullable<Uuid>>(select).get_result(db),
        Ok(Some(NativeId::from_ulid(Ulid::NIL)))
    );
}

#[test]
fn a_typed_column_is_cast_to_join_or_search_and_can_be_citext() -> QueryResult<()> {
    diesel::table! {
        use diesel::sql_types::*;
        use typed_ulid::diesel::IdOf;

        orders (id) {
            id -> IdOf<crate::ids::NativeId, Uuid>,
            code -> IdOf<crate::ids::TextId, Citext>,
            parent -> Nullable<IdOf<crate::ids::NativeId, Uuid>>,
            untyped -> Uuid,
        }
    }

    let database = database(
        "CREATE EXTENSION citext; CREATE TABLE orders (id uuid, code citext, parent uuid, untyped uuid)",
    );
    let db = &mut connect(&database);
    let (id, code) = (NativeId::from_ulid(X), TextId::from_ulid(X));
    let row = (
        orders::id.eq(id),
        orders::code.eq(code),
        orders::parent.eq(id),
        orders::untyped.eq(id),
    );
    diesel::insert_into(orders::table).values(row).execute(db)?;

    let found = orders::table
        .filter(orders::code.eq(code).and(orders::code.eq_any([code])))
        .filter(orders::id.cast::<Uuid>().eq(orders::untyped))
        .filter(
            orders::parent
                .cast::<Nullable<Uuid>>()
                .eq(orders::untyped.nullable()),
        )
        .filter(orders::id.cast::<Text>().like("01773869-%"))
        .filter(orders::code.cast::<Text>().like("ord_01EWW%"));
    assert_eq!(
        found
            .select((orders::id, orders::code))
            .load::<(NativeId, TextId)>(db)?,
        [(id, code)]
    );
    Ok(())
}

/// A domain stands in for an extension's type, whose bytes are here the reverse of ours.
#[test]
fn a_users_own_sql_type_loads_through_their_own_impls() -> QueryResult<()> {
    #[derive(sql_types::SqlType, diesel::query_builder::QueryId)]
    #[diesel(postgres_type(name = "reversed"))]
    struct Reversed;

    #[derive(TypedId, diesel::expression::AsExpression)]
    #[diesel(sql_type = Reversed)]
    #[typed_id(prefix = "ord", diesel)]
    struct Id(Ulid);

    impl FromSql<Reversed, Pg> for Id {
        fn from_sql(value: PgValue<'_>) -> deserialize::Result<Self> {
            Ok(Self(Ulid::from_u128(u128::from_le_bytes(
                value.as_bytes().try_into()?,
            ))))
        }
    }

    impl Queryable<Reversed, Pg> for Id {
        type Row = Self;

        fn build(id: Self) -> deserialize::Result<Self> {
            Ok(id)
        }
    }

    impl ToSql<Reversed, Pg> for Id {
        fn to_sql<'b>(&'b self, out: &mut Output<'b, '_, Pg>) -> serialize::Result {
            out.write_all(&self.0.to_u128().to_le_bytes())?;
            Ok(IsNull::No)
        }
    }

    let database = database(
        "CREATE DOMAIN reversed AS uuid; CREATE TABLE t (id reversed);
         INSERT INTO t VALUES ('05761b15-4b0e-6c59-7abb-dd9969387701')",
    );
    let db = &mut connect(&database);
    assert_ne!(sql::<Uuid>("SELECT id FROM t").get_result::<Id>(db)?, Id(X));
    let lookup = super::Sql::<Reversed, Id>::new("SELECT id FROM t WHERE id = ?", &[Id(X)]);
    assert_eq!(lookup.load::<Id>(db)?, [Id(X)]);
    let bound = diesel::select(Id(X).into_sql::<Reversed>());
    assert_eq!(bound.get_result::<Id>(db)?, Id(X));
    Ok(())
}

#[test]
fn a_custom_type_is_refused_as_bytes_but_a_domain_is_read() {
    let database = database(
        "CREATE TYPE status AS ENUM ('awaiting_payment'); CREATE DOMAIN order_id AS uuid;
         CREATE TABLE t (status status, id order_id);
         INSERT INTO t VALUES ('awaiting_payment', '01773869-99dd-bb7a-596c-0e4b151b7605')",
    );
    let db = &mut connect(&database);
    let select = "SELECT status FROM t";
    assert_fails(
        sql::<Uuid>(select).get_result::<NativeId>(db),
        "holds no ID",
    );
    assert_fails(
        sql::<sql_types::Binary>(select).get_result::<BytesId>(db),
        "holds no ID",
    );
    assert_fails(sql::<Text>(select).get_result::<TextId>(db), "cannot read");
    assert_eq!(
        sql::<Uuid>("SELECT id FROM t").get_result(db),
        Ok(NativeId::from_ulid(X))
    );
}

#[test]
fn a_plain_citext_column_takes_a_text_id() {
    let (database, id) = (database("CREATE EXTENSION citext"), TextId::from_ulid(X));
    let select = diesel::select(id.into_sql::<sql_types::Citext>());
    assert_eq!(select.get_result(&mut connect(&database)), Ok(id));
}

#[test]
fn a_typed_text_column_is_cast_to_a_uuid() {
    let (database, id) = (database(""), UuidTextId::from_ulid(X));
    let select = diesel::select(
        id.into_sql::<IdOf<UuidTextId, Text>>()
            .fallible_cast::<Uuid>(),
    );
    assert_eq!(
        select.get_result(&mut connect(&database)),
        Ok(NativeId::from_ulid(X))
    );
}
