//! The golden values of `RepeatableIds` and `TimedIds`, which `tests/golden/repeatable.py` checks too.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use typed_ulid::testing::RepeatableIds;
use typed_ulid::{Encoding, TimedIds, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_item", uuid_v7)]
struct LineItemId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix)]
struct BareId(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid")]
struct UuidId(Ulid);

fn time(unix_ms: &Value) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(unix_ms.as_u64().unwrap())
}

fn replay<T: TypedId>(row: &Value) -> Value {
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
            None => {
                let random =
                    Ulid::from_u128(u128::from_str_radix(call[1].as_str().unwrap(), 16).unwrap())
                        .random();
                Some(timed.generate_with(time(&call[0]), random).unwrap())
            }
        });
    ids.map(|id| json!(*id.to_ulid().encode(Encoding::Hex)))
        .collect()
}

#[test]
fn the_same_calls_give_the_same_ids_in_every_release() {
    let text = std::fs::read_to_string("../golden/repeatable.jsonl").unwrap();
    assert_eq!(text.lines().count(), 44);
    for row in text.lines().map(|line| line.parse::<Value>().unwrap()) {
        let ids = match (row["prefix"].as_str(), row["uuid_v7"] == true) {
            (Some(""), false) => replay::<BareId>(&row),
            (Some(""), true) => replay::<UuidId>(&row),
            (_, false) => replay::<OrderId>(&row),
            (_, true) => replay::<LineItemId>(&row),
        };
        assert_eq!(ids, row["ids"], "{row}");
    }
}
