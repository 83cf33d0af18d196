//! rusqlite 0.32 or later.

use rusqlite::types::{FromSql, Value};
use rusqlite::{Connection, ToSql, named_params, params, params_from_iter};
use support::{Carries, Client, Outcome, Server, shared_tests, uuid_tests};

use crate::ids::{NativeId, Subject, TextId};

pub struct Rusqlite(Connection);

impl Client for Rusqlite {
    const HAS_AS: bool = false;
    const COPIES_BOUND_IDS: bool = !crate::HAS_RUSQLITE_044;

    fn open(_: Server, url: &str) -> Self {
        Self(Connection::open(url.replacen("sqlite:", "file:", 1)).unwrap())
    }

    fn run(&mut self, sql: &str) -> Outcome<()> {
        Ok(self.0.execute_batch(sql)?)
    }
}

impl<T: ToSql + FromSql> Carries<T> for Rusqlite {
    fn write(&mut self, sql: &str, ids: &[Option<T>]) -> Outcome<()> {
        self.0.execute(sql, params_from_iter(ids))?;
        Ok(())
    }

    fn read(&mut self, sql: &str, ids: &[T]) -> Outcome<Vec<T>> {
        let mut statement = self.0.prepare(sql)?;
        let rows = statement.query_map(params_from_iter(ids), |row| row.get(0))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    fn read_nullable(&mut self, sql: &str) -> Outcome<Vec<Option<T>>> {
        let mut statement = self.0.prepare(sql)?;
        let rows = statement.query_map([], |row| row.get(0))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }
}

shared_tests!(Sqlite => Rusqlite);
uuid_tests!(Sqlite => Rusqlite);

#[test]
fn an_id_as_a_value_is_what_binding_it_gives() -> rusqlite::Result<()> {
    let db = Connection::open_in_memory()?;
    let ids = (NativeId::generate(), TextId::generate());
    let bound: (Value, Value) = db.query_row("SELECT ?, ?", ids, |row| row.try_into())?;
    assert_eq!(bound, (ids.0.into(), ids.1.into()));
    Ok(())
}

#[test]
fn ids_go_in_every_kind_of_parameter_list() -> rusqlite::Result<()> {
    let db = Connection::open_in_memory()?;
    let (id, code) = (NativeId::generate(), TextId::generate());
    let expected = (id, Some(code), Subject::from(id));
    let read = |row: &rusqlite::Row<'_>| <(NativeId, Option<TextId>, Subject)>::try_from(row);
    let select = "SELECT :id, :code, :subject";
    assert_eq!(db.query_row(select, expected, read)?, expected);
    assert_eq!(
        db.query_row(select, params![id, &code, expected.2], read)?,
        expected
    );
    let named = named_params! { ":subject": expected.2, ":code": code, ":id": id };
    assert_eq!(db.query_row(select, named, read)?, expected);
    Ok(())
}
