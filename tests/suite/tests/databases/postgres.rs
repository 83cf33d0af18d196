use diesel::RunQueryDsl;
use diesel::dsl::sql;
use diesel::sql_types;
use sqlx::{PgConnection, query, query_scalar};
use typed_ulid::TypedId;
use typed_ulid_tests::{Database, Server};

use crate::ids::{BytesId, NativeId, TextId};
use crate::with_sea_orm::SeaOrm;

fn database(sql: &str) -> Database {
    Database::with(Server::Postgres, sql)
}

/// Before diesel 2.4, `Bpchar` is an alias of `Text`.
#[test]
fn diesel_uses_the_index_of_a_padded_key_only_as_bpchar() {
    let database = database("CREATE TABLE t (id char(40) PRIMARY KEY)");
    let db = &mut database.diesel::<diesel::PgConnection>();
    diesel::sql_query("SET enable_seqscan = off")
        .execute(db)
        .unwrap();
    let explain = || sql::<sql_types::Text>("EXPLAIN SELECT * FROM t WHERE id = ");
    let as_bpchar = explain()
        .bind::<sql_types::Bpchar, _>(TextId::generate())
        .load::<String>(db);
    let as_text = explain()
        .bind::<sql_types::Text, _>(TextId::generate())
        .load::<String>(db);
    assert_eq!(
        [as_bpchar, as_text].map(|plan| plan.unwrap().concat().contains("Index Cond")),
        [true, false]
    );
}

/// SeaORM 1.1.6 reads no `bytea[]`, so the versions cannot share this test.
#[test]
fn sea_orm_reads_an_array_of_bytea() {
    let (database, ids) = (Database::new(Server::Postgres), BytesId::generate_many(2));
    let read = database
        .open::<SeaOrm>()
        .query::<Vec<BytesId>>("SELECT ?", vec![ids.clone().into()]);
    assert_eq!(read.unwrap(), [ids]);
}

/// Runs itself again in four processes, which find the database in this variable.
#[tokio::test]
async fn four_processes_insert_a_million_ids_without_a_collision() {
    const WRITER: &str = "TYPED_ULID_WRITER_URL";
    if let Ok(url) = std::env::var(WRITER) {
        let db = &mut <PgConnection as sqlx::Connection>::connect(&url)
            .await
            .unwrap();
        for _ in 0..50 {
            let mut ids = NativeId::generate_many(2_500);
            ids.extend((0..2_500).map(|_| NativeId::generate()));
            query("INSERT INTO t SELECT UNNEST($1)")
                .bind(ids)
                .execute(&mut *db)
                .await
                .unwrap();
        }
        return;
    }
    let database = database("CREATE UNLOGGED TABLE t (id uuid PRIMARY KEY)");
    let writers = [(); 4].map(|()| {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .arg("four_processes_insert")
            .env(WRITER, &database.url);
        command.stdout(std::process::Stdio::null()).spawn().unwrap()
    });
    assert_eq!(
        writers.map(|mut writer| writer.wait().unwrap().success()),
        [true; 4]
    );
    let count = query_scalar::<_, i64>("SELECT count(*) FROM t");
    assert_eq!(
        count
            .fetch_one(&mut database.sqlx::<PgConnection>().await)
            .await
            .unwrap(),
        1_000_000
    );
}
