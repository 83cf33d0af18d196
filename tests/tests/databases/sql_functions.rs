//! The functions that `typed-ulid sql` prints.

use sqlx::{MySqlConnection, PgConnection, query, query_as, query_scalar};
use typed_ulid::{As, TypedId, Ulid, form};
use typed_ulid_tests::{Database, Server, X, samples};

use crate::{OrderId, assert_fails};

const BAD_TEXT: [(&str, &str); 12] = [
    ("cus_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix `ord_`"),
    ("ORD_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("ord_item_01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("01EWW6K6EXQDX5JV0E9CAHPXG5", "expected prefix"),
    ("", "expected prefix"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG55", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5 ", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5\n", "26 Crockford"),
    ("ord_O1EWW6K6EXQDX5JV0E9CAHPXG5", "26 Crockford"),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXGé", "26 Crockford"),
    ("ord_81EWW6K6EXQDX5JV0E9CAHPXG5", "128 bits"),
];

pub fn with_functions(server: Server) -> Database {
    if server == Server::Postgres {
        return Database::with(server, include_str!("../../../ulid-cli/sql/postgres.sql"));
    }
    // `DELIMITER` is a command of the command-line client.
    let script = include_str!("../../../ulid-cli/sql/mysql.sql");
    Database::with(
        server,
        &script
            .replace("DELIMITER //", "")
            .replace("DELIMITER ;", "")
            .replace(" //", ";"),
    )
}

fn ids() -> Vec<OrderId> {
    samples(10_000)
        .into_iter()
        .map(OrderId::from_ulid)
        .collect()
}

#[tokio::test]
async fn postgres_agrees_with_the_library() {
    let database = with_functions(Server::Postgres);
    let db = &mut database.sqlx::<PgConnection>().await;
    let (ids, texts): (Vec<OrderId>, Vec<String>) =
        ids().into_iter().map(|id| (id, id.to_string())).unzip();
    let select =
        "SELECT typed_ulid_to_uuid(text, 'ord'), typed_ulid_to_uuid(lower(right(text, 26)), ''),
                         typed_ulid_from_uuid(id, 'ord'), typed_ulid_from_uuid(id, ''),
                         (extract(epoch FROM typed_ulid_time(id)) * 1000000)::bigint,
                         typed_ulid_min_at(typed_ulid_time(id) + interval '999 microseconds')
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
    ] {
        assert_fails(database.try_run(&format!("SELECT {call}")), words);
    }
    let null = query_scalar::<_, Option<OrderId>>("SELECT typed_ulid_to_uuid(NULL, 'ord')");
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
async fn mysql_and_mariadb_agree_with_the_library() {
    const LAST_DATETIME_MS: u64 = 253_402_300_799_999;
    let mut ids = ids();
    ids.push(OrderId::from_ulid(
        Ulid::from_parts(LAST_DATETIME_MS, [0xFF; 10]).unwrap(),
    ));
    ids.sort();
    for server in [Server::Mysql, Server::Mariadb] {
        let database = with_functions(server);
        database.run("CREATE TABLE t (id BINARY(16), text TEXT, has_datetime BOOL)");
        let db = &mut database.sqlx::<MySqlConnection>().await;
        let mut insert = sqlx::QueryBuilder::new("INSERT INTO t ");
        insert.push_values(&ids, |mut row, id| {
            row.push_bind(id)
                .push_bind(As::<_, form::Text>::new(*id))
                .push_bind(id.unix_ms() <= LAST_DATETIME_MS);
        });
        insert.build().execute(&mut *db).await.unwrap();

        let select = "SELECT typed_ulid_to_bin(text, 'ord'), typed_ulid_to_bin(LOWER(RIGHT(text, 26)), ''),
                             typed_ulid_from_bin(id, 'ord'), typed_ulid_from_bin(id, ''),
                             IF(has_datetime, TIMESTAMPDIFF(MICROSECOND, '1970-01-01', typed_ulid_time(id)), NULL)
                      FROM t ORDER BY id";
        let rows: Vec<(OrderId, OrderId, String, String, Option<i64>)> =
            query_as(select).fetch_all(db).await.unwrap();
        assert_eq!(rows.len(), ids.len());
        for (row, &id) in rows.into_iter().zip(&ids) {
            let micros = (id.unix_ms() <= LAST_DATETIME_MS).then(|| id.unix_ms() as i64 * 1000);
            assert_eq!(
                row,
                (id, id, id.to_string(), id.to_ulid().to_string(), micros)
            );
        }
    }
}

#[tokio::test]
async fn mysql_and_mariadb_refuse_bad_input_and_pass_null_on() {
    for server in [Server::Mysql, Server::Mariadb] {
        let database = with_functions(server);
        let db = &mut database.sqlx::<MySqlConnection>().await;
        for (text, words) in BAD_TEXT {
            assert_fails(
                query("SELECT typed_ulid_to_bin(?, 'ord')")
                    .bind(text)
                    .execute(&mut *db)
                    .await,
                words,
            );
        }
        for (call, words) in [
            (
                format!("typed_ulid_to_bin('ord_{X}', '')"),
                "expected no prefix",
            ),
            (
                format!("typed_ulid_from_bin('{X}', 'ord')"),
                "expected 16 bytes",
            ),
            (
                format!("typed_ulid_to_bin('ord_{X}', 'ord_')"),
                "without its last `_`",
            ),
            (format!("typed_ulid_time('{X}')"), "expected 16 bytes"),
            (
                format!("typed_ulid_from_bin(X'{:032x}', 'Ord')", 1),
                "invalid prefix",
            ),
            (
                format!("typed_ulid_time(X'{:x}')", u128::MAX),
                "past the year 9999",
            ),
        ] {
            assert_fails(
                query(database.sql(&format!("SELECT {call}")))
                    .execute(&mut *db)
                    .await,
                words,
            );
        }
        let nulls = "SELECT COALESCE(typed_ulid_to_bin(NULL, 'ord'), typed_ulid_from_bin(NULL, 'ord'), typed_ulid_time(NULL)) IS NULL";
        assert!(query_scalar::<_, bool>(nulls).fetch_one(db).await.unwrap());
    }
}
