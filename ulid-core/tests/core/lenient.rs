use typed_ulid::ParseErrorKind::{Character, Length, Overflow, Prefix};
use typed_ulid::{Encoding, TypedId, Ulid};

use crate::{BareId, KeyId, LineItemId, OrderId, UserId, X, samples};

fn read<T: TypedId>(text: &str) -> Option<Ulid> {
    T::parse_lenient(text).ok().map(T::to_ulid)
}

#[test]
fn typing_and_pasting_are_forgiven() {
    for text in [
        "\u{a0}“ord_01EWW6K6EXQDX5JV0E9CAHPXG5”\t",
        "`Ord_oIeww6k6exqdx5jvOe9cahpxg5`",
        "'OLEWW6K6EXQDX5JV0E9CAHPXG5'",
        "ord_01EW W6K6 EXQD X5JV 0E9C AHPX G5",
        "ord_01EWW6K6EX-QDX5-JV0E-9CAH-PXG5",
        "ord_01EW-W6K6-EXQD-X5JV-0E9C-AHPX-G5",
        "ord_01EWW6-K6EX-QDX5-JV0E-9CAH-PXG5",
        "ord_01EWW6K6-EXQDX5JV-0E9CAHPXG5",
        "ord_ 01EWW6K6EXQDX5JV0E9CAHPXG5",
        "ORD_01773869-99DD-BB7A-596C-0E4B151B7605",
    ] {
        assert_eq!(read::<OrderId>(text), Some(X), "{text}");
    }
    assert_eq!(
        read::<LineItemId>("ITEM_01EWW6K6EXQDX-5JV0E9CAHPXG5"),
        Some(X)
    );
    assert_eq!(read::<UserId>("USER_01EWW6K6EXQDX5JV0E9CAHPXG5"), Some(X));
    assert_eq!(Ulid::parse_lenient(" o1eww6k6exqdx5jv0e9cahpxg5\n"), Ok(X));
    assert_eq!(
        ulid_core::__command::trim_pasted("\u{feff} 'a b'\r\n"),
        "a b"
    );
}

#[test]
fn base62_keeps_its_case_and_its_look_alike_letters() {
    assert_eq!(read::<KeyId>(" KEY_02lTWS4gyBl s26RavQj9sr"), Some(X));
    let text = "0OoIiLl000000000000000";
    assert_eq!(
        read::<KeyId>(text),
        Ulid::decode(text, Encoding::Base62).ok()
    );
    assert_eq!(read::<KeyId>("key_01EWW6K6EXQDX5JV0E9CAHPXG5"), None);
}

#[test]
fn a_refusal_has_a_kind_and_a_position_in_the_input() {
    for (text, kind, position) in [
        (" \"\" ", Length, None),
        ("  cus_01EWW6K6EXQDX5JV0E9CAHPXG5", Prefix, None),
        ("_01EWW6K6EXQDX5JV0E9CAHPXG5", Prefix, None),
        ("  id: ord_01EWW6K6EXQDX5JV0E9CAHPXG5", Character, Some(4)),
        ("  ord_01U", Character, Some(8)),
        ("01EWW-6K6EX-QDX5J-V0E9C-AHPXG5", Character, Some(5)),
        (" ord_01773869-99dd-bb7a-596c-0e4b15", Character, Some(13)),
        ("ord_01773869 99dd bb7a  596c 0e4b15", Character, Some(12)),
        ("ord_81EWW6K6EXQDX5JV0E9CAHPXG5", Overflow, None),
        (
            "ord_01EWW6K6EXQDX5JV0E9CAHPXG501EWW6K6EXQDX5JV0E9CAHPXG5",
            Length,
            None,
        ),
        ("ord01EWW6K6EXQDX5JV0E9CAHP", Prefix, None),
    ] {
        let error = OrderId::parse_lenient(text).unwrap_err();
        assert_eq!((error.kind(), error.position()), (kind, position), "{text}");
    }
    let error = OrderId::parse_lenient("  cus_0").unwrap_err();
    assert!(error.to_string().ends_with("found `cus_`"));
    assert_eq!(read::<BareId>("_01EWW6K6EXQDX5JV0E9CAHPXG5"), None);
    assert_eq!(read::<BareId>("ord_01EWW6K6EXQDX5JV0E9CAHPXG5"), None);
}

#[test]
fn an_id_that_is_cut_short_never_parses() {
    #[derive(TypedId)]
    #[typed_id(prefix = "organizationmembershipinvitation")]
    struct InvitationId(Ulid);

    fn check<T: TypedId>() {
        for ulid in samples(150) {
            let text = T::from_ulid(ulid).to_text();
            for end in 0..text.len() {
                assert_eq!(read::<T>(&text[..end]), None, "{}", &text[..end]);
            }
        }
    }
    check::<OrderId>();
    check::<LineItemId>();
    check::<KeyId>();
    check::<UserId>();
    check::<InvitationId>();
}

