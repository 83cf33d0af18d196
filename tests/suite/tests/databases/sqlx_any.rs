//! `sqlx::Any`.

use sqlx::{Any, Decode, Encode, Row, Type};
use support::{Carries, Client, Outcome, Server, shared_tests};

use crate::with_sqlx::{Sqlx, carries, leak};

impl Client for Sqlx<Any> {
    fn open(server: Server, url: &str) -> Self {
        sqlx::any::install_default_drivers();
        Self::connect(server, url)
    }

    fn run(&mut self, sql: &str) -> Outcome<()> {
        self.execute(sql)
    }

    /// It cannot tell a `bytea` from a blob, which has its own test.
    fn supports(server: Server, column: &str) -> bool {
        server != Server::Postgres
            || !["uuid", "uuid_domain", "CHAR(40)", "citext", "bytea"].contains(&column)
    }
}

carries!(Any);

shared_tests!(Sqlite | Mariadb | Mysql => Sqlx<Any>);

#[cfg(feature = "servers")]
mod on_postgres {
    use support::{Scratch, assert_fails, every_id_type, job, table};

    use super::*;
    use crate::ids::{NativeId, TextId};

    #[test]
    fn every_store_but_native_passes_the_table_and_the_job() {
        let [_native, _also_native, others @ ..] = every_id_type!(Sqlx<Any>);
        table::check(Server::Postgres, &others);
        job::check(Server::Postgres, &others);
    }

    #[test]
    fn a_bytea_is_a_blob_as_in_any_other_database() {
        let database = Scratch::with::<Sqlx<Any>>(Server::Postgres, "");
        let (mut db, id) = (database.open::<Sqlx<Any>>(), NativeId::generate());
        assert_eq!(db.read("SELECT ?::bytea", &[id]).unwrap(), [id]);
        let as_text = db.read(
            "SELECT uuid_send('f47ac10b-58cc-4372-a567-0e02b2c3d479')",
            &[] as &[TextId],
        );
        assert_fails(as_text, "the value is 16 bytes");
    }

    #[test]
    fn a_uuid_column_fails_in_every_direction() {
        let rows = "CREATE TABLE t (id uuid); INSERT INTO t VALUES (gen_random_uuid())";
        let database = Scratch::with::<Sqlx<Any>>(Server::Postgres, rows);
        let (mut db, id) = (database.open::<Sqlx<Any>>(), NativeId::generate());
        assert_fails(
            db.write("INSERT INTO t VALUES (?)", &[Some(id)]),
            "is of type uuid but expression is of type bytea",
        );
        assert_fails(
            db.write("DELETE FROM t WHERE id = ?", &[Some(id)]),
            "operator does not exist: uuid = bytea",
        );
        assert_fails(
            db.read("SELECT id FROM t", &[] as &[NativeId]),
            "Any driver does not support the Postgres type",
        );
    }
}
