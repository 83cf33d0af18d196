use std::time::{Duration, SystemTime, UNIX_EPOCH};

use typed_ulid::TimedIds;
use uuid::Uuid;

use crate::{OrderId, UserId, X_MS};

fn at(unix_ms: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(unix_ms)
}

#[test]
fn three_million_rows_of_one_timestamp_increase_within_its_millisecond() {
    let mut ids = TimedIds::<UserId>::default();
    // The highest start that the counter can have.
    let mut last = ids.generate_from(at(X_MS), [0xFF; 10]).unwrap();
    for _ in 0..3_000_000 {
        let id = ids.generate_at(at(X_MS)).unwrap();
        assert!(id > last && id.unix_ms() == X_MS);
        last = id;
    }
    let uuid = Uuid::from(last.to_ulid());
    assert_eq!(
        (uuid.get_version_num(), uuid.get_variant()),
        (7, uuid::Variant::RFC4122)
    );
}

#[test]
fn a_stray_time_changes_no_other_rows_time() {
    const YEAR_2100_MS: u64 = 4_102_444_800_000;
    let times = [X_MS, X_MS, YEAR_2100_MS, X_MS, X_MS + 1, 0];
    let mut ids = TimedIds::<OrderId>::new();
    assert_eq!(
        times.map(|ms| ids.generate_at(at(ms)).unwrap().unix_ms()),
        times
    );
}

#[test]
fn a_time_that_no_id_holds_leaves_the_generator_as_it_was() {
    let mut ids = TimedIds::<OrderId>::new();
    let first = ids.generate_from(at(X_MS), [9; 10]).unwrap();
    let mut untouched = ids.clone();
    for time in [UNIX_EPOCH - Duration::from_millis(1), at(1 << 48)] {
        assert!(ids.generate_at(time).is_err() && ids.generate_from(time, [0; 10]).is_err());
    }
    let second = ids.generate_from(at(X_MS), [0; 10]);
    assert_eq!(second, untouched.generate_from(at(X_MS), [0; 10]));
    assert!(second.unwrap() > first);
    assert_eq!(format!("{ids:?}"), format!("{untouched:?}"));
}

#[test]
fn each_id_has_42_fresh_bits() {
    let mut started = TimedIds::<OrderId>::new();
    started.generate_at(at(X_MS)).unwrap();
    let second = || started.clone().generate_at(at(X_MS)).unwrap().0.to_u128();
    let reference = second();
    let varying = (0..200).fold(0, |seen, _| seen | (second() ^ reference));
    assert_eq!(varying, (1 << 42) - 1);
}
