//! The kinds of input that users of ID libraries report.

use typed_ulid::ParseErrorKind::{self, Character, Length, Overflow, Prefix};
use typed_ulid::{TypedId, Ulid};

use crate::{OrderId, X};

/// The input; the strict result, its position and words of its message; the lenient result.
type Case = (
    &'static str,
    Result<Ulid, ParseErrorKind>,
    Option<usize>,
    &'static [&'static str],
    Option<Ulid>,
);

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5", Ok(X), None, &[], Some(X)),
    ("ord_01eww6k6exqdx5jv0e9cahpxg5", Ok(X), None, &[], Some(X)),
    ("ord_7ZZZZZZZZZZZZZZZZZZZZZZZZZ", Ok(Ulid::MAX), None, &[], Some(Ulid::MAX)),
    ("ord_00000000000000000000000000", Ok(Ulid::NIL), None, &[], Some(Ulid::NIL)),
    ("ord_81EWW6K6EXQDX5JV0E9CAHPXG5", Err(Overflow), None, &[], None),
    ("ord_ZZZZZZZZZZZZZZZZZZZZZZZZZZ", Err(Overflow), None, &[], None),
    ("cus_01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Prefix), None, &["`ord_`", "`cus_`"], None),
    ("ord_item_01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Prefix), None, &["`ord_item_`"], None),
    ("01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Prefix), None, &["`ord_`", "found none"], Some(X)),
    ("ORD_01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Prefix), None, &[], Some(X)),
    ("01773869-99dd-bb7a-596c-0e4b151b7605", Err(Prefix), None, &["UUID"], Some(X)),
    ("", Err(Length), None, &["empty"], None),
    ("ord_", Err(Length), None, &["expected 26", "found 0"], None),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG", Err(Length), None, &["expected 26", "found 25"], None),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5A", Err(Length), None, &["expected 26", "found 27"], None),
    ("ord_O1EWW6K6EXQDX5JV0E9CAHPXG5", Err(Character), Some(4), &["`O`"], Some(X)),
    ("ord_0lEWW6K6EXQDX5JV0E9CAHPXG5", Err(Character), Some(5), &["`l`"], Some(X)),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXGU", Err(Character), Some(29), &["`U`"], None),
    ("ord_,,,,,,,,,,,,,,,,,,,,,,,,,,", Err(Character), Some(4), &["`,`"], None),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPX\u{e9}", Err(Character), Some(28), &["`\u{e9}`"], None),
    ("ord_\u{130}EWW6K6EXQDX5JV0E9CAHPXG5", Err(Character), Some(4), &["`\u{130}`"], None),
    ("ord\u{20ac}01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Prefix), None, &[], None),
    ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5\r\n", Err(Character), Some(30), &["`\\r`"], Some(X)),
    (" ord_01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Character), Some(0), &[], Some(X)),
    ("\u{feff}ord_01EWW6K6EXQDX5JV0E9CAHPXG5", Err(Character), Some(0), &[], Some(X)),
    ("\"ord_01EWW6K6EXQDX5JV0E9CAHPXG5\"", Err(Character), Some(0), &[], Some(X)),
    ("ord_01EWW-6K6EX-QDX5J-V0E9C-AHPXG5", Err(Character), Some(9), &["`-`"], Some(X)),
    ("01773869-99dd-bb7a-596c-0e4b15", Err(Prefix), None, &[], None),
    ("inv-01EWW6K6EXQDX5JV0E9CAHP", Err(Prefix), None, &[], None),
];

#[test]
fn both_strict_parsers_give_the_expected_result() {
    for (input, expected, position, words, _) in CASES {
        let result = OrderId::parse(input);
        assert_eq!(result, input.parse(), "{input:?}");
        assert_eq!(
            result.map(OrderId::to_ulid).map_err(|e| e.kind()),
            *expected,
            "{input:?}"
        );
        if let Err(error) = result {
            let message = error.to_string();
            assert_eq!(error.position(), *position, "{input:?}");
            let cause = message.strip_prefix("invalid OrderId: ").unwrap();
            assert!(words.iter().all(|word| cause.contains(word)), "{message}");
        }
    }
}

#[test]
fn the_lenient_parser_gives_the_expected_result() {
    for (input, .., expected) in CASES {
        assert_eq!(
            OrderId::parse_lenient(input).ok().map(OrderId::to_ulid),
            *expected,
            "{input:?}"
        );
    }
}

#[test]
fn hex_that_was_cut_short_is_not_taken_for_base32() {
    for text in [
        "0177386999ddbb7a596c0e4b15",
        "0x0177386999ddbb7a596c0e4b",
        "ORD_0177386999DDBB7A596C0E4B15",
    ] {
        let message = OrderId::parse_lenient(text).unwrap_err().to_string();
        assert!(message.contains("hex that was cut short"), "{message}");
    }
}
