//! postgres-types, through the postgres crate, which wraps tokio-postgres.

use postgres::NoTls;
use postgres::binary_copy::{BinaryCopyInWriter, BinaryCopyOutIter};
use postgres::fallible_iterator::FallibleIterator;
use postgres::types::{FromSqlOwned, ToSql, Type};
use support::{Carries, Client, Outcome, Scratch, Server, assert_fails, shared_tests, uuid_tests};
use typed_ulid::{As, TypedId, form};

use crate::ids::{NativeId, Subject, TextId};

pub struct Postgres(postgres::Client);

impl Client for Postgres {
    fn open(_: Server, url: &str) -> Self {
        Self(postgres::Client::connect(url, NoTls).unwrap())
    }

    fn run(&mut self, sql: &str) -> Outcome<()> {
        Ok(self.0.batch_execute(sql)?)
    }
}

impl Postgres {
    fn query<T: FromSqlOwned>(&mut self, sql: &str, ids: &[impl ToSql + Sync]) -> Outcome<Vec<T>> {
        let ids: Vec<&(dyn ToSql + Sync)> = ids.iter().map(|id| id as _).collect();
        let rows = self
            .0
            .query(&Server::Postgres.number_parameters(sql), &ids)?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }
}

impl<T: ToSql + FromSqlOwned + Sync> Carries<T> for Postgres {
    fn write(&mut self, sql: &str, ids: &[Option<T>]) -> Outcome<()> {
        self.query::<T>(sql, ids).map(drop)
    }

    fn read(&mut self, sql: &str, ids: &[T]) -> Outcome<Vec<T>> {
        self.query(sql, ids)
    }

    fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<T>>> {
        self.query(sql, &[] as &[T])
    }
}

shared_tests!(Postgres => Postgres);
uuid_tests!(Postgres => Postgres);

#[test]
fn arrays_and_domains_are_bound_and_read() -> Outcome<()> {
    let database = Scratch::with::<Postgres>(Server::Postgres, "CREATE DOMAIN order_id AS uuid");
    let mut db: Postgres = database.open();
    let ids = NativeId::generate_many(2);
    for array in ["uuid[]", "order_id[]"] {
        assert_eq!(
            db.query::<Vec<NativeId>>(&format!("SELECT ?::{array}"), &[&ids[..]])?,
            [&*ids]
        );
    }
    assert_eq!(
        db.query::<NativeId>("SELECT ?::order_id", &[&ids[0]])?,
        ids[..1]
    );
    let holes = [vec![Some(Subject::from(ids[0])), None]];
    assert_eq!(
        db.query::<Vec<Option<Subject>>>("SELECT ?::text[]", &holes)?,
        holes
    );
    let hex = [As::<_, form::Hex>::new(ids[0])];
    assert_eq!(db.read("SELECT ?::char(40)", &hex)?, hex);
    assert_fails(
        db.query::<Vec<TextId>>("SELECT ?::uuid[]", &[&ids]),
        "`store = \"native\"` would fit",
    );
    Ok(())
}

#[test]
fn a_write_in_the_wrong_form_is_refused() {
    let database = Scratch::with::<Postgres>(Server::Postgres, "");
    let (mut db, id) = (database.open::<Postgres>(), NativeId::generate());
    assert_fails(
        db.write("SELECT ?::bytea", &[Some(id)]),
        "the parameter is a `bytea`; `store = \"bytes\"` would fit",
    );
    assert_fails(db.read("SELECT ?::text", &[id]), "the parameter is text");
    assert_fails(db.read("SELECT ?::interval", &[id]), "`interval`");
    assert_fails(
        db.read("SELECT ?::uuid", &[Subject::from(id)]),
        "stored as prefixed text",
    );
    assert_fails(
        db.query::<TextId>("SELECT ?::uuid[]", &[vec![TextId::generate()]]),
        "`store = \"native\"` would fit",
    );
}

#[test]
fn binary_copy_works_in_both_directions() -> Outcome<()> {
    let database =
        Scratch::with::<Postgres>(Server::Postgres, "CREATE TABLE t (id uuid, code text)");
    let Postgres(mut db) = database.open();
    let (id, code, types) = (
        NativeId::generate(),
        TextId::generate(),
        [Type::UUID, Type::TEXT],
    );
    let mut writer = BinaryCopyInWriter::new(db.copy_in("COPY t FROM STDIN BINARY")?, &types);
    writer.write(&[&id, &code])?;
    writer.finish()?;
    let rows: Vec<_> =
        BinaryCopyOutIter::new(db.copy_out("COPY t TO STDOUT BINARY")?, &types).collect()?;
    assert_eq!((rows[0].get(0), rows[0].get(1)), (id, Some(code)));
    Ok(())
}
