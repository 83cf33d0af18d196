use std::collections::HashSet;

use typed_ulid::ParseErrorKind::{Character, Length, Prefix};
use typed_ulid::{IdEnum, ParseError, TypedId, Ulid};

use crate::{KeyId, OrderId, X, samples};

macro_rules! subjects {
    ($($name:ident($($options:tt)*))*) => {
        $(
            #[derive(TypedId)]
            #[typed_id($($options)*)]
            struct $name(Ulid);
        )*

        #[derive(IdEnum)]
        enum Subject {
            $($name($name),)*
        }

        fn every_variant(ulid: Ulid) -> Vec<Subject> {
            vec![$($name(ulid).into()),*]
        }

        /// What each variant's own `FromStr` makes of the text.
        fn by_variants(text: &str) -> Vec<Result<Subject, ParseError>> {
            vec![$(text.parse::<$name>().map(Subject::from)),*]
        }
    };
}

// A base62 suffix after `line_abc_` is as long as a Crockford one after `line_`.
subjects! {
    Line(prefix = "line", also_reads(prefix = "l"))
    LineItem(prefix = "line_item", also_reads(prefix = "item", format = "lower"), format = "lower")
    LineZero(prefix = "line_0", format = "uuid")
    LineAbc(prefix = "line_abc", format = "base62")
    LineLong(prefix = "line_0_abcdefghi", format = "upper")
    User(prefix = "user", format = "typeid")
}

#[derive(IdEnum)]
#[typed_id(name = "Target")]
enum Pair {
    Order(OrderId),
    Key(KeyId),
}

#[test]
fn it_accepts_a_text_exactly_when_one_variant_does() {
    let mut rng = fastrand::Rng::with_seed(14);
    let prefixes = [
        "line",
        "l",
        "line_item",
        "item",
        "line_0",
        "line_abc",
        "line_0_abcdefghi",
        "user",
        "lin",
        "Line",
        "",
    ];
    let mut accepted = 0;
    for id in samples(300).flat_map(every_variant) {
        let text = id.to_string();
        assert_eq!(text.parse(), Ok(id));
        for prefix in prefixes {
            let mut changed = format!("{prefix}{}", &text[id.prefix().len()..]);
            let mut replacement = "";
            if rng.bool() {
                let at = rng.usize(..changed.len());
                replacement = rng.choice(["", "_", "0", "Z", "-", "é", "00"]).unwrap();
                changed.replace_range(at..=at, replacement);
            }
            let (result, own) = (changed.parse::<Subject>(), by_variants(&changed));
            assert_eq!(
                Vec::from_iter(result),
                Vec::from_iter(own.iter().flatten().copied()),
                "{changed}"
            );
            // Once a prefix matches, the error is that type's own.
            let has_known_prefix = changed
                .rsplit_once('_')
                .is_some_and(|(found, _)| prefixes[..8].contains(&found));
            // A `_` among the digits ends no prefix, and gets an error for a character.
            if has_known_prefix || replacement != "_" || result.unwrap_err().kind() != Character {
                assert_eq!(own.contains(&result), has_known_prefix, "{changed}");
            }
            accepted += usize::from(result.is_ok());
        }
    }
    assert!(accepted > 3000, "{accepted}");
}

#[test]
fn its_order_is_that_of_its_text() {
    let mut ids: Vec<Subject> = samples(30).flat_map(every_variant).collect();
    let mut texts: Vec<String> = ids.iter().copied().map(String::from).collect();
    ids.sort();
    texts.sort();
    assert_eq!(Vec::from_iter(ids.iter().map(Subject::to_string)), texts);
    assert_eq!(
        HashSet::<&Subject>::from_iter(&ids).len(),
        HashSet::<&String>::from_iter(&texts).len()
    );
    assert_ne!(Subject::from(Line(X)), Subject::from(User(X)));
}

#[test]
fn the_trait_gives_the_parts_and_joins_them() {
    assert_eq!(Pair::PREFIXES, ["ord", "key"]);
    for id in every_variant(X) {
        assert_eq!(
            Subject::from_prefix_and_ulid(id.prefix(), id.to_ulid()),
            Ok(id)
        );
        assert_eq!(
            [id.to_text().as_str(), &format!("{id:?}")],
            [id.to_string().as_str(); 2]
        );
        assert_eq!(
            [Subject::try_from(&*id.to_text()), id.to_string().try_into()],
            [Ok(id); 2]
        );
    }
    let too_long = "a".repeat(300);
    for (prefix, kind) in [
        ("item", Prefix),
        ("line_", Prefix),
        ("LINE", Prefix),
        ("", Prefix),
        ("line ", Character),
        (&too_long, Length),
    ] {
        assert_eq!(
            Subject::from_prefix_and_ulid(prefix, X).unwrap_err().kind(),
            kind,
            "{prefix}"
        );
    }
}

#[test]
fn the_lenient_parser_needs_a_prefix_too() {
    assert_eq!(
        Subject::parse_lenient(" “ITEM_o1eww-6k6ex-qdx5j-v0e9c-ahpxg5” "),
        Ok(LineItem(X).into())
    );
    for (text, message) in [
        (
            " 01EWW6K6EXQDX5JV0E9CAHPXG5",
            "invalid Target: expected prefix `ord_` or `key_`, found none",
        ),
        (
            "01773869-99dd-bb7a-596c-0e4b151b7605",
            "invalid Target: expected prefix `ord_` or `key_`, found a UUID",
        ),
        (
            " inv_0",
            "invalid Target: expected prefix `ord_` or `key_`, found `inv_`",
        ),
        (
            "_0",
            "invalid Target: expected prefix `ord_` or `key_`, found `_`",
        ),
        (" ", "invalid Target: the text is empty"),
        (
            "KEY_0",
            "invalid KeyId: expected 22 characters after the prefix, found 1",
        ),
    ] {
        assert_eq!(Pair::parse_lenient(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_long_list_of_prefixes_is_cut_short() {
    #[derive(IdEnum)]
    enum Many {
        A(Line),
        B(LineItem),
        C(LineLong),
        D(LineAbc),
        E(LineZero),
        F(User),
    }

    assert_eq!(
        "inv_0".parse::<Many>().unwrap_err().to_string(),
        "invalid Many: expected prefix `line_`, `line_item_`, `line_0_abcdefghi_`, `line_abc_` or one of 2 more, found `inv_`"
    );
    assert!(size_of::<ParseError>() <= 48);
}

/// The slow path would give the same results, so only this notices if the fast one is lost.
#[test]
fn every_variants_own_text_takes_the_fast_path() {
    use ulid_core::__private::{IdValue, Store};

    for id in every_variant(X) {
        let read = Subject::__TYPE.read_written(Store::Text, id.to_text().as_bytes());
        assert_eq!(read, Some(id.__to_raw()), "{id}");
    }
}
