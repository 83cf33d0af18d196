//! The functions that `typed-ulid sql postgres` prints.

use sqlx::{PgConnection, query, query_as, query_scalar};
use typed_ulid::TypedId;
use typed_ulid_tests::{Server, X, X_MS};

use crate::console::Console;
use crate::fixtures::{OrderId, assert_fails, ids, with_functions};
use crate::refusals::BAD_TEXT;

#[tokio::test]
async fn postgres_agrees_with_the_library() {
    let database = with_functions(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    let (ids, texts): (Vec<OrderId>, Vec<String>) =
        ids().into_iter().map(|id| (id, id.to_string())).unzip();
    let select =
        "SELECT typed_ulid_to_uuid(text, 'ord'), typed_ulid_to_uuid(lower(right(text, 26)), ''),
                         typed_ulid_from_uuid(id, 'ord'), typed_ulid_from_uuid(id, ''),
                         extract(epoch FROM date_trunc('minute', typed_ulid_raw_time(id)))::bigint * 1000000
                             + extract(microseconds FROM typed_ulid_raw_time(id))::bigint,
                         typed_ulid_min_at(typed_ulid_raw_time(id) + interval '999 microseconds')
                  FROM UNNEST($1, $2) AS t (id, text)";
    let rows: Vec<(OrderId, OrderId, String, String, i64, OrderId)> = query_as(select)
        .bind(&ids)
        .bind(&texts)
        .fetch_all(db)
        .await
        .unwrap();
    assert_eq!(rows.len(), ids.len());
    for (row, id) in rows.into_iter().zip(ids) {
        let lowest = OrderId::min_at(id.timestamp()).unwrap();
        assert_eq!(
            row,
            (
                id,
                id,
                id.to_string(),
                id.to_ulid().to_string(),
                id.unix_ms() as i64 * 1000,
                lowest
            )
        );
    }
}

#[tokio::test]
async fn postgres_refuses_bad_input_and_passes_null_on() {
    let database = with_functions(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    for (text, words) in BAD_TEXT {
        assert_fails(
            query("SELECT typed_ulid_to_uuid($1, 'ord')")
                .bind(text)
                .execute(&mut *db)
                .await,
            words,
        );
    }
    for (call, words) in [
        (
            "typed_ulid_to_uuid('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', '')",
            "expected no prefix",
        ),
        (
            "typed_ulid_from_uuid(gen_random_uuid(), 'ord_')",
            "invalid prefix",
        ),
        (
            "typed_ulid_to_uuid('ord_01EWW6K6EXQDX5JV0E9CAHPXG5', 'ord_')",
            "without its last `_`",
        ),
        ("typed_ulid_min_at('1969-12-31 23:59:59.9999Z')", "outside"),
        ("typed_ulid_min_at('10889-08-02 05:31:50.656Z')", "outside"),
        ("typed_ulid_min_at('infinity')", "outside"),
        (
            "typed_ulid_generate_at('1969-12-31 23:59:59.999999Z')",
            "outside",
        ),
        (
            "typed_ulid_generate_at('10889-08-02 05:31:50.656Z')",
            "outside",
        ),
        ("typed_ulid_generate_at('-infinity')", "outside"),
    ] {
        assert_fails(database.try_run(&format!("SELECT {call}")), words);
    }
    let null = query_scalar::<_, Option<OrderId>>(
        "SELECT coalesce(typed_ulid_to_uuid(NULL, 'ord'), typed_ulid_try_to_uuid(NULL, 'ord'), typed_ulid_generate_at(NULL))",
    );
    assert_eq!(null.fetch_one(db).await.unwrap(), None);
}

#[tokio::test]
async fn the_postgres_generator_gives_version_7_keys_with_the_servers_time() {
    let database = with_functions(Server::Postgres);
    database.run(
        "CREATE TABLE t (before timestamptz DEFAULT now(), id uuid PRIMARY KEY DEFAULT typed_ulid_generate(), n int);
         INSERT INTO t (n) SELECT generate_series(1, 5000)",
    );
    let select = "SELECT id FROM t WHERE id >= typed_ulid_min_at(before) AND typed_ulid_time(id) <= now() ORDER BY n";
    let ids: Vec<OrderId> = query_scalar(select)
        .fetch_all(&mut database.sqlx::<PgConnection>().await)
        .await
        .unwrap();
    assert!(ids.len() == 5000 && ids.is_sorted_by_key(|id| id.to_ulid().to_u128() >> 64));
    for uuid in ids.into_iter().map(|id| uuid::Uuid::from(id.to_ulid())) {
        assert_eq!(
            (uuid.get_version_num(), uuid.get_variant()),
            (7, uuid::Variant::RFC4122)
        );
    }
}

#[tokio::test]
async fn generate_at_gives_distinct_version_7_keys_of_exactly_that_millisecond() {
    let database = with_functions(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    let select =
        "SELECT DISTINCT typed_ulid_generate_at($1::timestamptz) FROM generate_series(1, 100)";
    let mut greatest_so_far = None;
    for (time, unix_ms) in [
        ("1970-01-01 00:00Z", 0),
        ("2021-01-25 08:19:40.765+01", X_MS),
        ("2021-01-25 07:19:40.765001Z", X_MS),
        ("2021-01-25 07:19:40.765999Z", X_MS),
        ("10889-08-02 05:31:50.655999Z", (1 << 48) - 1),
    ] {
        let ids: Vec<OrderId> = query_scalar(select)
            .bind(time)
            .fetch_all(&mut *db)
            .await
            .unwrap();
        assert_eq!(ids.len(), 100);
        for &id in &ids {
            let uuid = uuid::Uuid::from(id.to_ulid());
            assert_eq!(
                (id.unix_ms(), uuid.get_version_num(), uuid.get_variant()),
                (unix_ms, 7, uuid::Variant::RFC4122)
            );
            assert!(Some(id) > greatest_so_far);
        }
        greatest_so_far = ids.into_iter().max();
    }
}

#[test]
fn no_function_depends_on_search_path() {
    let database = with_functions(Server::Postgres);
    let console = Console::new(&database);
    console.run(
        "CREATE FUNCTION to_timestamp(bigint) RETURNS timestamptz LANGUAGE sql AS $$ SELECT 'epoch'::timestamptz $$;
         CREATE FUNCTION encode(bytea, text) RETURNS text LANGUAGE sql AS $$ SELECT repeat('0', 32) $$;
         CREATE FUNCTION lpad(text, integer, text) RETURNS text LANGUAGE sql AS $$ SELECT repeat('0', $2) $$;",
    );
    let time = "2021-01-25 07:19:40.765+00";
    let (text, uuid) = (format!("ord_{X}"), "01773869-99dd-bb7a-596c-0e4b151b7605");
    for search_path in ["public", "public, pg_catalog", "''"] {
        let results = console.run(&format!(
            "SET search_path = {search_path}; SET TimeZone = 'UTC';
             SELECT public.typed_ulid_time(public.typed_ulid_min_at('{time}'));
             SELECT public.typed_ulid_raw_time('{uuid}');
             SELECT public.typed_ulid_to_uuid('{text}', 'ord');
             SELECT public.typed_ulid_try_to_uuid('{text}', 'ord');
             SELECT public.typed_ulid_from_uuid('{uuid}', 'ord');
             SELECT public.typed_ulid_min_at('{time}');
             SELECT left(public.typed_ulid_generate_at('{time}')::text, 15);
             SELECT public.typed_ulid_generate() > '{uuid}';"
        ));
        let lowest = "01773869-99dd-0000-0000-000000000000";
        assert_eq!(
            results,
            [
                time,
                time,
                uuid,
                uuid,
                &text,
                lowest,
                "01773869-99dd-7",
                "t"
            ]
        );
    }
}
