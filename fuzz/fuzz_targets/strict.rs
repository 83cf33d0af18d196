#![no_main]

use specs::{SPECS, check_error};
use typed_ulid::__private::Format;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for spec in SPECS {
        assert_eq!(spec.parse(text), spec.parse_fast(text));
        match spec.parse(text) {
            Err(error) => check_error(error, text),
            Ok(ulid) => {
                let (prefix, suffix) = text.rsplit_once('_').unwrap_or(("", text));
                assert!(spec.prefixes().any(|own| own == prefix));
                let canonical: String = match spec.format {
                    Format::Upper => suffix.to_ascii_uppercase(),
                    Format::Lower => suffix.to_ascii_lowercase(),
                    Format::Base62 | Format::TypeId => suffix.to_owned(),
                };
                let expected: String = format!("{}_{canonical}", spec.prefix);
                assert_eq!(spec.text(ulid), expected.trim_start_matches('_'));
            }
        }
    }
});