#[test]
fn a_uuid_that_is_cut_at_either_end_never_parses() {
    for ulid in samples(50) {
        let uuid = ulid.encode(Encoding::Uuid);
        let spans = (0..14).flat_map(|start| (start..=36).map(move |end| start..end));
        for part in spans.map(|span| &uuid[span]).filter(|part| part.len() < 36) {
            assert_eq!(read::<OrderId>(part), None, "{part}");
            assert_eq!(read::<OrderId>(&format!("ord_{part}")), None, "{part}");
            assert_eq!(read::<KeyId>(&format!("key_{part}")), None, "{part}");
        }
    }
}

#[test]
fn an_id_that_is_cut_short_and_followed_by_words_never_gives_another() {
    fn check<T: TypedId>() {
        let mut rng = fastrand::Rng::with_seed(11);
        for ulid in samples(3000) {
            let (id, start) = (T::from_ulid(ulid).to_text(), T::PREFIX.len() + 1);
            let kept = rng.usize(start + 14..id.len());
            let mut text = id[..kept].to_owned();
            // Exactly the missing number of letters, since any other is refused by its length.
            for letter in 0..id.len() - kept {
                if letter == 0 {
                    text.push_str(rng.choice([" ", " - "]).unwrap());
                } else if rng.u8(..4) == 0 {
                    text.push_str(rng.choice([" ", "-", " - "]).unwrap());
                }
                text.push(rng.alphabetic());
            }
            assert_eq!(read::<T>(&text), None, "{text}");
        }
    }
    check::<OrderId>();
    check::<LineItemId>();
    check::<KeyId>();
    check::<UserId>();

    let error = OrderId::parse_lenient("ord_01EWW6K6EXQDX5JV0E9C failed").unwrap_err();
    assert_eq!((error.kind(), error.position()), (Character, Some(24)));
    assert!(error.to_string().contains("cut short"), "{error}");
    let error = OrderId::parse_lenient("ord_01EWW6K6EXQDX5JV0E9CAHPXG5 failed").unwrap_err();
    assert_eq!(error.kind(), Length);
}

#[test]
fn every_other_split_in_two_still_reads() {
    let ending_in_letters = "01EWW6K6EXQDXAJVBECCAHPXGZ";
    for (suffix, last_split) in [("01EWW6K6EXQDX5JV0E9CAHPXG5", 25), (ending_in_letters, 13)] {
        for at in 1..=last_split {
            let text = format!("ord_{} {} -", &suffix[..at], &suffix[at..]);
            assert_eq!(read::<OrderId>(&text), suffix.parse().ok(), "{text}");
        }
    }
}

#[test]
fn a_whole_id_reads_with_a_hyphen_anywhere() {
    let text = "ord_01EWW6K6EXQDX5JV0E9C-AHPXGA";
    assert_eq!(
        read::<OrderId>(text),
        "01EWW6K6EXQDX5JV0E9CAHPXGA".parse().ok()
    );
    for ulid in samples(300) {
        let suffix = ulid.encode(Encoding::Base32);
        // Two short groups could be the end of a UUID, but 26 characters never make two such.
        for at in 1..26 {
            let text = format!("ord_{}-{}", &suffix[..at], &suffix[at..]);
            assert_eq!(read::<OrderId>(&text), Some(ulid), "{text}");
        }
    }
    // With a space, this cannot be told from an ID that was cut short and a word.
    assert_eq!(read::<OrderId>(&text.replace('-', " ")), None);
}

#[test]
fn base62_whose_case_was_changed_with_its_prefix_is_refused() {
    for text in [
        "KEY_02LTWS4GYBLS26RAVQJ9SR",
        " Key_02ltws4gybls26ravqj9sr",
        "  kEy_02ltws4gybls26ravqj9sr",
    ] {
        let error = KeyId::parse_lenient(text).unwrap_err();
        assert_eq!(
            (error.kind(), error.position()),
            (Character, text.find(char::is_uppercase))
        );
        assert!(error.to_string().contains("case"), "{error}");
    }
    assert_eq!(read::<KeyId>("KEY_0000000000000000000000"), Some(Ulid::NIL));
    let as_written = "key_02LTWS4GYBLS26RAVQJ9SR";
    assert_eq!(
        KeyId::parse_lenient(as_written),
        Ok(as_written.parse().unwrap())
    );
}

#[test]
fn a_uuid_may_be_in_braces_or_a_urn() {
    let uuid = X.encode(Encoding::Uuid);
    for text in [
        format!("{{{uuid}}}"),
        format!(" urn:uuid:{uuid}"),
        format!("'URN:UUID:{uuid}'"),
    ] {
        let results = [
            read::<OrderId>(&text),
            read::<KeyId>(&text),
            Ulid::parse_lenient(&text).ok(),
        ];
        assert_eq!(results, [Some(X); 3], "{text}");
    }
    for (text, kind, position) in [
        (format!("{{{uuid}"), Character, Some(0)),
        (format!("urn:uuid:{}", &uuid[..35]), Length, None),
        (format!("{{{}x}}", &uuid[..35]), Character, Some(36)),
        (X.encode(Encoding::Hex).to_string(), Length, None),
    ] {
        let error = OrderId::parse_lenient(&text).unwrap_err();
        assert_eq!((error.kind(), error.position()), (kind, position), "{text}");
    }
}
