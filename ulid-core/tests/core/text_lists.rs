//! Seeded lists of texts, against a reader that follows the manual word for word.

use fastrand::Rng;
use typed_ulid::{Encoding, Ulid};
use ulid_core::__private::{Format, IdSpec, TextSpec, TypeSpec, parse_const};

/// These start alike, look like the start of a suffix, or look like a URN.
const PREFIXES: [&str; 10] = [
    "ord",
    "Ord",
    "ord_line",
    "o",
    "o_0",
    "abcdef12",
    "x_abcdef12",
    "urn",
    "a",
    "D0",
];

fn any_text(rng: &mut Rng) -> TextSpec {
    let (prefix, separator) = (
        rng.choice(PREFIXES).unwrap(),
        rng.choice(["_", "_", "-", ":"]).unwrap(),
    );
    let head = if rng.u8(..4) == 0 {
        String::new()
    } else {
        format!("{prefix}{separator}")
    };
    TextSpec {
        head: head.leak(),
        format: rng.choice(Format::ALL).unwrap(),
    }
}

fn any_type(rng: &mut Rng) -> &'static IdSpec {
    let texts: Vec<TextSpec> = (0..rng.usize(1..=4)).map(|_| any_text(rng)).collect();
    Box::leak(Box::new(IdSpec {
        texts: texts.leak(),
        ..*IdSpec::ULID
    }))
}

fn write(text: &TextSpec, ulid: Ulid) -> String {
    format!("{}{}", text.head, ulid.encode(text.format.encoding()))
}

fn by_the_manual(text: &TextSpec, input: &str) -> Option<Ulid> {
    let suffix = input.strip_prefix(text.head)?;
    match text.format {
        Format::Uuid if text.head.is_empty() => uuid::Uuid::try_parse(input).ok().map(Ulid::from),
        Format::TypeId if suffix.contains(char::is_uppercase) => None,
        format => Ulid::decode(suffix, format.encoding()).ok(),
    }
}

fn mutate(rng: &mut Rng, text: &str) -> String {
    let (before, after) = text.split_at(rng.usize(..text.len()));
    let other = rng
        .choice("_-:0aZuU {}é".chars().collect::<Vec<_>>())
        .unwrap();
    match rng.u8(..10) {
        0 => text.to_uppercase(),
        1 => text.to_lowercase(),
        2 => format!("{{{text}}}"),
        3 => format!("urn:uuid:{text}"),
        4 => before.to_owned(),
        5 => after.to_owned(),
        6 => format!("{before}{other}{after}"),
        7 => format!("{before}{other}{}", &after[1..]),
        _ => text.to_owned(),
    }
}

#[test]
fn a_type_reads_what_any_of_its_texts_reads_and_all_agree() {
    let mut rng = Rng::with_seed(25);
    let mut accepted = 0;
    for _ in 0..1500 {
        let spec = any_type(&mut rng);
        for _ in 0..40 {
            let own = *rng.choice(spec.texts).unwrap();
            let text = if rng.u8(..4) == 0 {
                any_text(&mut rng)
            } else {
                own
            };
            let written = write(&text, Ulid::from_u128(rng.u128(..)));
            let input = mutate(&mut rng, &written);
            let mut meanings: Vec<Ulid> = spec
                .texts
                .iter()
                .filter_map(|text| by_the_manual(text, &input))
                .collect();
            meanings.dedup();
            let read = TypeSpec::Id(spec).parse(&input).map(|id| id.ulid);
            assert_eq!(Vec::from_iter(read), meanings, "{input} {spec:?}");
            assert_eq!(parse_const(spec, &input), read, "{input} {spec:?}");
            match read {
                Ok(ulid) => {
                    let lenient = TypeSpec::Id(spec).parse_lenient(&format!(" {input}\r\n"));
                    assert_eq!(lenient.map(|id| id.ulid), Ok(ulid), "{input} {spec:?}");
                    accepted += 1;
                }
                Err(error) => assert!(
                    error
                        .position()
                        .is_none_or(|at| input.is_char_boundary(at) && at < input.len())
                ),
            }
        }
    }
    assert!((15_000..45_000).contains(&accepted), "{accepted}");
}

#[test]
fn the_lenient_parser_never_takes_a_whole_id_for_another() {
    let mut rng = Rng::with_seed(26);
    let mut accepted = 0;
    for _ in 0..1500 {
        let spec = any_type(&mut rng);
        for _ in 0..20 {
            let (text, ulid) = (any_text(&mut rng), Ulid::from_u128(rng.u128(..)));
            let mut input = write(&text, ulid);
            if text.format.encoding() != Encoding::Base62 && rng.bool() {
                input.make_ascii_uppercase();
            }
            if let Ok(id) = TypeSpec::Id(spec).parse_lenient(&input) {
                assert_eq!(id.ulid, ulid, "{input} {spec:?}");
                let has_head = |own: &TextSpec| own.head.eq_ignore_ascii_case(text.head);
                assert!(
                    text.head.is_empty() || spec.texts.iter().any(has_head),
                    "{input} {spec:?}"
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 3000, "{accepted}");
}
