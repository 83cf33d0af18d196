//! What the manual says about `uuid` columns in queries by time.

use std::time::{Duration, UNIX_EPOCH};

use sqlx::{MySqlConnection, PgConnection, QueryBuilder, query, query_as, query_scalar};
use typed_ulid::{Encoding, Generator, TimedIds, TypedId, Ulid};
use typed_ulid_tests::{Database, Server, X, X_MS};

use crate::console::Console;
use crate::fixtures::{OrderId, assert_fails, with_functions};

#[derive(TypedId)]
#[typed_id(prefix = "ord", store = "uuid_text", sqlx)]
struct UuidTextId(Ulid);

#[tokio::test]
async fn version_4_uuids_are_read_as_they_are_and_sort_after_a_new_id() {
    let database = Database::with(
        Server::Postgres,
        "CREATE TABLE t AS SELECT overlay(overlay(md5(n::text) PLACING '4' FROM 13) PLACING '8' FROM 17)::uuid AS id
         FROM generate_series(1, 1000) n",
    );
    let later = query_as::<_, (OrderId, String)>("SELECT id, id::text FROM t WHERE id > $1")
        .bind(OrderId::from_ulid(X));
    let rows = later
        .fetch_all(&mut database.sqlx::<PgConnection>().await)
        .await
        .unwrap();
    assert!(
        rows.len() > 950
            && rows
                .iter()
                .all(|(id, text)| id.to_ulid().encode(Encoding::Uuid) == **text)
    );
}

#[test]
fn postgres_has_no_max_for_uuid() {
    let database = Database::new(Server::Postgres);
    assert_fails(
        database.try_run("SELECT max(gen_random_uuid())"),
        "max(uuid) does not exist",
    );
}

#[test]
fn postgres_itself_reads_the_time_only_of_version_7_and_only_since_18() {
    let database = with_functions(Server::Postgres);
    let console = Console::new(&database);
    // One millisecond, followed by bits that spell no version, version 1 and version 7.
    let times = |function: &str| {
        console.pipe(&format!(
            "SET TIME ZONE 'UTC';
             SELECT {function}(('0177386999dd' || bits || '0e4b151b7605')::uuid)
             FROM unnest(ARRAY['bb7a596c', '1b7a996c', '7b7a996c']) AS bits"
        ))
    };
    let right = "2021-01-25 07:19:40.765+00";
    assert_eq!(times("typed_ulid_raw_time").unwrap(), [right; 3]);

    let (built_in, wrong) = (
        times("uuid_extract_timestamp"),
        "4203-11-25 00:53:26.731991+00",
    );
    let version: u32 = console.run("SHOW server_version_num")[0].parse().unwrap();
    match version / 10_000 {
        ..17 => assert_fails(built_in, "does not exist"),
        17 => assert_eq!(built_in.unwrap(), ["", wrong, ""]),
        _ => assert_eq!(built_in.unwrap(), ["", wrong, right]),
    }
}

#[tokio::test]
async fn mariadbs_uuid_column_keeps_a_ranges_bounds_but_not_every_ulid() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID PRIMARY KEY)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    // Steps that change every byte of the time, in case the column reorders them.
    let times = (0..40).map(|n| UNIX_EPOCH + Duration::from_millis(X_MS - 5 + (1 << n)));
    let times: Vec<_> = times.collect();
    let mut ids: Vec<UuidTextId> = times
        .iter()
        .flat_map(|&time| [time; 3])
        .map(|time| UuidTextId::generate_at(time).unwrap())
        .collect();
    ids.sort();
    for id in &ids {
        query("INSERT INTO t VALUES (?)")
            .bind(id)
            .execute(&mut *db)
            .await
            .unwrap();
    }

    let select = |sql: &'static str, low: UuidTextId, high: UuidTextId| {
        query_scalar::<_, UuidTextId>(sql).bind(low).bind(high)
    };
    let half_open = "SELECT id FROM t WHERE id >= ? AND id < ? ORDER BY id";
    let closed = "SELECT id FROM t WHERE id BETWEEN ? AND ? ORDER BY id";
    for (n, window) in times.windows(4).enumerate() {
        let range = UuidTextId::range(window[0]..window[3]).unwrap();
        let last = UuidTextId::max_at(window[2]).unwrap();
        for query in [
            select(half_open, range.start, range.end),
            select(closed, range.start, last),
        ] {
            assert_eq!(
                query.fetch_all(&mut *db).await.unwrap(),
                ids[3 * n..3 * n + 9]
            );
        }
    }

    let after_x = select(half_open, UuidTextId::from_ulid(X), ids[ids.len() - 1]);
    assert_eq!(after_x.fetch_all(db).await.unwrap(), []);
}

