//! `typed_ulid_time` reads a time only where it is certain.

use typed_ulid::{TypedId, Ulid};
use typed_ulid_tests::{Database, Server, X, X_MS, samples};

use crate::console::Console;
use crate::fixtures::{SERVERS, in_utc, key, with_functions};

const NO_TIME: &str = "if every key is a ULID, call typed_ulid_raw_time";

fn with_version(version: u128, bits: Ulid) -> Ulid {
    let rest = bits.to_u128() & !(0xF << 76 | 0b11 << 62);
    Ulid::from_u128(rest | version << 76 | 0b10 << 62)
}

/// A table of one old version 7 key, and of keys of `version` whose first bits spell a time before it.
fn old_looking_keys(server: Server, version: u128) -> Database {
    let others = samples(200).into_iter();
    let others = others.map(|bits| with_version(version, Ulid::from_u128(bits.to_u128() >> 8)));
    let keys = others.chain([with_version(7, X)]);
    let rows = Vec::from_iter(keys.map(|id| format!("({})", key(server, id))));
    let database = with_functions(server);
    database.run(&format!(
        "CREATE TABLE t (id {} PRIMARY KEY); INSERT INTO t VALUES {}",
        server.column("native"),
        rows.join(",")
    ));
    database
}

#[test]
fn no_purge_takes_a_key_of_another_version_in_any_order_or_batch_size() {
    for server in SERVERS {
        for version in [1, 2, 3, 4, 5, 6, 8] {
            let database = old_looking_keys(server, version);
            let console = Console::new(&database);
            let mut purges = in_utc(server).to_owned();
            for batch in [
                "ORDER BY id LIMIT 1",
                "ORDER BY id LIMIT 100",
                "LIMIT 3",
                "ORDER BY id DESC LIMIT 2",
                "",
            ] {
                let rows = format!("FROM t WHERE typed_ulid_time(id) < '2022-01-01' {batch}");
                purges += &match server {
                    Server::Postgres => format!("DELETE FROM t WHERE id IN (SELECT id {rows});\n"),
                    _ => format!("DELETE {rows};\n"),
                };
            }
            let errors = console.paste(&purges).unwrap_err();
            assert_eq!(errors.matches(NO_TIME).count(), 5, "{errors}");
            assert_eq!(console.run("SELECT count(*) FROM t"), ["203"]);
        }
    }
}

#[test]
fn the_manuals_expression_dates_only_the_version_7_keys_of_a_mixed_table() {
    let page = include_str!("../../../../docs/sql-functions.md");
    let code = |start: &str| {
        page.split('`')
            .find(|code| code.starts_with(start))
            .unwrap()
    };
    for server in SERVERS {
        let time = match server {
            Server::Postgres => code("CASE WHEN").to_owned(),
            _ => code("CASE WHEN").replace("substr(id::text, 15, 1)", code("SUBSTRING(HEX")),
        };
        let left = Console::new(&old_looking_keys(server, 4)).run(&format!(
            "{} DELETE FROM t WHERE {time} < '2022-01-01'; SELECT count(*) FROM t",
            in_utc(server)
        ));
        assert_eq!(left, ["202"]);
    }
}

#[test]
fn it_dates_exactly_the_values_that_a_uuid_field_does() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord")]
    struct OrderId(uuid::Uuid);

    let bits = (0..16).flat_map(|version| (0..4).map(move |variant| version << 76 | variant << 62));
    let all_set = (1 << 80) - 1;
    let tails = bits
        .flat_map(|bits| [bits, all_set ^ bits])
        .chain([1, all_set - 1]);
    let ids = tails
        .map(|tail| u128::from(X_MS) << 80 | tail)
        .chain([0, u128::MAX]);
    let ids = Vec::from_iter(ids.map(|bits| OrderId::from_ulid(Ulid::from_u128(bits))));
    let (dated, undated): (Vec<_>, Vec<_>) = ids.iter().partition(|id| id.unix_ms().is_some());
    assert_eq!(dated.len(), 4);
    for server in SERVERS {
        let database = with_functions(server);
        let script = |ids: &[&OrderId]| {
            let keys = ids.iter().map(|id| key(server, id.to_ulid()));
            let selects = keys.map(|key| format!("SELECT typed_ulid_time({key});\n"));
            in_utc(server).to_owned() + &selects.collect::<String>()
        };
        let times = Console::new(&database).run(&script(&dated));
        let is_right = |time: &&String| time.starts_with("2021-01-25 07:19:40.765");
        assert_eq!(times.iter().filter(is_right).count(), dated.len());
        let errors = Console::new(&database).paste(&script(&undated));
        assert_eq!(errors.unwrap_err().matches(NO_TIME).count(), undated.len());
    }
}
