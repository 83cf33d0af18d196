#![no_main]

use specs::{PlainUuid, SPECS, check_error};
use typed_ulid::Ulid;
use ulid_core::__private::{Format, TypeSpec, parse_const};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let by_uuid: Option<u128> = text.parse().ok().as_ref().map(uuid::Uuid::as_u128);
    assert_eq!(
        text.parse::<PlainUuid>()
            .ok()
            .map(|id| id.to_ulid().to_u128()),
        by_uuid
    );

    for spec in SPECS {
        let read = TypeSpec::Id(spec).parse(text).map(|id| id.ulid);
        assert_eq!(read, parse_const(spec, text));
        // Every text that takes the input must give the same value.
        let mut meanings: Vec<Ulid> = spec
            .texts
            .iter()
            .filter_map(|own| match own.format {
                _ if own.is_plain_uuid() => by_uuid.map(Ulid::from_u128),
                Format::TypeId if text.contains(char::is_uppercase) => None,
                format => Ulid::decode(text.strip_prefix(own.head)?, format.encoding()).ok(),
            })
            .collect();
        meanings.dedup();
        assert_eq!(Vec::from_iter(read), meanings);
        if let Err(error) = read {
            check_error(error, text);
        }
    }
});
