//! The ID types that the fuzz targets try each input on.

use typed_ulid::__private::{Newtype, Spec};
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", alias = "line_item")]
struct Upper(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "o", format = "lower")]
struct Lower(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "base62")]
struct Base62(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "typeid")]
struct TypeId(Ulid);

pub const SPECS: [&Spec; 5] = [
    Upper::__SPEC,
    Lower::__SPEC,
    Base62::__SPEC,
    TypeId::__SPEC,
    Spec::ULID,
];

/// Panics unless the error is one short line that points at a character of `input`.
pub fn check_error(error: typed_ulid::ParseError, input: &str) {
    let message: String = error.to_string();
    assert!(message.len() < 200 && !message.contains(char::is_control));
    assert!(
        error
            .position()
            .is_none_or(|at| at < input.len() && input.is_char_boundary(at))
    );
}
