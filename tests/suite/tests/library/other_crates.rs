//! Date libraries, `uuid` and `ulid`.

use std::time::SystemTime;

use typed_ulid::{Encoding, TypedId, Ulid};
use typed_ulid_tests::{X, X_MS, samples};

#[derive(TypedId)]
#[typed_id(prefix = "ord")]
struct OrderId(Ulid);

fn check_bounds<T: TryInto<SystemTime> + Copy>(inside: T, next_ms: T, before_1970: T) {
    assert_eq!(
        OrderId::min_at(inside).unwrap().to_text(),
        "ord_01EWW6K6EX0000000000000000"
    );
    assert_eq!(
        OrderId::max_at(inside).unwrap().to_text(),
        "ord_01EWW6K6EXZZZZZZZZZZZZZZZZ"
    );
    assert_eq!(OrderId::generate_at(inside).unwrap().unix_ms(), X_MS);
    let range = OrderId::range(inside..next_ms).unwrap();
    assert!(range.contains(&OrderId::from_ulid(X)));
    assert_eq!(range.end.to_text(), "ord_01EWW6K6EY0000000000000000");
    assert!(OrderId::min_at(before_1970).is_err());
}

const TIMES: [&str; 3] = [
    "2021-01-25T09:19:40.7659+02:00",
    "2021-01-25T07:19:40.766Z",
    "1969-12-31T23:59:59.999Z",
];

#[test]
fn chrono_values_are_times() {
    let [a, b, c] = TIMES.map(|text| chrono::DateTime::parse_from_rfc3339(text).unwrap());
    check_bounds(a, b, c);
    check_bounds(a.to_utc(), b.to_utc(), c.to_utc());
}

#[test]
fn jiff_values_are_times() {
    let [a, b, c] = TIMES.map(|text| text.parse::<jiff::Timestamp>().unwrap());
    check_bounds(a, b, c);
    assert!(jiff::Timestamp::try_from(Ulid::MAX.timestamp()).is_err());
}

#[test]
fn time_values_are_times() {
    let nanos = [
        1_611_559_180_765_900_000,
        1_611_559_180_766_000_000,
        -1_000_000,
    ];
    let [a, b, c] =
        nanos.map(|nanos| time::OffsetDateTime::from_unix_timestamp_nanos(nanos).unwrap());
    check_bounds(a, b, c);
}

#[test]
fn uuid_and_ulid_write_the_same_text_for_the_same_bits() {
    for value in samples(5_000) {
        let uuid = uuid::Uuid::from(value);
        assert_eq!((uuid.as_u128(), Ulid::from(uuid)), (value.to_u128(), value));
        assert_eq!(value.encode(Encoding::Uuid), *uuid.to_string());
        assert_eq!(value.encode(Encoding::Hex), *uuid.simple().to_string());
        assert_eq!(
            value.to_string(),
            ulid::Ulid::from(value.to_u128()).to_string()
        );
    }
}

#[test]
fn the_uuid_crate_reads_a_version_7_id_and_its_time() {
    let id = OrderId::generate();
    let uuid = uuid::Uuid::from(id.to_ulid());
    assert_eq!(
        (uuid.get_version_num(), uuid.get_variant()),
        (7, uuid::Variant::RFC4122)
    );
    let (seconds, nanos) = uuid.get_timestamp().unwrap().to_unix();
    assert_eq!(seconds * 1000 + u64::from(nanos) / 1_000_000, id.unix_ms());
}

#[test]
fn tracing_records_an_id_as_its_text() {
    #[derive(typed_ulid::TypedId)]
    #[typed_id(prefix = "ord")]
    struct LoggedId(typed_ulid::Ulid);

    let (log, id) = (
        tempfile::NamedTempFile::new().unwrap(),
        LoggedId(typed_ulid_tests::X),
    );
    let subscriber = tracing_subscriber::fmt()
        .with_ansi(false)
        .with_writer(log.reopen().unwrap())
        .finish();
    tracing::subscriber::with_default(subscriber, || tracing::info!(%id, "paid"));
    let line = std::fs::read_to_string(log.path()).unwrap();
    assert!(
        line.ends_with("paid id=ord_01EWW6K6EXQDX5JV0E9CAHPXG5\n"),
        "{line}"
    );
}
