use diesel::dsl::sql;
use diesel::sql_types::{Binary, Text};
use sqlx::{MySqlConnection, query, query_scalar};
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::{Database, Server, samples, sql_in_manual};

use crate::{OrderId, TextId, assert_fails};

#[tokio::test]
async fn every_kind_of_text_column_is_text() {
    for column in [
        "CHAR(40)",
        "TEXT",
        "VARCHAR(40) COLLATE utf8mb4_bin",
        "TEXT COLLATE utf8mb4_bin",
        "CHAR(30) CHARACTER SET latin1",
    ] {
        let database = Database::with(Server::Mysql, &format!("CREATE TABLE t (id {column})"));
        let (id, db) = (
            TextId::generate(),
            &mut database.sqlx::<MySqlConnection>().await,
        );
        query("INSERT INTO t VALUES (?), ('1111111111111111')")
            .bind(id)
            .execute(&mut *db)
            .await
            .unwrap();
        let lookup = query_scalar::<_, TextId>("SELECT id FROM t WHERE id = ?").bind(id);
        assert_eq!(lookup.fetch_one(&mut *db).await.unwrap(), id, "{column}");
        let ones = query_scalar::<_, OrderId>("SELECT id FROM t WHERE id LIKE '1%'");
        assert_fails(ones.fetch_one(db).await, "16 bytes of text");
    }
}

#[test]
fn text_that_diesel_takes_for_sixteen_bytes_finds_its_row() {
    use diesel::RunQueryDsl;

    let database = Database::with(
        Server::Mysql,
        "CREATE TABLE t (id CHAR(16)); INSERT INTO t VALUES ('1111111111111111')",
    );
    let db = &mut database.diesel::<diesel::MysqlConnection>();
    let id: OrderId = sql::<Binary>("SELECT id FROM t").get_result(db).unwrap();
    assert_eq!(
        sql::<Binary>("SELECT id FROM t WHERE id = ")
            .bind::<Binary, _>(id)
            .get_result(db),
        Ok(id)
    );
}

#[tokio::test]
async fn mariadbs_uuid_column_damages_native_ids_and_every_read_says_so() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    let ids: Vec<OrderId> = samples(998).into_iter().map(OrderId::from_ulid).collect();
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
    let held: Vec<As<OrderId, form::UuidText>> = query_scalar("SELECT id FROM t")
        .fetch_all(&mut *db)
        .await
        .unwrap();
    let altered = held.iter().filter(|id| !ids.contains(&id.id())).count();
    println!("of 1000 IDs, {refused} were refused and {altered} altered");
    assert!(refused + altered > 0);

    let read = query_scalar::<_, OrderId>("SELECT id FROM t")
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

#[tokio::test]
async fn diesel_async_needs_nothing_more() {
    use diesel::{ExpressionMethods, QueryDsl};
    use diesel_async::{
        AsyncConnection, AsyncMariadbConnection, AsyncMysqlConnection, RunQueryDsl,
    };

    diesel::table! {
        orders (id) {
            id -> typed_ulid::diesel::IdOf<crate::OrderId, Binary>,
        }
    }

    let id = OrderId::generate();
    let (insert, find) = (
        diesel::insert_into(orders::table).values(orders::id.eq(id)),
        orders::table.find(id),
    );
    let [mysql, mariadb] = [Server::Mysql, Server::Mariadb]
        .map(|server| Database::with(server, sql_in_manual("MySQL and")));

    let db = &mut AsyncMysqlConnection::establish(&mysql.url).await.unwrap();
    insert.execute(db).await.unwrap();
    assert_eq!(find.load(db).await, Ok(vec![(id,)]));

    let db = &mut AsyncMariadbConnection::establish(&mariadb.url.replacen("mysql:", "mariadb:", 1))
        .await
        .unwrap();
    insert.execute(db).await.unwrap();
    assert_eq!(find.load(db).await, Ok(vec![(id,)]));
}
