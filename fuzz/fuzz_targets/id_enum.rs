#![no_main]

use specs::{ENUM, check_error};
use typed_ulid::{ParseError, Ulid};
use ulid_core::__command::Pasted;
use ulid_core::__private::{RawId, TypeSpec, join};

/// What the variants whose prefix the text has make of it, each by itself.
fn by_variants(text: &str, parse: fn(TypeSpec, &str) -> Result<RawId, ParseError>) -> Vec<RawId> {
    let id = Pasted::new(text).map_or(String::new(), |id| id.text().to_ascii_lowercase());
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
