use fastrand::Rng;
use typed_ulid::ParseErrorKind::{Character, Length, Overflow, Prefix};
use typed_ulid::{Encoding, TypedId, Ulid};

use crate::{BareId, KeyId, LineItemId, OrderId, UserId, X, samples};

#[derive(TypedId)]
#[typed_id(prefix = "Req", separator = "-", format = "hex")]
struct HexId(Ulid);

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
        "ord_01EW-W6K6-EXQD-X5JV-0E9C-AHPX-G5",
        "ord_Oleww 6k6ex qdx5j vOe9c ahpxg5",
        "ord_01EWW6K6EXQDX5JV0E9CAHPXG5.",
        "ord_01EWW6K6EXQDX5JV0E9CAHPXG5\",",
        "(ord_01EWW6K6EXQDX5JV0E9CAHPXG5)",
        "**ord_01EWW6K6EXQDX5JV0E9CAHPXG5**",
        "\u{200e}ord_\u{200b}01EWW6K6EXQD\u{ad}X5JV0E9CAHPXG5",
        "ord\\_01EWW6K6EXQDX5JV0E9CAHPXG5",
        "01773869\u{2011}99dd\u{2011}bb7a\u{2011}596c\u{2011}0e4b151b7605",
        "ORD_01773869-99DD-BB7A-596C-0E4B151B7605",
    ] {
        assert_eq!(read::<OrderId>(text), Some(X), "{text}");
    }
    assert_eq!(
        read::<LineItemId>("ITEM_01EWW6K6EXQDX5JV0E9CAHPXG5"),
        Some(X)
    );
    assert_eq!(read::<UserId>("USER_01EWW6K6EXQDX5JV0E9CAHPXG5"), Some(X));
    assert_eq!(Ulid::parse_lenient(" o1eww6k6exqdx5jv0e9cahpxg5\n"), Ok(X));
}

#[test]
fn base62_keeps_its_case_and_its_look_alike_letters() {
    assert_eq!(read::<KeyId>(" KEY_02lTWS4gyBls26RavQj9sr"), Some(X));
    assert_eq!(read::<KeyId>("key_02ltws 4gybls 26ravq j9sr"), None);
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
        (" ord_01773869-99dd-bb7a-596c-0e4b15", Length, None),
        ("ord_01773869 99dd bb7a  596c 0e4b15", Character, Some(12)),
        ("ord_01EWW6K6EXQDX5JV0E9C got 404", Character, Some(24)),
        ("ord_01EWW6K6EXQDX5JV0E9CAH-copy", Character, Some(26)),
        ("ord_ is not a valid order identifier", Character, Some(4)),
        ("ord_administratorsorganization", Character, Some(4)),
        ("organizationadministrators", Character, Some(0)),
        ("ord_0177 3869 99dd bb7a 596c 0e4b 15", Character, Some(8)),
        ("ord_01EWW6K-6EXQDX5-JV0E9CA-HPXG5", Character, Some(11)),
        ("ord_01EWW6K 6EXQDX5 JV0E9CA HPXG5", Character, Some(11)),
        (
            "ord_0 1 E W W 6 K 6 E X Q D X 5 J V 0 E 9 C A H P X G 5",
            Character,
            Some(5),
        ),
        ("ord_01EWW-6K6EX QDX5J-V0E9C-AHPXG5", Character, Some(15)),
        ("ord_01EW W6K6 EXQD X5JV 0E9C AHPXG5", Character, Some(33)),
        ("ord_01EW W6K6 EXQD X5JV 0E9C gets 42", Character, Some(29)),
        ("ord_01EWW.6K6EX-QDX5J-V0E9C-AHPXG5", Character, Some(9)),
        ("ord_01EWW-6K6EU-QDX5J-V0E9C-AHPXG5", Character, Some(14)),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5...", Character, Some(30)),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5…", Character, Some(30)),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5-", Character, Some(30)),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPXG5_", Character, Some(30)),
        ("(ord_01EWW6K6EXQDX5JV0E9CAHPXG5]", Character, Some(0)),
        ("“ord\\_01\u{200b}U”", Character, Some(13)),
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
fn a_refusal_blames_nothing_that_is_forgiven() {
    for (text, cause) in [
        (
            "ord-01EWW6K6EXQDX5JV0E9CAHPXG5",
            "`-` at byte 3 (this is not the prefix's separator)",
        ),
        (
            "ORD 01EWW6K6EXQDX5JV0E9CAHPXG5",
            "` ` at byte 3 (this is not the prefix's separator)",
        ),
        (
            "john@example.com",
            "`j` at byte 0 (text without a digit is no ID)",
        ),
        ("id", "`i` at byte 0 (text without a digit is no ID)"),
        (
            "ord_01EWW6K6EXQDX5JV0E9CAHPXG5/items",
            "`/` at byte 30 (expected an ID with no other text around it)",
        ),
        ("ord_01EWW6K6EXQDX5JV0E9CAHPX/5", "`/` at byte 28"),
    ] {
        let message = OrderId::parse_lenient(text).unwrap_err().to_string();
        assert!(message.ends_with(cause), "{message}");
    }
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
    check::<HexId>();
    check::<InvitationId>();
}

