use std::time::{Duration, SystemTime, UNIX_EPOCH};

use typed_ulid::{TypedId, Ulid};

use crate::{OrderId, UserId, X, X_MS};

const MAX_MS: u64 = (1 << 48) - 1;

pub fn at(unix_ms: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_millis(unix_ms)
}

#[test]
fn a_value_splits_into_its_parts() {
    let random = [0xbb, 0x7a, 0x59, 0x6c, 0x0e, 0x4b, 0x15, 0x1b, 0x76, 0x05];
    assert_eq!(
        (X.unix_ms(), X.random(), X.timestamp()),
        (X_MS, random, at(X_MS))
    );
    assert_eq!(Ulid::from_parts(X_MS, random), Ok(X));
    assert_eq!(Ulid::from_parts(MAX_MS, [0xFF; 10]), Ok(Ulid::MAX));
    assert!(Ulid::from_parts(MAX_MS + 1, random).is_err());
    assert_eq!(Ulid::MAX.timestamp(), at(MAX_MS));
}

#[test]
fn bounds_cover_the_whole_millisecond() {
    let late_in_it = at(X_MS) + Duration::from_nanos(999_999);
    assert_eq!(
        OrderId::min_at(late_in_it).unwrap().to_text(),
        "ord_01EWW6K6EX0000000000000000"
    );
    assert_eq!(
        OrderId::max_at(late_in_it).unwrap().to_text(),
        "ord_01EWW6K6EXZZZZZZZZZZZZZZZZ"
    );
    assert_eq!(
        UserId::min_at(late_in_it).unwrap().to_text(),
        "user_01eww6k6ex0000000000000000"
    );
    assert_eq!(
        UserId::max_at(late_in_it).unwrap().to_text(),
        "user_01eww6k6exzzzzzzzzzzzzzzzz"
    );
}

#[test]
fn adjacent_ranges_have_no_gap_and_no_overlap() {
    let before = OrderId::range(at(X_MS - 5)..at(X_MS)).unwrap();
    let after = OrderId::range(at(X_MS)..at(X_MS + 1)).unwrap();
    assert_eq!(before.end, after.start);
    assert!(after.contains(&OrderId::from_ulid(X)) && !before.contains(&OrderId::from_ulid(X)));
    assert!(before.contains(&OrderId::max_at(at(X_MS - 1)).unwrap()));
}

#[test]
fn the_first_and_last_millisecond_work() {
    for unix_ms in [0, MAX_MS] {
        let [a, b] = [(); 2].map(|()| Ulid::generate_at(at(unix_ms)).unwrap());
        assert_eq!((a.unix_ms(), b.unix_ms()), (unix_ms, unix_ms));
        assert_ne!(a, b);
    }
    assert_eq!(
        (Ulid::min_at(at(0)), Ulid::max_at(at(MAX_MS))),
        (Ok(Ulid::NIL), Ok(Ulid::MAX))
    );
}

#[test]
fn times_outside_them_are_errors() {
    let outside = [
        (UNIX_EPOCH - Duration::from_millis(1), "before 1970"),
        (UNIX_EPOCH - Duration::from_nanos(100), "before 1970"),
        (at(MAX_MS + 1), "after 10889"),
        // Its milliseconds would wrap to 384 in a `u64`. Windows has no such time.
        #[cfg(not(windows))]
        (
            UNIX_EPOCH + Duration::from_secs(18_446_744_073_709_552),
            "after 10889",
        ),
    ];
    for (time, words) in outside {
        let errors = [
            OrderId::generate_at(time).err(),
            OrderId::min_at(time).err(),
            OrderId::max_at(time).err(),
            OrderId::range(time..at(X_MS)).err(),
            OrderId::range(at(X_MS)..time).err(),
        ];
        assert!(
            errors
                .iter()
                .all(|error| error.unwrap().to_string().contains(words)),
            "{time:?}"
        );
    }
}

#[test]
fn a_time_that_does_not_convert_is_an_error() {
    struct Never;

    impl TryFrom<Never> for SystemTime {
        type Error = ();

        fn try_from(_: Never) -> Result<Self, ()> {
            Err(())
        }
    }

    assert!(
        OrderId::min_at(Never)
            .unwrap_err()
            .to_string()
            .contains("SystemTime")
    );
}
