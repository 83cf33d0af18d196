//! What every derived type gets.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use typed_ulid::{As, Encoding, TypedId, Ulid, assert_distinct_prefixes, form, id};

use crate::{BareId, KeyId, LineItemId, OrderId, UserId, X, X_MS};

const TEXT: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const ORDER: OrderId = id!(OrderId, "ord_01EWW6K6EXQDX5JV0E9CAHPXG5");

assert_distinct_prefixes!(OrderId, LineItemId, KeyId, UserId, BareId,);

#[test]
fn each_format_writes_its_text() {
    assert_eq!(ORDER.to_string(), TEXT);
    assert_eq!(
        LineItemId::from_ulid(X).to_string(),
        "line_item_01eww6k6exqdx5jv0e9cahpxg5"
    );
    assert_eq!(
        KeyId::from_ulid(X).to_string(),
        "key_02lTWS4gyBls26RavQj9sr"
    );
    assert_eq!(
        UserId::from_ulid(X).to_string(),
        "user_01eww6k6exqdx5jv0e9cahpxg5"
    );
    assert_eq!(BareId::from_ulid(X).to_string(), &TEXT[4..]);
}

#[test]
fn the_longest_prefix_round_trips() {
    #[derive(TypedId)]
    #[typed_id(prefix = "abcdefghijklmnopqrstuvwxyz_abcdefghijklmnopqrstuvwxyz_012345678")]
    struct LongId(Ulid);

    let text = LongId::from_ulid(X).to_string();
    assert_eq!(text.len(), 63 + 1 + 26);
    assert_eq!(text.parse(), Ok(LongId::from_ulid(X)));
}

#[test]
fn conversions_agree() {
    assert_eq!(String::from(ORDER), TEXT);
    assert_eq!(ORDER.to_text(), TEXT);
    assert_eq!(OrderId::try_from(TEXT), Ok(ORDER));
    assert_eq!(OrderId::try_from(TEXT.to_owned()), Ok(ORDER));
    assert_eq!(Ulid::from(ORDER), X);
    assert_eq!(OrderId::from(As::<_, form::Bare>::from(ORDER)), ORDER);
    assert_eq!(
        (size_of::<OrderId>(), OrderId::PREFIX, BareId::PREFIX),
        (16, "ord", "")
    );
}

#[test]
fn the_trait_agrees_with_the_inherent_items() {
    fn through_trait<T: TypedId>() -> (&'static str, Ulid, u64, bool) {
        let id = T::parse(TEXT).unwrap();
        (
            T::PREFIX,
            id.to_ulid(),
            id.to_ulid().unix_ms(),
            id.checked_timestamp() == Some(X.timestamp()),
        )
    }
    const MS: u64 = ORDER.unix_ms();
    assert_eq!(through_trait::<OrderId>(), ("ord", X, X_MS, true));
    assert_eq!((MS, ORDER.timestamp()), (X_MS, X.timestamp()));
}

#[test]
fn formatting_pads_but_never_cuts() {
    assert_eq!(
        format!("{ORDER:?}|{ORDER:.2?}|{ORDER:.2}|{ORDER:5}"),
        [TEXT; 4].join("|")
    );
    assert_eq!(format!("{ORDER:33}|"), format!("{TEXT}   |"));
    assert_eq!(format!("{ORDER:>33.2}"), format!("   {TEXT}"));
    assert_eq!(format!("{ORDER:é^35?}"), format!("éé{TEXT}ééé"));
    assert_eq!(format!("{X:.2?}|{X:>27}"), format!("{0}| {0}", &TEXT[4..]));
}

#[test]
fn id_text_acts_as_a_string() {
    let (text, other) = (ORDER.to_text(), X.encode(Encoding::Hex));
    assert_eq!(
        (text.as_ref(), format!("{text:?}")),
        (TEXT, format!("{TEXT:?}"))
    );
    assert!(text == ORDER.to_text() && text == *TEXT);
    assert!(text != other && other != *TEXT && other != TEXT);
}

#[test]
fn ids_compare_and_hash_by_value() {
    let [low, high] = [Ulid::NIL, Ulid::MAX].map(OrderId::from_ulid);
    assert!(low < ORDER && ORDER < high && low != high);
    assert_eq!(HashSet::from([low, ORDER, high, ORDER]).len(), 3);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(ORDER), hasher.hash_one(ORDER.to_ulid()));
}

