//! The hidden parsers that the integrations and the command call.

use typed_ulid::{TypedId, Ulid};
use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};

use crate::{OrderId, X};

const BARE: &str = "01EWW6K6EXQDX5JV0E9CAHPXG5";
const TEXT: &str = "ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
const UUID: &str = "01773869-99dd-bb7a-596c-0e4b151b7605";
const HEX: &str = "0177386999ddbb7a596c0e4b151b7605";

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid")]
struct PlainUuidId(Ulid);

#[derive(TypedId)]
#[expect(clippy::duplicated_attributes, reason = "each text has `no_prefix`")]
#[typed_id(
    prefix = "ord",
    also_reads(no_prefix),
    also_reads(no_prefix, format = "uuid")
)]
struct TakesBoth(Ulid);

#[test]
fn each_store_writes_one_text_and_reads_it_on_the_fast_path() {
    let (order, id) = (OrderId::__TYPE, RawId::single(X));
    for (store, text) in
        Store::ALL
            .into_iter()
            .zip([UUID, UUID, TEXT, BARE, &BARE.to_lowercase(), UUID, HEX])
    {
        assert_eq!(order.text_as(store, id), text);
        assert_eq!(order.parse_as(store, text), Ok(id));
        assert_eq!(order.read_written(store, text.as_bytes()), Some(id));
        for other_case in [text.to_lowercase(), text.to_uppercase()] {
            let read = order.read_written(store, other_case.as_bytes());
            assert_eq!(read.is_some(), other_case == text, "{other_case}");
        }
    }
}

#[test]
fn only_a_binary_form_takes_every_spelling_of_a_uuid() {
    let (order, plain) = (OrderId::__TYPE, PlainUuidId::__TYPE);
    assert_eq!(
        [order, plain].map(|spec| spec.variants()[0].is_plain_uuid()),
        [false, true]
    );
    for spec in [order, plain] {
        for text in [HEX, &format!("{{{UUID}}}"), &format!("urn:uuid:{UUID}")] {
            assert_eq!(spec.parse_as(Store::Native, text), Ok(RawId::single(X)));
            assert!(spec.parse_as(Store::UuidText, text).is_err(), "{text}");
        }
    }
    let error = |spec: TypeSpec| spec.parse_as(Store::Native, TEXT).unwrap_err().to_string();
    assert!(error(order).ends_with("(expected a UUID, with no prefix)"));
    assert!(error(plain).ends_with("expected no prefix, found `ord_`"));
}

#[test]
fn refused_input_gets_the_error_of_the_nearest_form() {
    let order = TakesBoth::__TYPE;
    for (text, cause) in [
        (
            &*format!("cus_{UUID}"),
            "expected prefix `ord_`, found `cus_`",
        ),
        (&UUID[..35], "expected 36 characters, found 35"),
        (&BARE[..25], "expected 26 characters, found 25"),
        (&"0".repeat(256), "expected 26 characters, found 256"),
        (&"0".repeat(257), "the text is longer than 256 bytes"),
    ] {
        assert_eq!(
            order.parse(text).unwrap_err().to_string(),
            format!("invalid TakesBoth: {cause}")
        );
    }
}
