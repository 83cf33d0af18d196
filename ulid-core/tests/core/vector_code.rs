//! The `const` parser uses tables, while `FromStr` and `encode` use AVX2 where they can.

use typed_ulid::{Encoding, Ulid};
use ulid_core::__private::encode_with_tables;

use crate::samples;

/// Without vector code, a test would compare the tables with themselves.
fn require_avx2() {
    #[cfg(target_arch = "x86_64")]
    assert!(
        is_x86_feature_detected!("avx2"),
        "this processor has no AVX2; pass `--skip both_paths`"
    );
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs AVX2")]
fn both_paths_agree_on_a_million_values() {
    require_avx2();
    for ulid in samples(1_000_000) {
        let (upper, lower) = (
            ulid.encode(Encoding::Base32),
            ulid.encode(Encoding::Base32Lower),
        );
        assert_eq!(upper, encode_with_tables(ulid));
        assert_eq!(
            [Ulid::parse(&upper), upper.parse(), lower.parse()],
            [Ok(ulid); 3]
        );
    }
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "needs AVX2")]
fn both_paths_agree_on_every_change_of_a_character() {
    require_avx2();
    let text = "01EWW6K6EXQDX5JV0E9CAHPXG5";
    // Between them, these hold every byte that UTF-8 has.
    let characters = ('\0'..'\u{800}').chain(('\u{800}'..=char::MAX).step_by(0x1000));
    for character in characters {
        for start in 0..=text.len() - character.len_utf8() {
            // On the heap and of the exact length, so that valgrind sees a read past the end.
            let changed = format!(
                "{}{character}{}",
                &text[..start],
                &text[start + character.len_utf8()..]
            )
            .into_boxed_str();
            assert_eq!(changed.parse(), Ulid::parse(&changed), "{changed:?}");
        }
    }
}

#[test]
fn two_foreign_characters_do_not_cancel_out() {
    for second in 0..26 {
        for first in 0..second {
            let mut text = *b"01EWW6K6EXQDX5JV0E9CAHPXG5";
            (text[first], text[second]) = (b'!', b'!');
            let text = str::from_utf8(&text).unwrap();
            for result in [Ulid::parse(text), text.parse()] {
                assert_eq!(result.unwrap_err().position(), Some(first), "{text}");
            }
        }
    }
}
