#![no_main]

use specs::{ENUM, check_error};
use typed_ulid::{ParseError, Ulid};
use ulid_core::__private::{IdSpec, RawId};

/// What the variants make of the text, each by itself.
fn by_variants(parse: impl Fn(&'static IdSpec) -> Result<Ulid, ParseError>) -> Vec<RawId> {
    let types = ENUM.index.types.iter().enumerate();
    types
        .filter_map(|(variant, spec)| {
            Some(RawId {
                variant,
                ulid: parse(spec).ok()?,
            })
        })
        .collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (strict, lenient) = (ENUM.parse(text), ENUM.parse_lenient(text));
    assert_eq!(Vec::from_iter(strict), by_variants(|spec| spec.parse(text)));
    if text.contains('_') {
        assert_eq!(
            Vec::from_iter(lenient),
            by_variants(|spec| spec.parse_lenient(text))
        );
    } else {
        assert!(lenient.is_err());
    }
    for error in [strict, lenient, ENUM.join(text, Ulid::NIL)]
        .into_iter()
        .filter_map(Result::err)
    {
        check_error(error, text);
    }
});
