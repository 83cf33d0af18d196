use typed_ulid::ParseErrorKind::{Character, Length, Prefix};
use typed_ulid::{ParseError, RangeError, TypedId, Ulid};

use crate::{BareId, KeyId, LineItemId, OrderId, UserId, X};

const SUFFIX: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

fn cause<T: TypedId>(text: &str) -> String {
    let message = T::parse(text).unwrap_err().to_string();
    message.split_once(": ").unwrap().1.to_owned()
}

#[test]
fn another_prefix_is_read_but_never_written() {
    for prefix in ["line_item", "item", "li2"] {
        let id: LineItemId = format!("{prefix}_{SUFFIX}").parse().unwrap();
        assert_eq!(id.to_string(), "line_item_01eww6k6exqdx5jv0e9cahpxg5");
    }
}

#[test]
fn a_prefix_matches_only_as_a_whole() {
    #[derive(TypedId)]
    #[typed_id(prefix = "line")]
    struct LineId(Ulid);

    let text = LineItemId::from_ulid(X).to_string();
    assert_eq!(
        cause::<LineId>(&text),
        "expected prefix `line_`, found `line_item_`"
    );
    for head in ["line_", "_", "line_item__", "line_itemX"] {
        let error = LineItemId::parse(&format!("{head}{SUFFIX}")).unwrap_err();
        assert_eq!(error.kind(), Prefix, "{head}");
    }
}

#[test]
fn a_type_without_a_prefix_takes_none() {
    assert_eq!(
        cause::<BareId>(&format!("ord_{SUFFIX}")),
        "expected no prefix, found `ord_`"
    );
    assert_eq!(
        cause::<BareId>(&format!("_{SUFFIX}")),
        "expected no prefix, found `_`"
    );
    assert_eq!(
        Ulid::parse(&format!("ord_{SUFFIX}")).unwrap_err().kind(),
        Prefix
    );
}

#[test]
fn messages_name_the_cause() {
    assert_eq!(
        cause::<OrderId>(SUFFIX),
        "expected prefix `ord_`, found none"
    );
    assert_eq!(
        cause::<OrderId>(UUID),
        "expected prefix `ord_`, found a UUID"
    );
    assert_eq!(
        cause::<BareId>(UUID),
        "unexpected character `-` at byte 8 (this is a UUID)"
    );
    assert_eq!(
        cause::<OrderId>(&format!("ord_{UUID}")),
        "unexpected character `-` at byte 12 (a UUID cannot follow this prefix)"
    );
    assert_eq!(
        cause::<OrderId>("ord_0123456789"),
        "expected 26 characters after the prefix, found 10"
    );
    assert_eq!(cause::<BareId>("01"), "expected 26 characters, found 2");
    assert_eq!(
        cause::<OrderId>("ord_0u"),
        "unexpected character `u` at byte 5 (the alphabet has no I, L, O or U)"
    );
    assert_eq!(
        cause::<OrderId>("ord_0!"),
        "unexpected character `!` at byte 5"
    );
    assert_eq!(
        cause::<OrderId>("a_b.c_0"),
        "unexpected character `.` at byte 3"
    );
    assert_eq!(
        cause::<KeyId>("key_7n42DGM5Tflk9n8mt7Fhc8"),
        "the value needs more than 128 bits"
    );
    assert_eq!(
        cause::<UserId>(&format!("user_{SUFFIX}")),
        "unexpected character `E` at byte 7 (a TypeID is in lower case)"
    );
    assert_eq!(
        cause::<UserId>("user_01EEw6k6exqdx5jv0e9cahpxg5"),
        cause::<UserId>("user_01E")
    );
    let debug = format!("{:?}", OrderId::parse("").unwrap_err());
    assert_eq!(
        debug,
        r#"ParseError { kind: Length, message: "invalid OrderId: the text is empty" }"#
    );
}

#[test]
fn input_over_256_bytes_is_refused_for_its_length() {
    assert_eq!(
        OrderId::parse(&format!("ord_{}", "!".repeat(252)))
            .unwrap_err()
            .kind(),
        Character
    );
    let long = format!("ord_{}", "!".repeat(253));
    assert_eq!(OrderId::parse(&long).unwrap_err().kind(), Length);
    assert_eq!(cause::<OrderId>(&long), "the text is longer than 256 bytes");
}

#[test]
fn a_wrong_prefix_is_named_only_if_it_is_too_short_to_hold_a_suffix() {
    let cause = |prefix: &str| cause::<OrderId>(&format!("{prefix}_{SUFFIX}"));
    let longest = "s".repeat(21);
    for prefix in [
        "cus",
        "payment_intent",
        "feedback",
        "k8s",
        "oauth2client",
        "ord_2fa",
        &longest,
    ] {
        assert_eq!(
            cause(prefix),
            format!("expected prefix `ord_`, found `{prefix}_`")
        );
    }
    assert_eq!(
        cause(&"s".repeat(22)),
        "expected prefix `ord_`, found one that is not shown, since it could hold an ID"
    );
    for prefix in ["ord_2024q1", "cus_2024q1", "feedface"] {
        assert_eq!(cause(prefix), cause(&"s".repeat(22)));
    }
    assert_eq!(cause("_ord"), "unexpected character `_` at byte 0");
}

#[test]
fn characters_that_could_disturb_a_log_are_escaped() {
    let escapes = [
        ('\0', "\\u{0}"),
        ('\t', "\\t"),
        ('\n', "\\n"),
        ('\u{1b}', "\\u{1b}"),
        ('\u{85}', "\\u{85}"),
        ('\u{2028}', "\\u{2028}"),
        ('\u{202e}', "\\u{202e}"),
        ('\u{1f600}', "\\u{1f600}"),
    ];
    for (character, shown) in escapes {
        assert_eq!(
            cause::<OrderId>(&format!("ord_{character}")),
            format!("unexpected character `{shown}` at byte 4")
        );
    }
}

#[test]
fn no_seeded_input_panics_or_splits_the_two_parsers() {
    let pieces = [
        "ord",
        "key",
        "user",
        "_",
        "-",
        " ",
        "é",
        "€",
        "\u{1f600}",
        "\n",
        "\"",
        "O",
        "8",
        "01EWW6K6EXQDX",
        "5jv0e9cahpxg5",
        "02lTWS4gy",
        UUID,
    ];
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..30_000 {
        let text: String = (0..rng.usize(..7))
            .map(|_| rng.choice(pieces).unwrap())
            .collect();
        assert_eq!(OrderId::parse(&text), text.parse());
        assert_eq!(KeyId::parse(&text), text.parse());
        assert_eq!(UserId::parse(&text), text.parse());
        assert_eq!(Ulid::parse(&text), text.parse());
        for error in [
            OrderId::parse(&text).err(),
            OrderId::parse_lenient(&text).err(),
        ]
        .into_iter()
        .flatten()
        {
            assert!(!error.to_string().contains(char::is_control), "{text:?}");
            assert!(
                error
                    .position()
                    .is_none_or(|at| at < text.len() && text.is_char_boundary(at))
            );
        }
    }
}

#[test]
fn errors_are_small_plain_values() {
    fn size<E: Copy + Eq + Send + Sync + std::error::Error + 'static>() -> usize {
        size_of::<E>()
    }
    assert!(size::<ParseError>() <= 64 && size::<RangeError>() <= 64);
}

#[test]
fn an_underscore_after_another_separator_makes_no_longer_prefix() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", separator = ":")]
    struct ColonId(Ulid);

    let cause = cause::<ColonId>(&format!("ord:ea_{SUFFIX}"));
    assert_eq!(cause, "unexpected character `_` at byte 6");
}
