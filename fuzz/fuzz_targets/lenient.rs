#![no_main]

use specs::{SPECS, check_error};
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
                let squeeze = |text: &str| text.replace(|it: char| !it.is_alphanumeric(), "");
                let typed: String = squeeze(text);
                let is_spelled = |own: &TextSpec, head: &str| {
                    let Some((start, suffix)) = typed.split_at_checked(squeeze(head).len()) else {
                        return false;
                    };
                    let lower: String = suffix.to_ascii_lowercase();
                    let has_digits: bool = match own.format.encoding() {
                        Encoding::Base62 => id.ulid.encode(Encoding::Base62) == suffix,
                        _ => {
                            id.ulid.encode(Encoding::Base32Lower)
                                == *lower.replace(['i', 'l'], "1").replace('o', "0")
                        }
                    };
                    start.eq_ignore_ascii_case(&squeeze(head))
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
