//! No SQL function shifts a time by the session's zone.

use diesel::RunQueryDsl;
use typed_ulid::Ulid;
use typed_ulid_tests::{Server, X};

use crate::console::Console;
use crate::fixtures::{MYSQL_LIKE, assert_fails, key, with_functions};

const SET_ZONE: &str = "SET time_zone = '+00:00'";

#[test]
fn mysql_like_servers_refuse_a_session_outside_utc_at_any_time() {
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        let console = Console::new(&database);
        // The first and the last are outside the years that `CONVERT_TZ` converts.
        for (time, unix_ms) in [
            ("1970-01-01 00:00:00.001", 1),
            ("2021-01-25 07:19:40.765", X.unix_ms()),
            ("9999-12-31 23:59:59.999", 253_402_300_799_999),
        ] {
            let bound = key(server, Ulid::from_parts(unix_ms, [0; 10]).unwrap());
            for test in [
                format!("typed_ulid_min_at('{time}') = {bound}"),
                format!("typed_ulid_time({bound}) = '{time}'"),
                format!("typed_ulid_raw_time({bound}) = '{time}'"),
            ] {
                for zone in ["+09:00", "-00:01"] {
                    let select = format!("SET time_zone = '{zone}'; SELECT {test}");
                    assert_fails(console.pipe(&select), SET_ZONE);
                }
                assert_eq!(console.run(&format!("{SET_ZONE}; SELECT {test}")), ["1"]);
            }
        }
    }
}

#[test]
fn a_purge_by_now_deletes_no_new_row_in_any_zone() {
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        let console = Console::new(&database);
        let [old, new] = [X, Ulid::generate()].map(|id| key(server, id));
        console.run(&format!(
            "CREATE TABLE t (id BINARY(16) PRIMARY KEY); INSERT INTO t VALUES ({old}), ({new})"
        ));
        let purge = "DELETE FROM t WHERE id < typed_ulid_min_at(NOW() - INTERVAL 1 HOUR)";
        let shifted = console.pipe(&format!("SET time_zone = '+09:00'; {purge}"));
        assert_fails(shifted, SET_ZONE);
        let count = "SELECT count(*) FROM t";
        let counts = console.run(&format!("{count}; {SET_ZONE}; {purge}; {count}"));
        assert_eq!(counts, ["2", "1"]);
    }
}

#[tokio::test]
async fn sqlx_and_diesel_put_their_sessions_in_utc() {
    let select = "SELECT CAST(@@SESSION.time_zone AS CHAR)";
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        let by_sqlx: String = sqlx::query_scalar(select)
            .fetch_one(&mut database.sqlx::<sqlx::MySqlConnection>().await)
            .await
            .unwrap();
        let query = diesel::dsl::sql::<diesel::sql_types::Text>(select);
        let by_diesel: String = match server {
            Server::Mysql => query.get_result(&mut database.diesel::<diesel::MysqlConnection>()),
            _ => query.get_result(&mut database.diesel::<diesel::mariadb::MariadbConnection>()),
        }
        .unwrap();
        assert_eq!([by_sqlx, by_diesel], ["+00:00"; 2]);
    }
}

#[test]
fn each_way_that_postgres_and_the_changelog_advise_finds_a_whole_day() {
    let database = with_functions(Server::Postgres);
    let console = Console::new(&database);
    console.run(
        "CREATE TABLE t AS SELECT typed_ulid_generate_at(made) AS id, date '2021-01-25' AS day
         FROM generate_series(timestamptz '2021-01-24Z', '2021-01-27Z', '1 minute') AS made",
    );
    let rows = |start: &str, end: &str| {
        console.pipe(&format!(
            "SET TimeZone = 'America/Los_Angeles';
             SELECT count(*) FROM t WHERE id >= typed_ulid_min_at({start}) AND id < typed_ulid_min_at({end})"
        ))
    };
    let (next_date, start_in_utc) = ("day + 1", "day::timestamp AT TIME ZONE 'UTC'");
    let end_in_utc = "(day + interval '1 day') AT TIME ZONE 'UTC'";
    for advice in [next_date, start_in_utc, "both bounds"] {
        assert_fails(rows("day", "day + interval '1 day'"), advice);
        assert_fails(rows("day AT TIME ZONE 'UTC'", "now()"), advice);
    }
    for advice in [next_date, start_in_utc, end_in_utc, "both bounds"] {
        assert!(include_str!("../../../../CHANGELOG.md").contains(advice));
    }
    assert_eq!(rows("day", next_date).unwrap(), ["1440"]);
    assert_eq!(rows(start_in_utc, end_in_utc).unwrap(), ["1440"]);
}

