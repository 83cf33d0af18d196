//! The ID types that the fuzz targets try each input on.

use typed_ulid::{IdEnum, TypedId, Ulid};
use ulid_core::__private::{DerivedId, IdSpec};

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

#[derive(TypedId)]
#[typed_id(prefix = "ord", format = "uuid")]
struct PrefixedUuid(Ulid);

#[derive(TypedId)]
#[typed_id(no_prefix, format = "uuid")]
pub struct PlainUuid(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line", format = "base62")]
struct Line(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "line_0", format = "uuid")]
struct LineZero(Ulid);

#[derive(IdEnum)]
enum Subject {
    Upper(Upper),
    Lower(Lower),
    Line(Line),
    LineZero(LineZero),
}

pub const ENUM: &ulid_core::__private::EnumSpec = Subject::__ENUM;

pub const SPECS: [&IdSpec; 7] = [
    Upper::__SPEC,
    Lower::__SPEC,
    Base62::__SPEC,
    TypeId::__SPEC,
    PrefixedUuid::__SPEC,
    PlainUuid::__SPEC,
    IdSpec::ULID,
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