#[test]
fn a_plain_ulid_has_the_same_conversions_and_is_a_pattern() {
    let text = &TEXT[4..];
    assert!(matches!(id!(Ulid, "01EWW6K6EXQDX5JV0E9CAHPXG5"), X));
    assert_eq!(
        (Ulid::try_from(text), Ulid::try_from(text.to_owned())),
        (Ok(X), Ok(X))
    );
    assert_eq!(String::from(X), text);
    assert_eq!(
        (X.as_bytes(), Ulid::from_bytes(X.to_bytes())),
        (&X.to_u128().to_be_bytes(), X)
    );
}

#[test]
fn the_derive_works_inside_macro_rules_and_with_a_type_alias() {
    type Result<T> = std::result::Result<T, typed_ulid::ParseError>;
    type Key = Ulid;
    macro_rules! declare {
        ($name:ident($field:ty), $prefix:literal, $($key:meta),*) => {
            #[derive(TypedId)]
            #[typed_id(prefix = $prefix, $($key),*)]
            struct $name($field);
        };
    }
    declare!(InvoiceId(Key), "inv", format = "lower", store = "bare");

    let parsed: Result<InvoiceId> = "inv_01EWW6K6EXQDX5JV0E9CAHPXG5".parse();
    assert_eq!(
        parsed.unwrap().to_string(),
        "inv_01eww6k6exqdx5jv0e9cahpxg5"
    );
}

/// The message of a check that generated code runs at compile time.
fn refusal(check: impl FnOnce() + std::panic::UnwindSafe) -> Option<String> {
    let panic = std::panic::catch_unwind(check).err()?;
    Some(*panic.downcast::<String>().unwrap())
}

#[test]
fn a_variant_that_cannot_be_told_apart_is_refused() {
    use ulid_core::__private::{
        DerivedId, IdSpec, PrefixIndex, check_variant, refuse_base62_in_citext,
    };

    const TYPES: &[&IdSpec] = &[crate::KeyId::__SPEC, BareId::__SPEC];
    const INDEX: PrefixIndex = PrefixIndex {
        types: TYPES,
        slots: &PrefixIndex::slots::<4>(TYPES),
    };
    assert!(
        refusal(|| check_variant::<BareId>(&INDEX, 1))
            .unwrap()
            .starts_with("`BareId` has `no_prefix`")
    );
    assert!(
        refusal(|| refuse_base62_in_citext(&INDEX, 0))
            .unwrap()
            .starts_with("`KeyId` is in base62")
    );
}

#[test]
fn a_shared_prefix_is_found_also_in_also_reads() {
    use ulid_core::__private::{DerivedId, IdSpec, PrefixIndex, refuse_shared_prefix};

    #[derive(TypedId)]
    #[typed_id(
        prefix = "part",
        also_reads(prefix = "old"),
        also_reads(prefix = "li2")
    )]
    struct PartId(Ulid);

    const TYPES: &[&IdSpec] = &[
        BareId::__SPEC,
        LineItemId::__SPEC,
        PartId::__SPEC,
        BareId::__SPEC,
    ];
    const COUNT: usize = PrefixIndex::slot_count(TYPES);
    const INDEX: PrefixIndex = PrefixIndex {
        types: TYPES,
        slots: &PrefixIndex::slots::<COUNT>(TYPES),
    };
    let clash = |position| refusal(|| refuse_shared_prefix(&INDEX, position));
    assert_eq!([clash(0), clash(1)], [None, None]);
    assert!(
        clash(2)
            .unwrap()
            .starts_with("`PartId` and `LineItemId` both accept the prefix `li2`")
    );
    assert!(clash(3).unwrap().contains("both have `no_prefix`"));
}

#[test]
fn the_prefix_grammar_names_the_broken_rule() {
    use ulid_core::__private::{Format, check_prefix};

    for good in ["a", "a1", "Ab", "a__b", &"a".repeat(63)] {
        assert_eq!(check_prefix(good, Format::Upper), Ok(()), "{good}");
    }
    assert_eq!(check_prefix("a_b", Format::TypeId), Ok(()));
    let bad = [
        ("", "empty"),
        ("Ab", "'A'"),
        ("_a", "starts"),
        ("1a", "starts"),
        ("a_", "end"),
        (&"a".repeat(64), "63"),
        ("a1", "digit"),
    ];
    for (prefix, rule) in bad {
        let message = check_prefix(prefix, Format::TypeId)
            .unwrap_err()
            .to_string();
        assert!(message.contains(rule), "{prefix}: {message}");
    }
}