#[test]
fn a_uuid_that_is_cut_at_either_end_never_parses() {
    for ulid in samples(50).step_by(4) {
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
fn an_id_that_is_cut_anywhere_is_refused_whatever_follows() {
    fn check<T: TypedId>() {
        let mut rng = Rng::with_seed(11);
        for ulid in samples(100) {
            let id = T::from_ulid(ulid).to_text();
            for kept in T::PREFIX.len() + 1..id.len() {
                let fill = rng.choice([Rng::lowercase, Rng::uppercase, |rng: &mut Rng| {
                    rng.digit(10)
                }]);
                let (fill, gap) = (fill.unwrap(), rng.choice([" ", "-", " - "]).unwrap());
                // Exactly as many as are missing, so that the length alone refuses nothing.
                let mut words = gap.to_owned();
                for _ in kept..id.len() {
                    words.push(fill(&mut rng));
                    if rng.u8(..5) == 0 {
                        words.push_str(gap);
                    }
                }
                for end in [words.trim_end_matches(gap), "...", "…"] {
                    let text = format!("{}{end}", &id[..kept]);
                    assert_eq!(read::<T>(&text), None, "{text}");
                }
            }
        }
    }
    check::<OrderId>();
    check::<LineItemId>();
    check::<KeyId>();
    check::<UserId>();
    check::<HexId>();
}

#[test]
fn a_whole_id_is_read_in_any_wrapping_and_grouping() {
    fn check<T: TypedId>() {
        let mut rng = Rng::with_seed(12);
        let pairs = [
            "()",
            "[]",
            "{}",
            "<>",
            "**",
            "\"\"",
            "``",
            "«»",
            " \t",
            "\u{200e}\u{200b}",
        ];
        for _ in 0..3000 {
            let ulid = Ulid::from_u128(rng.u128(..));
            let id = T::from_ulid(ulid).to_text();
            let (head, suffix) = id.split_at(T::PREFIX.len() + 1);
            let mut groups: Vec<Vec<u8>> = suffix
                .as_bytes()
                .chunks(rng.usize(2..=6))
                .map(Vec::from)
                .collect();
            if let Some(lone) = groups.pop_if(|last| last.len() == 1 && rng.bool()) {
                groups.last_mut().unwrap().extend(lone);
            }
            let gap = rng.choice(["", " ", "-", "\u{2010}"]).unwrap();
            let mut text = head.to_owned() + str::from_utf8(&groups.join(gap.as_bytes())).unwrap();
            let marked = rng.u8(..4);
            for layer in 0..rng.u8(..4) {
                let mut pair = rng.choice(pairs).unwrap().chars();
                text.insert(0, pair.next().unwrap());
                text.extend(pair);
                if layer == marked {
                    text.push(rng.choice(['.', ',', ';', ':', '!', '?']).unwrap());
                }
            }
            assert_eq!(read::<T>(&text), Some(ulid), "{text}");
        }
    }
    check::<OrderId>();
    check::<LineItemId>();
    check::<HexId>();
}

#[test]
fn a_mistyped_character_of_a_uuid_is_the_one_blamed() {
    let uuid = X.encode(Encoding::Uuid);
    for (at, wrong) in (0..36).flat_map(|at| ['g', 'O', 'а'].map(|wrong| (at, wrong))) {
        for head in ["", "ord_", " \u{200b}"] {
            let text = format!("{head}{}{wrong}{}", &uuid[..at], &uuid[at + 1..]);
            let error = OrderId::parse_lenient(&text).unwrap_err();
            assert_eq!(error.position(), Some(head.len() + at), "{text}");
        }
    }
}

#[test]
fn a_character_that_is_not_ascii_is_named_by_its_code_point() {
    let text = "ord_01EWW6K6EXQDX5JV0E9CАHPXG5";
    let message = "invalid OrderId: unexpected character `А` (U+0410) at byte 24";
    assert_eq!(OrderId::parse(text).unwrap_err().to_string(), message);
    assert_eq!(
        OrderId::parse_lenient(text).unwrap_err().to_string(),
        message
    );
    let hyphen = OrderId::parse_lenient("ord_01EWW6K6\u{2011}E").unwrap_err();
    assert!(
        hyphen.to_string().contains("(U+2011) at byte 12"),
        "{hyphen}"
    );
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

#[test]
fn the_one_cell_of_a_table_row_is_read() {
    let id = OrderId::from_ulid(X);
    assert_eq!(OrderId::parse_lenient(&format!("| `{id}` |")), Ok(id));
    assert!(OrderId::parse_lenient(&format!("| {id} | paid |")).is_err());
}
