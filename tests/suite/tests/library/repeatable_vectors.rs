//! The golden values of `RepeatableIds` and `TimedIds`, which `tests/golden/repeatable.py` checks too.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::Value;
use typed_ulid::testing::RepeatableIds;
use typed_ulid::{Encoding, TimedIds, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "line_item")]
struct LineItemId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix)]
struct BareId(Ulid);

fn time(unix_ms: &Value) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(unix_ms.as_u64().unwrap())
}

fn bytes(hex: &Value) -> [u8; 10] {
    Ulid::from_u128(u128::from_str_radix(hex.as_str().unwrap(), 16).unwrap()).random()
}

/// The rows of version 7, or those of the layout with 80 free bits that 0.1 had by default.
fn rows(is_version_7: bool) -> Vec<Value> {
    let text = std::fs::read_to_string("../golden/repeatable.jsonl").unwrap();
    let all = text.lines().map(|line| line.parse::<Value>().unwrap());
    let rows = Vec::from_iter(all.filter(|row| row["uuid_v7"] == is_version_7));
    assert_eq!(rows.len(), 22);
    rows
}

fn ids_of(row: &Value) -> Vec<Ulid> {
    let read = |hex: &Value| Ulid::decode(hex.as_str().unwrap(), Encoding::Hex).unwrap();
    row["ids"].as_array().unwrap().iter().map(read).collect()
}

fn replay<T: TypedId>(row: &Value) -> Vec<Ulid> {
    let guard = row["seed"]
        .as_str()
        .map(|seed| RepeatableIds::start(seed.parse().unwrap(), time(&row["unix_ms"])));
    let mut timed = TimedIds::<T>::new();
    let ids = row["calls"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|call| match call[0].as_str() {
            Some("generate") => Some(T::generate()),
            Some("generate_at") => Some(T::generate_at(time(&call[1])).unwrap()),
            Some("timed_at") => Some(timed.generate_at(time(&call[1])).unwrap()),
            Some(_) => {
                guard.as_ref().unwrap().set_time(time(&call[1]));
                None
            }
            None => Some(
                timed
                    .generate_from(time(&call[0]), bytes(&call[1]))
                    .unwrap(),
            ),
        });
    ids.map(T::to_ulid).collect()
}

#[test]
fn the_same_calls_give_the_same_ids_in_every_release() {
    for row in rows(true) {
        let ids = match row["prefix"].as_str() {
            Some("") => replay::<BareId>(&row),
            _ => replay::<LineItemId>(&row),
        };
        assert_eq!(ids, ids_of(&row), "{row}");
    }
}

#[test]
fn a_random_type_gets_the_same_ids_in_every_release() {
    macro_rules! four_ids {
        ($($option:tt)*) => {{
            #[derive(TypedId)]
            #[typed_id(random, $($option)*)]
            struct Id(Ulid);
            let ids = [vec![Id::generate()], Id::generate_many(3)].concat();
            Vec::from_iter(ids.into_iter().map(Id::to_ulid))
        }};
    }
    let lines = include_str!("../../../golden/repeatable-random.jsonl").lines();
    assert_eq!(lines.clone().count(), 9);
    for row in lines.map(|line| line.parse::<Value>().unwrap()) {
        let _ids = RepeatableIds::start(row["seed"].as_str().unwrap().parse().unwrap(), UNIX_EPOCH);
        let ids = match row["prefix"].as_str().unwrap() {
            "inv" => four_ids!(prefix = "inv"),
            "line_item" => four_ids!(prefix = "line_item"),
            _ => four_ids!(no_prefix),
        };
        assert_eq!(ids, ids_of(&row), "{row}");
    }
}

include!("old_key.rs");

#[test]
fn the_changelogs_function_derives_the_keys_of_a_default_type_again() {
    assert!(include_str!("../../../../CHANGELOG.md").contains(include_str!("old_key.rs")));
    let rows = Vec::from_iter(rows(false).into_iter().filter(|row| row["kind"] == "with"));
    assert_eq!(rows.len(), 4);
    for row in rows {
        let mut last = None;
        let derive = |call: &Value| old_key(&mut last, call[0].as_u64().unwrap(), bytes(&call[1]));
        let calls = row["calls"].as_array().unwrap().iter();
        assert_eq!(Vec::from_iter(calls.map(derive)), ids_of(&row));
    }
}

#[test]
fn ids_of_both_layouts_parse_sort_by_millisecond_and_fall_inside_their_range() {
    let both = [rows(false), rows(true)].concat();
    let mut ids = Vec::from_iter(both.iter().flat_map(ids_of).map(LineItemId));
    ids.sort_by_key(|id| id.to_string());
    assert!(ids.is_sorted() && ids.is_sorted_by_key(|id| id.unix_ms()));
    for id in ids {
        let (time, next) = (id.timestamp(), id.timestamp() + Duration::from_millis(1));
        assert_eq!(id.to_string().parse(), Ok(id));
        assert!(
            (LineItemId::min_at(time).unwrap()..=LineItemId::max_at(time).unwrap()).contains(&id)
        );
        // The last millisecond has no next one.
        assert!(
            LineItemId::range(time..next)
                .map_or(id.unix_ms() == (1 << 48) - 1, |ids| ids.contains(&id))
        );
    }
}

#[test]
fn a_guard_reaches_the_tasks_of_its_own_thread_and_no_others() {
    use tokio::runtime::Builder;

    let _ids = RepeatableIds::start(42, UNIX_EPOCH);
    let is_repeatable = || Ulid::generate().unix_ms() == 0;
    Builder::new_current_thread()
        .build()
        .unwrap()
        .block_on(async {
            assert!(tokio::spawn(async move { is_repeatable() }).await.unwrap());
            assert!(!tokio::task::spawn_blocking(is_repeatable).await.unwrap());
        });
    Builder::new_multi_thread()
        .build()
        .unwrap()
        .block_on(async {
            assert!(is_repeatable());
            assert!(!tokio::spawn(async move { is_repeatable() }).await.unwrap());
        });
}
