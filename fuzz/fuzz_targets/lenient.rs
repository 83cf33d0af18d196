#![no_main]

use specs::{SPECS, check_error};
use typed_ulid::Encoding;
use ulid_core::__private::Format;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for spec in SPECS {
        let lenient = spec.parse_lenient(text);
        if let Ok(strict) = spec.parse(text) {
            assert_eq!(lenient, Ok(strict));
        }
        match lenient {
            Err(error) => check_error(error, text),
            Ok(ulid) => {
                assert_eq!(spec.parse(&spec.text(ulid)), Ok(ulid));
                // The letters and digits that were typed must spell the result, and nothing else.
                let suffix: &str = text.rsplit('_').next().unwrap();
                let typed: String = suffix.replace(|it: char| !it.is_alphanumeric(), "");
                let lower: String = typed.to_ascii_lowercase();
                let mended: String = lower.replace(['i', 'l'], "1").replace('o', "0");
                let is_spelled: bool = match spec.format {
                    Format::Base62 => ulid.encode(Encoding::Base62) == *typed,
                    _ => ulid.encode(Encoding::Base32Lower) == *mended,
                };
                assert!(
                    is_spelled || ulid.encode(Encoding::Hex) == lower.trim_start_matches("urnuuid")
                );
            }
        }
    }
});