#[tokio::test]
async fn a_range_finds_every_timed_id_in_mariadbs_uuid_column() {
    let time = |row: u64| UNIX_EPOCH + Duration::from_millis(X_MS + row / 4);
    let mut generator = TimedIds::<UuidTextId>::new();
    let ids: Vec<UuidTextId> = (0..3000)
        .map(|row| generator.generate_at(time(row)).unwrap())
        .collect();

    let database = Database::with(Server::Mariadb, "CREATE TABLE orders (id UUID PRIMARY KEY)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    let mut insert = QueryBuilder::new("INSERT INTO orders ");
    insert.push_values(&ids, |mut row, id| {
        row.push_bind(id);
    });
    insert.build().execute(&mut *db).await.unwrap();

    let range = UuidTextId::range(time(1000)..time(2000)).unwrap();
    let select = sqlx::query_scalar("SELECT id FROM orders WHERE id >= ? AND id < ? ORDER BY id");
    let found: Vec<UuidTextId> = select
        .bind(range.start)
        .bind(range.end)
        .fetch_all(db)
        .await
        .unwrap();
    assert_eq!(found, ids[1000..2000]);
}

#[tokio::test]
async fn a_late_commit_is_missed_by_an_id_cursor_but_not_by_a_look_back() {
    let database = Database::with(
        Server::Postgres,
        "CREATE TABLE orders (id uuid PRIMARY KEY)",
    );
    let slow = &mut database.sqlx::<PgConnection>().await;
    let db = &mut database.sqlx::<PgConnection>().await;
    let insert = |id: OrderId| query("INSERT INTO orders VALUES ($1)").bind(id);
    let after = |cursor: OrderId| {
        query_scalar::<_, OrderId>("SELECT id FROM orders WHERE id > $1 ORDER BY id").bind(cursor)
    };
    let (late, early) = (OrderId::generate(), OrderId::generate());
    let look_back = OrderId::min_at(early.timestamp() - Duration::from_secs(3600)).unwrap();

    let mut open = sqlx::Connection::begin(slow).await.unwrap();
    insert(late).execute(&mut *open).await.unwrap();
    insert(early).execute(&mut *db).await.unwrap();
    assert_eq!(after(look_back).fetch_all(&mut *db).await.unwrap(), [early]);
    open.commit().await.unwrap();
    assert_eq!(after(early).fetch_all(&mut *db).await.unwrap(), []);
    assert_eq!(after(look_back).fetch_all(db).await.unwrap(), [late, early]);
}

#[test]
fn a_later_key_from_sql_can_sort_before_a_generated_id_of_its_millisecond() {
    let earlier = Generator::new().generate(X_MS, [0xFF; 10]).unwrap();
    let later = "typed_ulid_generate_at('2021-01-25 07:19:40.765100Z')";
    let select = format!("SELECT {later} < '{}'", earlier.encode(Encoding::Uuid));
    assert_eq!(
        Console::new(&with_functions(Server::Postgres)).run(&select),
        ["t"]
    );
}

#[test]
fn a_function_in_a_filter_runs_for_every_row_unless_it_is_in_a_subquery() {
    let database = with_functions(Server::Postgres);
    database.run("CREATE TABLE t AS SELECT gen_random_uuid() AS id FROM generate_series(1, 1000)");
    let calls = |bound: &str| -> u32 {
        let rows = Console::new(&database).run(&format!(
            "SET track_functions = 'pl'; BEGIN; SELECT count(*) FROM t WHERE id >= {bound};
             SELECT calls FROM pg_stat_xact_user_functions"
        ));
        rows[1].parse().unwrap()
    };
    assert!(calls("typed_ulid_min_at(now())") >= 1000);
    assert_eq!(calls("(SELECT typed_ulid_min_at(now()))"), 1);
}

#[tokio::test]
async fn the_first_page_starts_from_nil_or_for_the_newest_first_from_max() {
    let database = Database::with(Server::Mariadb, "CREATE TABLE t (id UUID PRIMARY KEY)");
    let db = &mut database.sqlx::<MySqlConnection>().await;
    let (old, new) = (UuidTextId::generate(), UuidTextId::generate());
    let insert = query("INSERT INTO t VALUES (?), (?)").bind(old).bind(new);
    insert.execute(&mut *db).await.unwrap();
    for (page, start, expected) in [
        (
            "SELECT id FROM t WHERE id > ? ORDER BY id",
            Ulid::NIL,
            [old, new],
        ),
        (
            "SELECT id FROM t WHERE id < ? ORDER BY id DESC",
            Ulid::MAX,
            [new, old],
        ),
    ] {
        let page = query_scalar::<_, UuidTextId>(page).bind(UuidTextId(start));
        assert_eq!(page.fetch_all(&mut *db).await.unwrap(), expected);
    }
}
