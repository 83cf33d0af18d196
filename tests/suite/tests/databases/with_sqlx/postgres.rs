use sqlx::{Connection, PgConnection, Postgres, Row, query, query_scalar};
use support::{Scratch, Server, X, assert_fails};
use typed_ulid::{As, TypedId, form};

use super::{Sqlx, leak};
use crate::ids::{BytesId, NativeId, Subject, TextId};

pub fn database(sql: &str) -> Scratch {
    Scratch::with::<Sqlx<Postgres>>(Server::Postgres, sql)
}

pub async fn connect(database: &Scratch) -> PgConnection {
    PgConnection::connect(&database.url).await.unwrap()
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
    let db = &mut connect(&database).await;
    query("INSERT INTO t SELECT id, id, id FROM UNNEST($1) AS id")
        .bind(ids)
        .execute(&mut *db)
        .await
        .unwrap();
    for name in ["plain", "inner_id", "outer_id"] {
        let any = leak(format!(
            "SELECT {name} FROM t WHERE {name} = ANY($1) ORDER BY 1"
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
                query_scalar::<_, Vec<T>>(leak(&all))
                    .fetch_one(&mut *db)
                    .await
                    .unwrap(),
                ids
            );
            // Second, because only a prepared query makes sqlx look a new array type up.
            let by_text = sqlx::raw_sql(leak(&all)).fetch_one(&mut *db).await.unwrap();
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
    let ids: [NativeId; 3] = NativeId::generate_many(3).try_into().unwrap();
    check_arrays("uuid", &ids).await;
    check_arrays("bytea", &ids.map(As::<_, form::Bytes>::new)).await;
    check_arrays("text", &ids.map(As::<_, form::Text>::new)).await;
    check_arrays("char(40)", &ids.map(As::<_, form::Bare>::new)).await;
    check_arrays("varchar(26)", &ids.map(As::<_, form::BareLower>::new)).await;
    check_arrays("char(32)", &ids.map(As::<_, form::Hex>::new)).await;
    check_arrays("text", &ids.map(Subject::from)).await;
    check_arrays("char(36)", &ids.map(As::<_, form::UuidText>::new)).await;
}

#[tokio::test]
async fn an_array_of_another_type_is_refused_in_both_protocols() {
    let database = database("");
    let db = &mut connect(&database).await;
    let select = "SELECT ARRAY[gen_random_uuid()], ARRAY[gen_random_uuid()::text], ARRAY[interval '1 day'], gen_random_uuid()";
    for row in [
        sqlx::raw_sql(select).fetch_one(&mut *db).await,
        query(select).fetch_one(&mut *db).await,
    ] {
        let row = row.unwrap();
        assert_fails(
            row.try_get::<Vec<As<NativeId, form::UuidText>>, _>(0),
            "UUID[]",
        );
        assert_fails(row.try_get::<Vec<NativeId>, _>(1), "TEXT[]");
        assert_fails(
            row.try_get::<Vec<TextId>, _>(1),
            "`store = \"uuid_text\"` would fit",
        );
        assert_fails(row.try_get::<Vec<NativeId>, _>(2), "INTERVAL[]");
        assert_fails(row.try_get::<Vec<NativeId>, _>(3), "UUID");
    }
}

/// With sequential scans off, only a key that the index cannot serve gets a filter.
#[tokio::test]
async fn a_lookup_uses_the_index_of_every_key_type() {
    for column in ["uuid", "text", "varchar(40)", "char(40)"] {
        let database = database(&format!("CREATE TABLE t (id {column} PRIMARY KEY)"));
        let db = &mut connect(&database).await;
        query("SET enable_seqscan = off")
            .execute(&mut *db)
            .await
            .unwrap();
        let one = query_scalar("EXPLAIN SELECT * FROM t WHERE id = $1");
        let many = query_scalar("EXPLAIN SELECT * FROM t WHERE id = ANY($1)");
        let explains = match column {
            "uuid" => [
                one.bind(NativeId::generate()),
                many.bind(NativeId::generate_many(2)),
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

#[tokio::test]
async fn a_native_id_written_to_a_text_column_fails_at_its_first_read() {
    let database = database("CREATE TABLE t (id text)");
    let insert = query_scalar::<_, NativeId>("INSERT INTO t VALUES ($1) RETURNING id")
        .bind(NativeId::generate());
    assert_fails(
        insert.fetch_one(&mut connect(&database).await).await,
        "a UUID as text",
    );
}

#[tokio::test]
async fn an_unchecked_read_still_refuses_sixteen_bytes_of_another_type() {
    let database = database("");
    let db = &mut connect(&database).await;
    let row = query("SELECT interval '1 day'")
        .fetch_one(db)
        .await
        .unwrap();
    assert_fails(row.try_get_unchecked::<NativeId, _>(0), "type INTERVAL");
}

#[tokio::test]
async fn a_record_is_read_in_both_protocols() {
    let database = database("");
    let db = &mut connect(&database).await;
    let select = "SELECT ROW(id, uuid_send(id), text, 1), ROW(text, 1)
        FROM (VALUES ('01773869-99dd-bb7a-596c-0e4b151b7605'::uuid, 'ord_01EWW6K6EXQDX5JV0E9CAHPXG5')) AS t (id, text)";
    let expected = (
        NativeId::from_ulid(X),
        BytesId::from_ulid(X),
        TextId::from_ulid(X),
        1,
    );
    for row in [
        sqlx::raw_sql(select).fetch_one(&mut *db).await,
        query(select).fetch_one(&mut *db).await,
    ] {
        let row = row.unwrap();
        assert_eq!(row.get::<(NativeId, BytesId, TextId, i32), _>(0), expected);
        assert_fails(
            row.try_get::<(NativeId, i32), _>(1),
            "`store = \"text\"` would fit",
        );
    }
}

#[tokio::test]
async fn ids_are_fields_in_the_derives() {
    #[derive(Debug, PartialEq, sqlx::Type)]
    #[sqlx(type_name = "order_line")]
    struct Line {
        order: NativeId,
        about: Option<Subject>,
    }

    #[derive(Debug, PartialEq, sqlx::FromRow)]
    struct Refund {
        id: NativeId,
        replaces: Option<NativeId>,
        lines: Vec<Line>,
    }

    let database = database(r#"CREATE TYPE order_line AS ("order" uuid, about varchar)"#);
    let db = &mut connect(&database).await;
    let id = NativeId::generate();
    let lines = vec![
        Line {
            order: id,
            about: Some(id.into()),
        },
        Line {
            order: id,
            about: None,
        },
    ];
    let select = sqlx::query_as("SELECT $1 AS id, $2 AS replaces, $3 AS lines");
    let refund: Refund = select
        .bind(id)
        .bind(None::<NativeId>)
        .bind(&lines)
        .fetch_one(db)
        .await
        .unwrap();
    assert_eq!(
        refund,
        Refund {
            id,
            replaces: None,
            lines
        }
    );
}

#[tokio::test]
async fn a_domain_inside_a_record_needs_a_cast() {
    let database = database(
        "CREATE DOMAIN order_id AS uuid; CREATE TABLE t (id order_id);
         INSERT INTO t VALUES ('01773869-99dd-bb7a-596c-0e4b151b7605')",
    );
    let db = &mut connect(&database).await;
    let gather = query_scalar::<_, Vec<(NativeId, i32)>>;
    assert_fails(
        gather("SELECT array_agg((id, 1)) FROM t")
            .fetch_one(&mut *db)
            .await,
        "custom types in records",
    );
    let cast = gather("SELECT array_agg((id::uuid, 1)) FROM t")
        .fetch_one(db)
        .await;
    assert_eq!(cast.unwrap(), [(NativeId::from_ulid(X), 1)]);
}
