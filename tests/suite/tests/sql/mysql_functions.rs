//! The functions that `typed-ulid sql mysql` prints.

use sqlx::{MySqlConnection, query, query_as, query_scalar};
use typed_ulid::{As, Ulid, form};
use typed_ulid_tests::X;

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, OrderId, assert_fails, ids, with_functions};
use crate::refusals::BAD_TEXT;

#[tokio::test]
async fn mysql_like_servers_agree_with_the_library() {
    const LAST_DATETIME_MS: u64 = 253_402_300_799_999;
    let has_datetime = |id: OrderId| id.unix_ms() <= LAST_DATETIME_MS;
    let mut ids = ids();
    ids.push(OrderId::from_ulid(
        Ulid::from_parts(LAST_DATETIME_MS, [0xFF; 10]).unwrap(),
    ));
    ids.sort();
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        database.run("CREATE TABLE t (id BINARY(16), text TEXT, has_datetime BOOL)");
        let db = &mut database.sqlx::<MySqlConnection>().await;
        let mut insert = sqlx::QueryBuilder::new("INSERT INTO t ");
        insert.push_values(&ids, |mut row, id| {
            row.push_bind(id)
                .push_bind(As::<_, form::Text>::new(*id))
                .push_bind(has_datetime(*id));
        });
        insert.build().execute(&mut *db).await.unwrap();

        let select = "SELECT typed_ulid_to_bin(text, 'ord'), typed_ulid_to_bin(LOWER(RIGHT(text, 26)), ''),
                             typed_ulid_from_bin(id, 'ord'), typed_ulid_from_bin(id, ''),
                             IF(has_datetime, TIMESTAMPDIFF(MICROSECOND, '1970-01-01', typed_ulid_raw_time(id)), NULL)
                      FROM t ORDER BY id";
        let rows: Vec<(OrderId, OrderId, String, String, Option<i64>)> =
            query_as(select).fetch_all(db).await.unwrap();
        assert_eq!(rows.len(), ids.len());
        for (row, &id) in rows.into_iter().zip(&ids) {
            let micros = has_datetime(id).then(|| id.unix_ms() as i64 * 1000);
            assert_eq!(
                row,
                (id, id, id.to_string(), id.to_ulid().to_string(), micros)
            );
        }
    }
}

#[tokio::test]
async fn mysql_like_servers_refuse_bad_input_and_pass_null_on() {
    for server in MYSQL_LIKE {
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
                format!("typed_ulid_from_bin(X'{:032x}', '1ord')", 1),
                "invalid prefix",
            ),
            (format!("typed_ulid_raw_time('{X}')"), "expected 16 bytes"),
            (
                format!("typed_ulid_time(X'{:x}')", u128::MAX << 80),
                "past the year 9999",
            ),
            (
                format!("typed_ulid_raw_time(X'{:x}')", u128::MAX),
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
        let nulls = "SELECT COALESCE(typed_ulid_to_bin(NULL, 'ord'), typed_ulid_from_bin(NULL, 'ord'), typed_ulid_time(NULL),
                                     typed_ulid_try_to_bin(NULL, 'ord'), typed_ulid_min_at(NULL), typed_ulid_raw_time(NULL)) IS NULL";
        assert!(query_scalar::<_, bool>(nulls).fetch_one(db).await.unwrap());
    }
}

#[test]
fn min_at_takes_utc_and_cuts_down_to_the_millisecond() {
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        let console = Console::new(&database);
        for (time, unix_ms) in [
            ("1970-01-01", 0),
            ("2021-01-25 07:19:40.765999", 1_611_559_180_765),
            ("9999-12-31 23:59:59.999999", 253_402_300_799_999_u128),
        ] {
            let select =
                format!("SET time_zone = '+00:00'; SELECT HEX(typed_ulid_min_at('{time}'))");
            assert_eq!(console.run(&select), [format!("{:032X}", unix_ms << 80)]);
        }
        for time in [
            "1969-12-31 23:59:59.999999",
            "0000-00-00",
            "2021-00-10",
            "2021-02-30",
            "soon",
        ] {
            let select = format!("SET sql_mode = ''; SELECT typed_ulid_min_at('{time}')");
            assert_fails(console.pipe(&select), "(2200");
        }
    }
}

#[test]
fn try_to_bin_does_not_fail_a_strict_write() {
    for server in MYSQL_LIKE {
        let rows = Console::new(&with_functions(server)).run(&format!(
            "SET sql_mode = 'TRADITIONAL';
             CREATE TABLE t (id BINARY(16), id_text TEXT);
             INSERT INTO t (id_text) VALUES ('ord_{X}'), ('cus_{X}'), ('ord_oops');
             UPDATE t SET id = typed_ulid_try_to_bin(id_text, 'ord');
             SHOW WARNINGS;
             SELECT HEX(id) FROM t ORDER BY id"
        ));
        assert_eq!(rows, ["NULL", "NULL", "0177386999DDBB7A596C0E4B151B7605"]);
    }
}
