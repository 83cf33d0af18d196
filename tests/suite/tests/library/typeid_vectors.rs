//! The vectors of the TypeID specification, read from the folder in `TYPEID_VECTORS`.

use serde_json::Value;
use typed_ulid::{Encoding, TypedId, Ulid};
use ulid_core::__private::{Format, IdSpec, TextSpec, TypeSpec, check_prefix, parse_const};

#[derive(TypedId)]
#[typed_id(no_prefix, format = "typeid")]
struct Unprefixed(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "prefix", format = "typeid")]
struct Prefixed(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "pre_fix", format = "typeid")]
struct Underscored(Ulid);

fn vectors(file: &str) -> Vec<Value> {
    let folder = std::env::var("TYPEID_VECTORS").expect("TYPEID_VECTORS names the folder");
    serde_json::from_slice(&std::fs::read(format!("{folder}/{file}")).unwrap()).unwrap()
}

#[test]
#[ignore = "needs TYPEID_VECTORS"]
fn the_valid_vectors_are_read_and_written() {
    fn check<T: TypedId>(text: &str, uuid: &str) {
        assert_eq!(
            T::parse(text).unwrap().to_ulid().encode(Encoding::Uuid),
            uuid
        );
        assert_eq!(
            T::from_ulid(Ulid::decode(uuid, Encoding::Uuid).unwrap()).to_text(),
            text
        );
    }
    let vectors = vectors("valid.json");
    assert_eq!(vectors.len(), 9);
    for vector in vectors {
        let [prefix, text, uuid] =
            ["prefix", "typeid", "uuid"].map(|key| vector[key].as_str().unwrap());
        match prefix {
            Unprefixed::PREFIX => check::<Unprefixed>(text, uuid),
            Prefixed::PREFIX => check::<Prefixed>(text, uuid),
            _ => check::<Underscored>(text, uuid),
        }
    }
}

/// Either no type can have the vector's prefix, or the type that has it refuses the text.
#[test]
#[ignore = "needs TYPEID_VECTORS"]
fn no_type_reads_an_invalid_vector() {
    let vectors = vectors("invalid.json");
    assert_eq!(vectors.len(), 21);
    for vector in vectors {
        let text: &'static str = vector["typeid"].as_str().unwrap().to_owned().leak();
        let prefix = text.rsplit_once('_').map_or("", |(prefix, _)| prefix);
        if prefix.is_empty() || check_prefix(prefix, Format::TypeId).is_ok() {
            let head = &text[..prefix.len() + usize::from(!prefix.is_empty())];
            let spec = Box::leak(Box::new(IdSpec {
                texts: Vec::leak(vec![TextSpec {
                    head,
                    format: Format::TypeId,
                }]),
                ..*IdSpec::ULID
            }));
            assert!(
                parse_const(spec, text).is_err() && TypeSpec::Id(spec).parse(text).is_err(),
                "{text}"
            );
        }
        assert!(
            Unprefixed::parse(text).is_err() && Prefixed::parse(text).is_err(),
            "{text}"
        );
    }
}
