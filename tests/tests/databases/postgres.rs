use diesel::RunQueryDsl;
use diesel::dsl::sql;
use diesel::sql_types::{self, Array};
use sqlx::{PgConnection, Postgres, Row, query, query_scalar};
use typed_ulid::{As, TypedId, form};
use typed_ulid_tests::{Database, Server, X, sql_in_manual};

use crate::{OrderId, TextId, assert_fails};

fn database(sql: &str) -> Database {
    Database::with(Server::Postgres, sql)
}

async fn check_arrays<T>(column: &str, ids: &[T])
where
    T: for<'a> sqlx::Encode<'a, Postgres>
        + for<'a> sqlx::Decode<'a, Postgres>
        + sqlx::Type<Postgres>,
    T: sqlx::postgres::PgHasArrayType + Copy + PartialEq + std::fmt::Debug + Send + Sync + Unpin,
{
    let database = database(&format!(
        "CREATE DOMAIN inner_id AS {column}; CREATE DOMAIN outer_id AS inner_id; CREATE DOMAIN id_list AS {column}[];
         CREATE TABLE t (plain {column}, inner_id inner_id, outer_id outer_id)"
    ));
    let db = &mut database.sqlx::<PgConnection>().await;
    query("INSERT INTO t SELECT id, id, id FROM UNNEST($1) AS id")
        .bind(ids)
        .execute(&mut *db)
        .await
        .unwrap();
    for name in ["plain", "inner_id", "outer_id"] {
        let any = database.sql(&format!(
            "SELECT {name} FROM t WHERE {name} = ANY(?) ORDER BY 1"
        ));
        assert_eq!(
            query_scalar::<_, T>(any)
                .bind(&ids[1..])
                .fetch_all(&mut *db)
                .await
                .unwrap(),
            ids[1..]
        );

        for cast in ["", "::id_list"] {
            let all = format!("SELECT array_agg({name} ORDER BY {name}){cast} FROM t");
            assert_eq!(
                query_scalar::<_, Vec<T>>(database.sql(&all))
                    .fetch_one(&mut *db)
                    .await
                    .unwrap(),
                ids
            );
            // Second, because only a prepared query makes sqlx look a new array type up.
            let by_text = sqlx::raw_sql(database.sql(&all))
                .fetch_one(&mut *db)
                .await
                .unwrap();
            assert_eq!(by_text.get::<Vec<T>, _>(0), ids, "{all}");
        }
    }
    let holes = vec![Some(ids[0]), None];
    assert_eq!(
        query_scalar::<_, Vec<Option<T>>>("SELECT $1")
            .bind(&holes)
            .fetch_one(db)
            .await
            .unwrap(),
        holes
    );
}

#[tokio::test]
async fn arrays_and_domains_work_in_both_protocols() {
    let ids: [OrderId; 3] = OrderId::generate_many(3).try_into().unwrap();
    check_arrays("uuid", &ids).await;
    check_arrays("bytea", &ids.map(As::<_, form::Bytes>::new)).await;
    check_arrays("text", &ids.map(As::<_, form::Text>::new)).await;
    check_arrays("char(40)", &ids.map(As::<_, form::Bare>::new)).await;
    check_arrays("varchar(26)", &ids.map(As::<_, form::BareLower>::new)).await;
    check_arrays("char(36)", &ids.map(As::<_, form::UuidText>::new)).await;
}

