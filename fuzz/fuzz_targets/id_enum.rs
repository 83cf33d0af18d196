#![no_main]

use specs::{ENUM, check_error};
use typed_ulid::{ParseError, Ulid};
use ulid_core::__command::trim_pasted;
use ulid_core::__private::{RawId, TypeSpec, join};

/// What the variants whose prefix the text has make of it, each by itself.
fn by_variants(text: &str, parse: fn(TypeSpec, &str) -> Result<RawId, ParseError>) -> Vec<RawId> {
    // In text that parses, any other character than these hyphens and ASCII is invisible.
    let is_hyphen = |c| {
        matches!(
            c,
            '\u{2010}'..='\u{2013}' | '\u{2212}' | '\u{FE63}' | '\u{FF0D}'
        )
    };
    let id = trim_pasted(text)
        .replace(is_hyphen, "-")
        .to_ascii_lowercase();
    let id = id.replace(|c: char| !c.is_ascii() || c == '\\', "");
    let read = |(variant, spec): (usize, &&'static _)| {
        let spec = TypeSpec::Id(spec);
        let mut texts = spec.variants()[0].texts.iter();
        let has_prefix =
            texts.any(|own| own.has_prefix() && id.starts_with(&own.head.to_ascii_lowercase()));
        let ulid: Ulid = parse(spec, text).ok()?.ulid;
        (has_prefix && !id.starts_with("urn:uuid:")).then_some(RawId { variant, ulid })
    };
    ENUM.variants()
        .iter()
        .enumerate()
        .filter_map(read)
        .collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (strict, lenient) = (ENUM.parse(text), ENUM.parse_lenient(text));
    assert_eq!(Vec::from_iter(strict), by_variants(text, TypeSpec::parse));
    assert_eq!(
        Vec::from_iter(lenient),
        by_variants(text, TypeSpec::parse_lenient)
    );
    let TypeSpec::Enum(spec) = ENUM else {
        unreachable!()
    };
    for result in [strict, lenient, join(spec, text, Ulid::NIL)] {
        if let Err(error) = result {
            check_error(error, text);
        }
    }
});