#[test]
fn postgres_asks_for_the_zone_of_a_timestamp_but_takes_literals_dates_and_now() {
    let database = with_functions(Server::Postgres);
    let console = Console::new(&database);
    console.run(
        "CREATE DOMAIN naive AS timestamp;
         CREATE TABLE t (created_at timestamp(3), in_domain naive);
         INSERT INTO t VALUES ('2021-01-25 07:19:40.765', '2021-01-25')",
    );
    for function in ["typed_ulid_min_at", "typed_ulid_generate_at"] {
        let is_dated = |given: &str, expected: &str| {
            console.pipe(&format!("SET TimeZone = 'America/New_York'; SELECT typed_ulid_time({function}({given})) = {expected} FROM t"))
        };
        for given in [
            "created_at",
            "in_domain",
            "localtimestamp",
            "current_date - interval '1 day'",
        ] {
            assert_fails(is_dated(given, "now()"), "AT TIME ZONE");
        }
        for (given, expected) in [
            (
                "created_at AT TIME ZONE 'UTC'",
                "'2021-01-25 07:19:40.765Z'",
            ),
            ("'2021-01-25 07:19:40.765Z'", "'2021-01-25 07:19:40.765Z'"),
            ("date '2021-01-25'", "'2021-01-25 05:00Z'"),
            ("now()", "date_trunc('millisecond', now())"),
        ] {
            assert_eq!(
                is_dated(given, expected).unwrap(),
                ["t"],
                "{function}({given})"
            );
        }
    }
}

#[test]
fn a_zone_with_summer_time_is_refused_in_winter_too() {
    for server in MYSQL_LIKE {
        let database = with_functions(server);
        let console = Console::new(&database);
        // A server has no named zones until they are loaded. This one is London's, for 2025 alone.
        let name = Ulid::generate();
        let errors = console.paste(&format!(
            "INSERT INTO mysql.time_zone (Use_leap_seconds) VALUES ('N'); SET @zone = LAST_INSERT_ID();
             INSERT INTO mysql.time_zone_name VALUES ('{name}', @zone);
             INSERT INTO mysql.time_zone_transition_type VALUES (@zone, 0, 0, 0, 'GMT'), (@zone, 1, 3600, 1, 'BST');
             INSERT INTO mysql.time_zone_transition VALUES (@zone, 1743296400, 1), (@zone, 1761440400, 0);
             SET time_zone = '{name}';
             SELECT typed_ulid_min_at('2025-12-01');
             SELECT typed_ulid_time({key});
             SELECT typed_ulid_raw_time({key});
             DELETE FROM mysql.time_zone_transition WHERE Time_zone_id = @zone;
             DELETE FROM mysql.time_zone_transition_type WHERE Time_zone_id = @zone;
             DELETE FROM mysql.time_zone_name WHERE Time_zone_id = @zone;
             DELETE FROM mysql.time_zone WHERE Time_zone_id = @zone;",
            key = key(server, Ulid::min_at(X.timestamp()).unwrap())
        ));
        let errors = errors.unwrap_err();
        assert_eq!(
            [errors.lines().count(), errors.matches(SET_ZONE).count()],
            [3; 2],
            "{errors}"
        );
    }
}
