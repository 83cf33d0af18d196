use prost::Message;

use crate::{BYTES, ID, OrderId, ParseError, TEXT, Ulid, WRONG_TEXTS};

recipe!("prost");

/// Protobuf's encoding of a short `string` or `bytes` field.
fn field(tag: u8, value: &[u8]) -> Vec<u8> {
    [&[tag << 3 | 2, value.len() as u8], value].concat()
}

fn decode(wire: Vec<u8>) -> Order {
    Order::decode(&wire[..]).unwrap()
}

#[test]
fn an_id_travels_as_its_text_and_as_16_bytes() {
    let wire = [field(1, TEXT.as_bytes()), field(2, &BYTES)].concat();
    assert_eq!(write(ID).encode_to_vec(), wire);
    let order = decode(wire);
    assert_eq!(read_text(&order), Ok(ID));
    assert_eq!(read_bytes(&order).unwrap(), ID);
}

#[test]
fn a_wrong_text_is_an_error_that_names_the_cause() {
    for (text, cause) in WRONG_TEXTS {
        let error = read_text(&decode(field(1, text.as_bytes()))).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn bytes_of_a_wrong_length_are_an_error() {
    for bytes in [&BYTES[..15], &[1; 17], TEXT.as_bytes()] {
        assert!(read_bytes(&decode(field(2, bytes))).is_err());
    }
}

#[test]
fn a_missing_field_is_an_error() {
    let order = decode(Vec::new());
    assert!(read_text(&order).is_err());
    assert!(read_bytes(&order).is_err());
}
