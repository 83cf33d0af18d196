#![no_main]

use specs::{SPECS, check_error, spelling, with_digits_for_letters};
use typed_ulid::Encoding;
use ulid_core::__private::{TextSpec, TypeSpec};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for own in SPECS {
        let spec = TypeSpec::Id(own);
        let lenient = spec.parse_lenient(text);
        if let Ok(strict) = spec.parse(text) {
            assert_eq!(lenient, Ok(strict));
        }
        match lenient {
            Err(error) => check_error(error, text),
            Ok(id) => {
                assert_eq!(spec.parse(&spec.text(id)), Ok(id));
                // The letters and digits that were typed must spell the result, and nothing else.
                let typed: String = spelling(text);
                let is_spelled = |own: &TextSpec, head: &str| {
                    let Some((start, suffix)) = typed.split_at_checked(spelling(head).len()) else {
                        return false;
                    };
                    let lower: String = suffix.to_ascii_lowercase();
                    let has_digits: bool = match own.format.encoding() {
                        Encoding::Base62 => id.ulid.encode(Encoding::Base62) == suffix,
                        _ => {
                            id.ulid.encode(Encoding::Base32Lower)
                                == *with_digits_for_letters(&lower)
                        }
                    };
                    start.eq_ignore_ascii_case(&spelling(head))
                        && (has_digits
                            || id.ulid.encode(Encoding::Hex) == lower.trim_start_matches("urnuuid"))
                };
                assert!(
                    own.texts
                        .iter()
                        .any(|own| is_spelled(own, own.head) || is_spelled(own, ""))
                );
            }
        }
    }
});
