//! The ID types that the fuzz targets try each input on.

use typed_ulid::{IdEnum, TypedId, Ulid};
use ulid_core::__private::{DerivedId, IdSpec, IdValue, TypeSpec};

#[derive(TypedId)]
#[typed_id(prefix = "ord", also_reads(prefix = "line_item"))]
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

#[derive(TypedId)]
#[typed_id(prefix = "Dep", separator = "-", format = "hex")]
struct Hyphen(Ulid);

#[derive(TypedId)]
#[typed_id(
    prefix = "line_a",
    separator = ":",
    also_reads(no_prefix, format = "uuid")
)]
#[typed_id(
    also_reads(prefix = "line_a", format = "base62"),
    also_reads(prefix = "urn", separator = ":")
)]
struct Several(Ulid);

#[derive(IdEnum)]
enum Subject {
    Upper(Upper),
    Lower(Lower),
    Line(Line),
    LineZero(LineZero),
    Hyphen(Hyphen),
    Several(Several),
}

pub const ENUM: TypeSpec = Subject::__TYPE;

pub const SPECS: [&IdSpec; 9] = [
    Upper::__SPEC,
    Lower::__SPEC,
    Base62::__SPEC,
    TypeId::__SPEC,
    PrefixedUuid::__SPEC,
    PlainUuid::__SPEC,
    Hyphen::__SPEC,
    Several::__SPEC,
    IdSpec::ULID,
];

/// Panics unless the error is one short line that points at a character of `input`, and quotes no suffix.
pub fn check_error(error: typed_ulid::ParseError, input: &str) {
    let message: String = error.to_string();
    assert!(message.len() < 200 && !message.contains(char::is_control));
    let mut words = message.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    assert!(words.all(|word| word.len() <= 22));
    assert!(
        error
            .position()
            .is_none_or(|at| at < input.len() && input.is_char_boundary(at))
    );
}

/// The letters and digits of `text`.
pub fn spelling(text: &str) -> String {
    text.replace(|it: char| !it.is_alphanumeric(), "")
}

/// Lower-case base32 with its look-alike letters mended.
pub fn with_digits_for_letters(text: &str) -> String {
    text.replace(['i', 'l'], "1").replace('o', "0")
}
