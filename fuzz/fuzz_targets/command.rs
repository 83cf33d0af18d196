#![no_main]

// The command is no library, so its reader is compiled in here.
#[path = "../../ulid-cli/src"]
mod command {
    pub(crate) mod bits;
    pub(crate) mod notation;
    pub(crate) mod reading;
    pub(crate) mod shape;
    pub(crate) mod split;
}

use clap::ValueEnum;
use command::notation::Notation;
use command::reading::{Id, read};
use command::{bits, notation, shape, split};
use specs::{spelling, with_digits_for_letters};
use ulid_core::__command::SEPARATORS;

/// Whether the letters and digits that were typed spell `id`, and nothing else.
fn is_spelled(text: &str, id: &Id, notation: Notation) -> bool {
    let typed = spelling(text);
    let Some(suffix) = typed.strip_prefix(&spelling(id.prefix.as_deref().unwrap_or(""))) else {
        return false;
    };
    let (own, lower) = (spelling(&notation.text(id.ulid)), suffix.to_lowercase());
    let is_marked = |marks: &[&str], rest: &str| {
        rest.strip_suffix(&own)
            .is_some_and(|mark| marks.contains(&mark))
    };
    match notation {
        Notation::Base32 | Notation::Base32Lower => {
            with_digits_for_letters(&lower) == own.to_lowercase()
        }
        Notation::Base62 | Notation::Base64url => suffix == own,
        Notation::Hex => is_marked(&["", "x", "0x"], &lower),
        Notation::Uuid => is_marked(
            &["", "urnuuid"],
            lower.strip_suffix("uuid").unwrap_or(&lower),
        ),
        Notation::Decimal => suffix.trim_start_matches('0') == own.trim_start_matches('0'),
    }
}

/// What the command writes for `id` is read as `id` again, or asks for `--from`.
fn check_read_back(id: &Id) {
    for &notation in Notation::value_variants() {
        for separator in SEPARATORS {
            let head = id.prefix.as_ref().map(|prefix| prefix.clone() + separator);
            let written = head.unwrap_or_default() + &notation.text(id.ulid);
            // A value from the year 9300 can spell a recent time in base62.
            let may_pass_for_base62 =
                notation == Notation::Base64url && id.ulid.to_bytes()[0] == 0xD3;
            for from in [None, Some(notation)] {
                match read(&written, from) {
                    Ok(_) if from.is_none() && may_pass_for_base62 => {}
                    Ok(again) => assert_eq!(
                        (&again.prefix, again.ulid),
                        (&id.prefix, id.ulid),
                        "{written}"
                    ),
                    Err(error) => {
                        assert!(error.to_string().contains("--from"), "{written}: {error}")
                    }
                }
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let all = Notation::value_variants();
    for from in all.iter().copied().map(Some).chain([None]) {
        match read(text, from) {
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
            Ok(id) => {
                let is_read_as = |notation: &Notation| from.is_none_or(|from| from == *notation);
                assert!(
                    all.iter()
                        .any(|it| is_read_as(it) && is_spelled(text, &id, *it))
                );
                check_read_back(&id);
            }
        }
    }
});
