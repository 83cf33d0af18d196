//! What the manual says about MySQL and MariaDB, with each cure.

use diesel::dsl::sql;
use diesel::sql_types::Text;
use sqlx::{MySql, MySqlConnection, query, query_scalar};
use support::{Carries, X, assert_fails, test_on};
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::{Database, Server, samples, sql_in_manual};

use crate::ids::{NativeId, UuidTextId};
use crate::with_sea_orm::SeaOrm;
use crate::with_sqlx::Sqlx;

test_on!(sqlx_tells_sixteen_characters_from_sixteen_bytes: Mariadb | Mysql => |server| {
    let rows = "CREATE TABLE t (id CHAR(16) COLLATE utf8mb4_bin); INSERT INTO t VALUES ('first\nsecond one')";
    let database = Database::with(server, rows);
    let read = database.open::<Sqlx<MySql>>().read("SELECT id FROM t", &[] as &[NativeId]);
    assert_fails(read, "16 bytes of text");
});

test_on!(swapped_bytes_are_another_id_until_they_are_swapped_back: Mysql => |server| {
    let database = Database::with(server, sql_in_manual("MySQL and MariaDB\n"));
    database.run("INSERT INTO orders (id) VALUES (UUID_TO_BIN('01773869-99dd-bb7a-596c-0e4b151b7605', 1))");
    let (id, mut db) = (NativeId::from_ulid(X), database.open::<Sqlx<MySql>>());
    assert_ne!(db.read("SELECT id FROM orders", &[] as &[NativeId]).unwrap(), [id]);
    assert_eq!(db.read(sql_in_manual("MySQL: find a key with swapped"), &[id]).unwrap(), [id]);
});

test_on!(a_parameter_in_a_derived_table_joins_once_it_is_cast: Mariadb | Mysql => |server| {
    let database = Database::with(server, sql_in_manual("MySQL and MariaDB\n"));
    let (id, mut db) = (NativeId::from_ulid(X), database.open::<Sqlx<MySql>>());
    db.write("INSERT INTO orders (id) VALUES (?)", &[Some(id)]).unwrap();
    let cured = sql_in_manual("MySQL, MariaDB: join to a parameter");
    assert_eq!(db.read(cured, &[id]).unwrap(), [id]);
    let uncast = db.read(&cured.replace("CAST(? AS BINARY(16))", "?"), &[id]);
    assert_eq!(uncast.is_ok_and(|found| found == [id]), server == Server::Mariadb);
});

#[tokio::test]
async fn mariadbs_uuid_column_damages_values_that_are_no_uuids_and_every_read_says_so() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    let ids: Vec<NativeId> = samples(998).into_iter().map(NativeId::from_ulid).collect();
    let mut refused = 0;
    for id in &ids {
        refused += usize::from(
            query("INSERT INTO t VALUES (?)")
                .bind(id)
                .execute(&mut *db)
                .await
                .is_err(),
        );
    }
    let held: Vec<As<NativeId, form::UuidText>> = query_scalar("SELECT id FROM t")
        .fetch_all(&mut *db)
        .await
        .unwrap();
    let altered = held.iter().filter(|id| !ids.contains(&id.id())).count();
    println!("of 1000 IDs, {refused} were refused and {altered} altered");
    assert!(refused + altered > 0);

    let read = query_scalar::<_, NativeId>("SELECT id FROM t")
        .fetch_one(db)
        .await;
    assert_fails(read, "`store = \"uuid_text\"` would fit");
}

#[tokio::test]
async fn mariadbs_uuid_column_keeps_uuid_text_ids_and_their_order() {
    use diesel::RunQueryDsl;

    #[derive(TypedId)]
    #[typed_id(prefix = "ord", store = "uuid_text", sqlx, diesel)]
    struct UuidId(Ulid);

    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID PRIMARY KEY)");
    let (sqlx, diesel) = (
        &mut database.sqlx::<MySqlConnection>().await,
        &mut database.diesel::<diesel::mariadb::MariadbConnection>(),
    );
    let mut ids: Vec<UuidId> = samples(998)
        .iter()
        .map(|at| UuidId::generate_at(at.timestamp()).unwrap())
        .collect();
    for id in &ids {
        query("INSERT INTO t VALUES (?)")
            .bind(id)
            .execute(&mut *sqlx)
            .await
            .unwrap();
        assert_eq!(
            sql::<Text>("SELECT id FROM t WHERE id = ")
                .bind::<Text, _>(id)
                .get_result(diesel),
            Ok(*id)
        );
    }
    let held: Vec<UuidId> = query_scalar("SELECT id FROM t ORDER BY id")
        .fetch_all(sqlx)
        .await
        .unwrap();
    ids.sort();
    assert_eq!(held, ids);
}

#[test]
fn sea_orm_needs_uuid_text_for_mariadbs_uuid_column() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID)");
    let (id, mut db) = (UuidTextId::generate(), database.open::<SeaOrm>());
    db.write("INSERT INTO t VALUES (?)", &[Some(id)]).unwrap();
    assert_eq!(
        db.read("SELECT id FROM t WHERE id = ?", &[id]).unwrap(),
        [id]
    );
    assert_fails(
        db.read("SELECT id FROM t", &[] as &[NativeId]),
        "`store = \"uuid_text\"` would fit",
    );
}
