#![no_main]

use specs::{spelling, with_digits_for_letters};
use typed_ulid::{Encoding, Ulid};
use ulid_core::__command::{Digits, SEPARATORS, read_any_id};

type Id = (Option<String>, Ulid);

const ALL: [Digits; 7] = [
    Digits::In(Encoding::Base32),
    Digits::In(Encoding::Base32Lower),
    Digits::In(Encoding::Base62),
    Digits::In(Encoding::Base64Url),
    Digits::In(Encoding::Hex),
    Digits::In(Encoding::Uuid),
    Digits::Decimal,
];

fn suffix(ulid: Ulid, digits: Digits) -> String {
    match digits {
        Digits::In(encoding) => ulid.encode(encoding).to_string(),
        Digits::Decimal => ulid.to_u128().to_string(),
    }
}

/// Whether the letters and digits that were typed spell the ID, and nothing else.
fn is_spelled(text: &str, (prefix, ulid): &Id, digits: Digits) -> bool {
    let typed = spelling(text);
    let Some(typed) = typed.strip_prefix(&spelling(prefix.as_deref().unwrap_or(""))) else {
        return false;
    };
    let (own, lower) = (spelling(&suffix(*ulid, digits)), typed.to_lowercase());
    let is_marked = |marks: &[&str], rest: &str| {
        rest.strip_suffix(&own)
            .is_some_and(|mark| marks.contains(&mark))
    };
    match digits {
        Digits::In(Encoding::Base62 | Encoding::Base64Url) => typed == own,
        Digits::In(Encoding::Hex) => is_marked(&["", "x", "0x"], &lower),
        Digits::In(Encoding::Uuid) => is_marked(
            &["", "urnuuid"],
            lower.strip_suffix("uuid").unwrap_or(&lower),
        ),
        Digits::In(_) => with_digits_for_letters(&lower) == own.to_lowercase(),
        Digits::Decimal => typed.trim_start_matches('0') == own.trim_start_matches('0'),
    }
}

/// What the command writes for `id` is read as `id` again, or asks for `--from` if it had none.
fn check_read_back(id: &Id) {
    for digits in ALL {
        for separator in SEPARATORS {
            let head = id.0.as_ref().map(|prefix| prefix.clone() + separator);
            let written = head.unwrap_or_default() + &suffix(id.1, digits);
            for from in [None, Some(digits)] {
                match read_any_id(&written, from).map_err(|error| error.to_string()) {
                    Ok(again) => assert_eq!(again, *id, "{written}"),
                    Err(error) if from.is_none() => {
                        assert!(error.contains("--from"), "{written}: {error}")
                    }
                    // A long prefix can itself be valid base64url.
                    Err(error) => assert!(
                        digits == ALL[3] && error.contains("two IDs"),
                        "{written}: {error}"
                    ),
                }
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for from in ALL.map(Some).into_iter().chain([None]) {
        match read_any_id(text, from) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(id) => {
                let is_read_as = |digits: Digits| from.is_none_or(|from| from == digits);
                assert!(
                    ALL.into_iter()
                        .any(|it| is_read_as(it) && is_spelled(text, &id, it))
                );
                check_read_back(&id);
            }
        }
    }
});
