#![no_main]

use specs::{PlainUuid, SPECS, check_error};
use ulid_core::__private::Format;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let by_uuid: Option<u128> = text.parse().ok().as_ref().map(uuid::Uuid::as_u128);
    assert_eq!(
        text.parse::<PlainUuid>()
            .ok()
            .map(|id| id.to_ulid().to_u128()),
        by_uuid
    );

    for spec in SPECS {
        assert_eq!(spec.parse(text), spec.parse_fast(text));
        match spec.parse(text) {
            Err(error) => check_error(error, text),
            Ok(_) if spec.is_plain_uuid() => {}
            Ok(ulid) => {
                let (prefix, suffix) = text.rsplit_once('_').unwrap_or(("", text));
                assert!(spec.prefixes().any(|own| own == prefix));
                let canonical: String = match spec.format {
                    Format::Upper => suffix.to_ascii_uppercase(),
                    Format::Lower | Format::Uuid => suffix.to_ascii_lowercase(),
                    Format::Base62 | Format::TypeId => suffix.to_owned(),
                };
                let expected: String = format!("{}_{canonical}", spec.prefix);
                assert_eq!(spec.text(ulid), expected.trim_start_matches('_'));
            }
        }
    }
});
