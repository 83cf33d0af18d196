//! Counts heap allocations.

use std::fmt::Display;
use std::io::Write;
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use support::allocations::{Counting, bytes_allocated};
use typed_ulid::{As, Encoding, IdEnum, ParseErrorKind, TypedId, Ulid, form};

#[derive(TypedId)]
#[expect(clippy::duplicated_attributes, reason = "each text has `no_prefix`")]
#[typed_id(
    prefix = "ord",
    also_reads(no_prefix),
    also_reads(no_prefix, format = "uuid"),
    serde(text)
)]
struct OrderId(Ulid);

const ENCODINGS: [Encoding; 6] = [
    Encoding::Base32,
    Encoding::Base32Lower,
    Encoding::Base62,
    Encoding::Base64Url,
    Encoding::Hex,
    Encoding::Uuid,
];

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn only_owned_results_allocate() {
    let id = OrderId::generate();
    assert_eq!(bytes_allocated(|| String::from(id)), 30);
    assert_eq!(bytes_allocated(|| OrderId::generate_many(100)), 1600);
}

#[test]
fn text_and_serde_do_not_allocate() {
    let id = OrderId::generate();
    let (text, json) = (id.to_string(), serde_json::to_string(&id).unwrap());
    let mut buffer = [0; 256];
    let allocated = bytes_allocated(|| {
        assert_eq!(
            [
                OrderId::parse(&text),
                text.parse(),
                OrderId::parse_lenient(&text)
            ],
            [Ok(id); 3]
        );
        assert_eq!(id.to_text(), *text);
        for encoding in ENCODINGS {
            assert_eq!(
                Ulid::decode(&id.to_ulid().encode(encoding), encoding),
                Ok(id.to_ulid())
            );
        }
        write!(
            &mut buffer[..],
            "{id} {id:>40?} {}",
            OrderId::parse("cus_1").unwrap_err()
        )
        .unwrap();
        serde_json::to_writer(&mut buffer[..], &id).unwrap();
        assert_eq!(serde_json::from_str::<OrderId>(&json).unwrap(), id);
    });
    assert_eq!(allocated, 0);
}

#[test]
fn the_uuid_forms_and_an_enum_do_not_allocate() {
    #[derive(TypedId)]
    #[typed_id(no_prefix, format = "uuid", serde)]
    struct PlainId(Ulid);

    #[derive(TypedId)]
    #[typed_id(prefix = "usr", format = "uuid", serde)]
    struct UserId(Ulid);

    #[derive(IdEnum)]
    #[typed_id(serde)]
    enum Subject {
        Order(OrderId),
        User(UserId),
    }

    fn check<T: Display + FromStr + Serialize + DeserializeOwned + PartialEq>(id: T) {
        let (text, json) = (id.to_string(), serde_json::to_string(&id).unwrap());
        let mut buffer = [0; 256];
        let allocated = bytes_allocated(|| {
            assert!(
                text.parse().is_ok_and(|parsed: T| parsed == id) && text[1..].parse::<T>().is_err()
            );
            assert!(serde_json::from_str::<T>(&json).unwrap() == id);
            write!(&mut buffer[..], "{id}").unwrap();
            serde_json::to_writer(&mut buffer[..], &id).unwrap();
        });
        assert_eq!(allocated, 0, "{text}");
    }
    check(PlainId::generate());
    check(UserId::generate());
    check(As::<_, form::Hex>::new(OrderId::generate()));
    check(Subject::from(OrderId::generate()));
    check(Subject::from(UserId::generate()));
}

#[test]
fn generating_does_not_allocate_after_the_first_call() {
    let first = OrderId::generate();
    // Enough to pass a reseeding.
    assert_eq!(
        bytes_allocated(|| assert!((0..20_000).all(|_| OrderId::generate() > first))),
        0
    );
}

#[test]
fn a_random_id_does_not_allocate() {
    #[derive(TypedId)]
    #[typed_id(prefix = "inv", random)]
    struct InviteId(Ulid);

    assert_eq!(bytes_allocated(InviteId::generate), 0);
}

#[test]
fn a_hundred_megabytes_are_refused_without_a_copy() {
    use serde::Deserialize;
    use serde::de::value::{Error, StrDeserializer};
    use ulid_integrations::__private::StoredValue;

    for filler in ["0", " ", "_"] {
        let huge = filler.repeat(100_000_000);
        let allocated = bytes_allocated(|| {
            let typed = [
                OrderId::parse(&huge),
                huge.parse(),
                OrderId::parse_lenient(&huge),
            ]
            .map(Result::unwrap_err);
            let plain = ENCODINGS.map(|encoding| Ulid::decode(&huge, encoding).unwrap_err());
            assert!(
                typed
                    .iter()
                    .chain(&plain)
                    .all(|error| error.kind() == ParseErrorKind::Length)
            );
        });
        assert_eq!(allocated, 0);

        // These errors own their short messages.
        let allocated = bytes_allocated(|| {
            OrderId::deserialize(StrDeserializer::<Error>::new(&huge)).unwrap_err();
            for value in [
                StoredValue::Text(huge.as_bytes()),
                StoredValue::Blob(huge.as_bytes()),
            ] {
                value.read::<As<OrderId, form::Text>>().unwrap_err();
            }
        });
        assert!(allocated < 4096, "{allocated}");
    }
}
