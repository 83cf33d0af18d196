use typed_ulid::ParseErrorKind::{Character, Length, Prefix};
use typed_ulid::{TypedId, Ulid, id};
use uuid::Uuid;

use crate::{X, samples};

const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid")]
struct PlainId(Ulid);

#[derive(TypedId)]
#[typed_id(
    prefix = "ord",
    also_reads(prefix = "order", format = "uuid"),
    format = "uuid",
    name = "PurchaseId"
)]
struct PrefixedId(Ulid);

#[test]
fn a_plain_id_writes_what_uuid_writes() {
    for ulid in samples(1000) {
        assert_eq!(PlainId(ulid).to_string(), Uuid::from(ulid).to_string());
    }
}

#[test]
fn a_plain_id_reads_what_uuid_reads_after_any_change_of_a_character() {
    let uuid = Uuid::from(X);
    let spellings = [
        uuid.to_string(),
        uuid.simple().to_string(),
        uuid.braced().to_string(),
        uuid.urn().to_string(),
    ];
    for text in spellings
        .iter()
        .flat_map(|text| [text.clone(), text.to_uppercase()])
    {
        assert_eq!(text.parse(), Ok(PlainId(X)));
        for at in 0..=text.len() {
            let (head, tail) = text.split_at(at);
            let rest = tail.get(1..).unwrap_or_default();
            let characters = ('\0'..='\x7f').chain(['é', '\u{212a}', '\u{ff10}']);
            let changes = characters
                .flat_map(|new| [format!("{head}{new}{tail}"), format!("{head}{new}{rest}")]);
            for changed in
                changes.chain([format!("{head}{rest}"), head.to_owned(), tail.to_owned()])
            {
                let ours = changed.parse::<PlainId>();
                assert_eq!(
                    ours.ok().map(|id| id.0.into()),
                    changed.parse::<Uuid>().ok(),
                    "{changed:?}"
                );
                assert_eq!(PlainId::parse(&changed), ours, "{changed:?}");
                assert!(
                    ours.is_err() || PlainId::parse_lenient(&changed) == ours,
                    "{changed:?}"
                );
            }
        }
    }
}

#[test]
fn a_prefixed_id_takes_only_the_hyphenated_spelling() {
    const ID: PrefixedId = id!(PrefixedId, "order_01773869-99DD-BB7A-596C-0E4B151B7605");
    assert_eq!(ID.to_string(), format!("ord_{UUID}"));
    assert_eq!(
        id!(PlainId, "{01773869-99dd-bb7a-596c-0e4b151b7605}").0,
        ID.0
    );

    for text in [
        format!("ord_{{{UUID}}}"),
        format!("ORD_{UUID}"),
        UUID.to_owned(),
        format!("urn:uuid:{UUID}"),
    ] {
        assert!(text.parse::<PrefixedId>().is_err(), "{text}");
        assert_eq!(PrefixedId::parse_lenient(&text), Ok(ID));
    }
    for text in [
        format!("ord_{}", UUID.replace('-', "")),
        UUID.replace('-', ""),
        format!("ord_{X}"),
    ] {
        assert!(PrefixedId::parse_lenient(&text).is_err(), "{text}");
    }
}

#[test]
fn bad_text_has_a_kind_a_position_and_the_given_name() {
    let plain = |text: &str| text.parse::<PlainId>().unwrap_err();
    let prefixed = |text: &str| text.parse::<PrefixedId>().unwrap_err();
    for (error, kind, position, message) in [
        (
            plain("abc"),
            Length,
            None,
            "invalid PlainId: expected 36 characters, found 3",
        ),
        (
            plain("017738699"),
            Length,
            None,
            "invalid PlainId: expected 32 characters, found 9",
        ),
        (
            plain("01773869"),
            Length,
            None,
            "invalid PlainId: expected 36 characters, found 8",
        ),
        (
            plain("urn:uuid:0177x"),
            Character,
            Some(13),
            "invalid PlainId: unexpected character `x` at byte 13",
        ),
        (
            plain(&format!("ord_{UUID}")),
            Prefix,
            None,
            "invalid PlainId: expected no prefix, found `ord_`",
        ),
        (
            prefixed(&format!("ord_{{{UUID}}}")),
            Character,
            Some(4),
            "invalid PurchaseId: unexpected character `{` at byte 4 \
             (expected a UUID without braces or `urn:uuid:`)",
        ),
        (
            prefixed(UUID),
            Prefix,
            None,
            "invalid PurchaseId: expected prefix `ord_`, found a UUID",
        ),
        (
            prefixed("ord_0177386999ddbb7a596c0e4b151b7605"),
            Character,
            Some(12),
            "invalid PurchaseId: unexpected character `9` at byte 12 (expected a UUID with hyphens)",
        ),
    ] {
        assert_eq!(
            (error.kind(), error.position(), error.to_string().as_str()),
            (kind, position, message)
        );
    }
}

#[test]
fn the_uuid_format_and_the_hex_store_make_version_7() {
    #[derive(TypedId)]
    #[typed_id(prefix = "ord", store = "hex")]
    struct HexId(Ulid);

    for _ in 0..100 {
        let made = [
            PlainId::generate().0,
            PrefixedId::generate().0,
            HexId::generate().0,
        ];
        assert_eq!(made.map(|ulid| Uuid::from(ulid).get_version_num()), [7; 3]);
    }
}

#[test]
fn the_longest_prefix_fits_before_a_uuid() {
    #[derive(TypedId)]
    #[typed_id(
        prefix = "a23456789a123456789a123456789a123456789a123456789a123456789a123",
        format = "uuid"
    )]
    struct LongId(Ulid);

    let text = LongId(X).to_string();
    assert_eq!((text.len(), text.parse()), (100, Ok(LongId(X))));
}