#[tokio::test]
async fn an_array_of_another_type_is_refused_in_both_protocols() {
    let database = Database::new(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    let select = "SELECT ARRAY[gen_random_uuid()], ARRAY[gen_random_uuid()::text], ARRAY[interval '1 day'], gen_random_uuid()";
    for row in [
        sqlx::raw_sql(select).fetch_one(&mut *db).await,
        query(select).fetch_one(&mut *db).await,
    ] {
        let row = row.unwrap();
        assert_fails(
            row.try_get::<Vec<As<OrderId, form::UuidText>>, _>(0),
            "UUID[]",
        );
        assert_fails(row.try_get::<Vec<OrderId>, _>(1), "TEXT[]");
        assert_fails(
            row.try_get::<Vec<TextId>, _>(1),
            "`store = \"uuid_text\"` would fit",
        );
        assert_fails(row.try_get::<Vec<OrderId>, _>(2), "INTERVAL[]");
        assert_fails(row.try_get::<Vec<OrderId>, _>(3), "UUID");
    }
}

#[tokio::test]
async fn sixteen_bytes_of_another_type_are_no_id() {
    let database = Database::new(Server::Postgres);
    let select = "SELECT interval '1 day'";
    let row = query(select)
        .fetch_one(&mut database.sqlx::<PgConnection>().await)
        .await
        .unwrap();
    assert_fails(row.try_get::<OrderId, _>(0), "not compatible");
    assert_fails(row.try_get_unchecked::<OrderId, _>(0), "type INTERVAL");
    let db = &mut database.diesel::<diesel::PgConnection>();
    assert_fails(
        sql::<sql_types::Uuid>(select).get_result::<OrderId>(db),
        "OID 1186",
    );
}

#[test]
fn diesel_reads_domains_arrays_and_padded_text() {
    let id = TextId::from_ulid(X);
    let database = database("CREATE DOMAIN order_id AS uuid");
    let db = &mut database.diesel::<diesel::PgConnection>();
    let padded = format!("SELECT '{id}'::char(40)");
    assert_eq!(sql::<sql_types::Bpchar>(&padded).get_result(db), Ok(id));
    assert_eq!(sql::<sql_types::Text>(&padded).get_result(db), Ok(id));

    type Ids = Array<typed_ulid::diesel::IdOf<OrderId, sql_types::Uuid>>;
    let ids = OrderId::generate_many(3);
    let gather = sql::<Ids>("SELECT array_agg(id::order_id) FROM UNNEST(")
        .bind::<Ids, _>(&ids)
        .sql(") AS id");
    assert_eq!(gather.get_result::<Vec<OrderId>>(db).unwrap(), ids);
}

/// With sequential scans off, only a key that the index cannot serve gets a filter.
const NO_SCANS: &str = "SET enable_seqscan = off";

#[tokio::test]
async fn a_lookup_through_sqlx_uses_the_index_of_every_key_type() {
    for column in ["uuid", "text", "varchar(40)", "char(40)"] {
        let database = database(&format!("CREATE TABLE t (id {column} PRIMARY KEY)"));
        let db = &mut database.sqlx::<PgConnection>().await;
        query(NO_SCANS).execute(&mut *db).await.unwrap();
        let one = query_scalar("EXPLAIN SELECT * FROM t WHERE id = $1");
        let many = query_scalar("EXPLAIN SELECT * FROM t WHERE id = ANY($1)");
        let explains = match column {
            "uuid" => [
                one.bind(OrderId::generate()),
                many.bind(OrderId::generate_many(2)),
            ],
            _ => [
                one.bind(TextId::generate()),
                many.bind(TextId::generate_many(2)),
            ],
        };
        for explain in explains {
            let plan: Vec<String> = explain.fetch_all(&mut *db).await.unwrap();
            assert!(plan.concat().contains("Index Cond"), "{column}: {plan:?}");
        }
    }
}

#[test]
fn diesel_uses_the_index_of_a_padded_key_only_as_bpchar() {
    let database = database("CREATE TABLE t (id char(40) PRIMARY KEY)");
    let db = &mut database.diesel::<diesel::PgConnection>();
    diesel::sql_query(NO_SCANS).execute(db).unwrap();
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

#[tokio::test]
async fn a_native_id_written_to_a_text_column_fails_at_its_first_read() {
    let database = database("CREATE TABLE t (id text)");
    let insert = query_scalar::<_, OrderId>("INSERT INTO t VALUES ($1) RETURNING id")
        .bind(OrderId::generate());
    assert_fails(
        insert
            .fetch_one(&mut database.sqlx::<PgConnection>().await)
            .await,
        "a UUID as text",
    );
}

#[tokio::test]
async fn diesel_async_needs_nothing_more() {
    use diesel::{ExpressionMethods, QueryDsl};
    use diesel_async::{AsyncConnection, AsyncPgConnection, RunQueryDsl as Async};

    diesel::table! {
        orders (id) {
            id -> typed_ulid::diesel::IdOf<crate::OrderId, Uuid>,
        }
    }

    let database = database(sql_in_manual("PostgreSQL\n"));
    let db = &mut AsyncPgConnection::establish(&database.url).await.unwrap();
    let id = OrderId::generate();
    Async::execute(
        diesel::insert_into(orders::table).values(orders::id.eq(id)),
        db,
    )
    .await
    .unwrap();
    assert_eq!(
        Async::load(orders::table.filter(orders::id.eq_any([id])), db).await,
        Ok(vec![(id,)])
    );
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
            let mut ids = OrderId::generate_many(2_500);
            ids.extend((0..2_500).map(|_| OrderId::generate()));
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
