//! `COPY`, where diesel has no column types.
//!
//! The nullable column is last, because diesel 2.3 reads every column after a `NULL` as `NULL` too.

use std::panic::{AssertUnwindSafe, catch_unwind};

use diesel::prelude::*;
use support::{Server, X, assert_fails};
use typed_ulid::TypedId;

use super::postgres::{connect, database};
use crate::ids::*;

macro_rules! copies {
    ($($name:ident: $id:ident in $column:ident, $make:expr;)*) => {$(
        #[test]
        fn $name() -> QueryResult<()> {
            diesel::table! {
                use diesel::sql_types::*;
                use typed_ulid::diesel::IdOf;
                use crate::ids::$id;

                t (id) {
                    id -> IdOf<$id, $column>,
                    plain -> $column,
                    list -> Array<$column>,
                    nullable -> Nullable<$column>,
                }
            }

            #[derive(Clone, Debug, PartialEq, Insertable, Queryable, Selectable)]
            #[diesel(table_name = t, treat_none_as_default_value = false)]
            struct Row {
                id: $id,
                plain: $id,
                list: Vec<$id>,
                nullable: Option<$id>,
            }

            let column = Server::Postgres.column(stringify!($name));
            let list = column.split(' ').next().unwrap();
            let database = database(&format!("CREATE TABLE t (id {column}, plain {column}, list {list}[], nullable {column})"));
            let db = &mut connect(&database);
            let [a, b]: [$id; 2] = [$make, $make];
            let rows = vec![
                Row { id: a, plain: b, list: vec![a, b], nullable: Some(a) },
                Row { id: b, plain: a, list: vec![], nullable: None },
            ];
            assert_eq!(diesel::copy_from(t::table).from_insertable(&rows).execute(db)?, 2);
            assert_eq!(t::table.find(b).first::<Row>(db)?, rows[1]);
            assert_eq!(diesel::copy_to(t::table).load::<Row, _>(db)?.collect::<QueryResult<Vec<_>>>()?, rows);
            Ok(())
        }
    )*};
}

copies! {
    native: NativeId in Uuid, TypedId::generate();
    bytes: BytesId in Binary, TypedId::generate();
    text: TextId in Text, TypedId::generate();
    bare: BareId in Text, TypedId::generate();
    bare_lower: BareLowerId in Text, TypedId::generate();
    uuid_text: UuidTextId in Text, TypedId::generate();
    hex: HexId in Text, TypedId::generate();
    an_enum: Subject in Text, LineId::generate().into();
}

#[test]
fn a_bad_value_is_an_error_in_every_kind_of_column() {
    diesel::table! {
        t (id) {
            id -> Uuid,
            list -> Array<Text>,
            nullable -> Nullable<Binary>,
        }
    }

    #[derive(Debug, Queryable, Selectable)]
    #[diesel(table_name = t)]
    #[expect(dead_code, reason = "no row is read whole")]
    struct Row {
        id: NativeId,
        list: Vec<TextId>,
        nullable: Option<BytesId>,
    }

    let uuid = "gen_random_uuid()";
    for (columns, words) in [
        (
            format!("'{X}'::text, '{{}}'::text[], NULL::bytea"),
            "`store = \"bare\"` would fit",
        ),
        ("7, '{}'::text[], NULL::bytea".into(), "4 bytes"),
        (
            "NULL::uuid, '{}'::text[], NULL::bytea".into(),
            "Unexpected null",
        ),
        (
            format!(r"{uuid}, '{{}}'::text[], '\xff01'::bytea"),
            "2 bytes",
        ),
        (
            format!("{uuid}, ARRAY['cus_{X}'], NULL::bytea"),
            "found `cus_`",
        ),
    ] {
        let database = database(&format!(
            "CREATE TABLE t (id, list, nullable) AS SELECT {columns}"
        ));
        let db = &mut connect(&database);
        let rows = diesel::copy_to(t::table).load::<Row, _>(db).unwrap();
        assert_fails(rows.collect::<QueryResult<Vec<_>>>(), words);
    }
}

/// With `Row = NativeId`, diesel makes the call that `sql_query` makes, which checks the type.
#[test]
fn a_wrapper_is_copied_through_the_ids_own_row() {
    use diesel::pg::Pg;
    use diesel::sql_types::Uuid;

    diesel::table! {
        t (id) {
            id -> Uuid,
        }
    }

    #[derive(Queryable, Selectable)]
    #[diesel(table_name = t)]
    struct Row<W> {
        id: W,
    }

    struct Cured(NativeId);

    impl Queryable<Uuid, Pg> for Cured {
        type Row = <NativeId as Queryable<Uuid, Pg>>::Row;

        fn build(row: Self::Row) -> diesel::deserialize::Result<Self> {
            <NativeId as Queryable<Uuid, Pg>>::build(row).map(Self)
        }
    }

    struct Trapped;

    impl Queryable<Uuid, Pg> for Trapped {
        type Row = NativeId;

        fn build(_: NativeId) -> diesel::deserialize::Result<Self> {
            Ok(Self)
        }
    }

    let database =
        database("CREATE TABLE t (id) AS SELECT '01773869-99dd-bb7a-596c-0e4b151b7605'::uuid");
    let (db, other) = (&mut connect(&database), &mut connect(&database));
    let rows = diesel::copy_to(t::table).load::<Row<Cured>, _>(db).unwrap();
    assert!(rows.map(|row| row.unwrap().id.0.to_ulid()).eq([X]));

    let mut rows = diesel::copy_to(t::table)
        .load::<Row<Trapped>, _>(other)
        .unwrap();
    let panic = catch_unwind(AssertUnwindSafe(|| drop(rows.next()))).unwrap_err();
    assert!(
        panic
            .downcast_ref::<String>()
            .unwrap()
            .contains("Got a zero oid")
    );
}
