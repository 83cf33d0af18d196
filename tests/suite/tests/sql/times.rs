//! The SQL functions make up neither a time nor a zone.

use std::time::UNIX_EPOCH;

use typed_ulid::testing::RepeatableIds;
use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Server, X};

use crate::console::Console;
use crate::fixtures::{LAST_MS_OF_2100, SERVERS, assert_fails, key, with_functions};

#[derive(TypedId)]
#[typed_id(prefix = "inv", random)]
struct InviteId(Ulid);

const NO_TIME: &str = "a version 4 UUID has no time";

#[test]
fn a_purge_by_time_deletes_no_version_4_row_and_its_error_gives_the_way_on() {
    let _ids = RepeatableIds::start(1, UNIX_EPOCH);
    let old = Ulid::generate_at(X.timestamp()).unwrap();
    let random = Vec::from_iter(InviteId::generate_many(2000).into_iter().map(Ulid::from));
    assert!(random.iter().any(|id| *id < old));
    for server in SERVERS {
        let database = with_functions(server);
        let console = Console::new(&database);
        let rows = Vec::from_iter(
            random
                .iter()
                .chain([&old])
                .map(|id| format!("({})", key(server, *id))),
        );
        console.run(&format!(
            "CREATE TABLE t (id {} PRIMARY KEY); INSERT INTO t VALUES {}",
            server.column("native"),
            rows.join(",")
        ));
        let purge =
            |time: &str| console.pipe(&format!("DELETE FROM t WHERE {time} < '2022-01-01'"));

        let error = purge("typed_ulid_time(id)").unwrap_err();
        assert!(error.contains(NO_TIME), "{error}");
        assert_eq!(console.run("SELECT count(*) FROM t"), ["2001"]);

        let (_, advice) = error.lines().next().unwrap().split_once("write ").unwrap();
        purge(advice).unwrap();
        assert_eq!(console.run("SELECT count(*) FROM t"), ["2000"]);
    }
}

#[test]
fn only_the_bits_of_version_4_with_a_time_after_2100_are_refused() {
    for server in SERVERS {
        let database = with_functions(server);
        let year = |unix_ms: u64, version_and_variant: u128| {
            let id = key(
                server,
                Ulid::from_u128(u128::from(unix_ms) << 80 | version_and_variant << 48),
            );
            let zone = if server == Server::Postgres {
                "AT TIME ZONE 'UTC'"
            } else {
                ""
            };
            Console::new(&database).pipe(&format!(
                "SELECT EXTRACT(YEAR FROM typed_ulid_time({id}) {zone})"
            ))
        };
        for version_4 in [0x4000_8000, 0x4FFF_BFFF] {
            assert_eq!(year(LAST_MS_OF_2100, version_4).unwrap(), ["2100"]);
            assert_fails(year(LAST_MS_OF_2100 + 1, version_4), NO_TIME);
            assert_fails(year((1 << 48) - 1, version_4), NO_TIME);
        }
        for other in [0x4000_7FFF, 0x4000_C000, 0x7000_8000, 0] {
            assert_eq!(year(LAST_MS_OF_2100 + 1, other).unwrap(), ["2101"]);
        }
    }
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
