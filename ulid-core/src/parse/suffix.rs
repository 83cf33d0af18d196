//! Reads a suffix, or says what is wrong with it. Positions count from the start of the input.

use super::cause;
use super::head::{is_wrapped_uuid, last_position, underscore_after_prefix, uuid_wrapping};
use crate::error::{Cause, MAX_INPUT_LEN};
use crate::spec::{Case, Format, TextSpec};
use crate::text::Encoding;
use crate::value::Ulid;

/// The hint for a refused character that more likely belongs to the text around the ID than to the ID.
pub(super) const OTHER_TEXT: &str = " (expected an ID with no other text around it)";

/// Reads what follows the head of `text`.
pub(super) const fn read(input: &str, text: &TextSpec) -> Result<Ulid, Cause> {
    if text.is_plain_uuid() {
        return read_any_uuid(input);
    }
    let case = match text.format {
        Format::TypeId => Case::Exact,
        _ => Case::Any,
    };
    read_digits(input, text.head.len(), text.format.encoding(), case)
}

/// Scores how far a refused suffix is from `encoding`. When a type has several texts, the error
/// describes the one with the lowest score.
pub(super) const fn distance(suffix: &str, encoding: Encoding) -> usize {
    let is_same_kind: bool = looks_like_uuid(suffix) == matches!(encoding, Encoding::Uuid);
    suffix.len().abs_diff(encoding.len()) + if is_same_kind { 0 } else { MAX_INPUT_LEN }
}

pub(super) const fn looks_like_uuid(suffix: &str) -> bool {
    last_position(suffix.as_bytes(), b'-').is_some()
        || is_wrapped_uuid(suffix)
        || Encoding::Hex.decode_const(suffix.as_bytes()).is_some()
}

/// Reads every spelling that `uuid::Uuid` reads: with or without hyphens, in braces, or as a URN.
pub(super) const fn read_any_uuid(input: &str) -> Result<Ulid, Cause> {
    if let Some(cause) = cause::of_length(input) {
        return Err(cause);
    }
    if let Some(separator) = underscore_after_prefix(input.as_bytes()) {
        let hint = " (expected a UUID, with no prefix)";
        return Err(cause::of_character(input, separator, hint));
    }
    // A UUID's first hyphen comes after 8 digits. Input of up to 8 bytes could therefore be the
    // start of either spelling, and its error describes the hyphenated one.
    let has_hyphen: bool = last_position(input.as_bytes(), b'-').is_some();
    if has_hyphen || input.len() <= 8 || is_wrapped_uuid(input) {
        read_hyphenated_uuid(input, 0)
    } else {
        read_digits(input, 0, Encoding::Hex, Case::Any)
    }
}

/// Reads `input[start..]`, which may be in braces or a URN.
pub(super) const fn read_hyphenated_uuid(input: &str, start: usize) -> Result<Ulid, Cause> {
    let (before, after) = uuid_wrapping(input.as_bytes().split_at(start).1);
    let input: &str = input.split_at(input.len() - after).0;
    read_digits(input, start + before, Encoding::Uuid, Case::Any)
}

/// Reads `input[start..]` as digits of `encoding`. `Case::Exact` refuses capitals, which only the
/// TypeID format needs.
#[inline(never)]
pub(super) const fn read_digits(
    input: &str,
    start: usize,
    encoding: Encoding,
    case: Case,
) -> Result<Ulid, Cause> {
    let (head, digits) = input.as_bytes().split_at(start);
    Err(if let Some(cause) = cause::of_length(input) {
        cause
    } else if let Some(cause) = foreign_digit(input, start, encoding, case) {
        cause
    } else if let Some(ulid) = encoding.decode_const(digits) {
        return Ok(ulid);
    } else if matches!(encoding, Encoding::Base64Url) && digits.len() == encoding.len() {
        let hint = " (the last character must be A, Q, g or w)";
        cause::of_character(input, input.len() - 1, hint)
    } else {
        let after_prefix: bool =
            matches!(head, [.., b'_' | b'-' | b':']) && !is_wrapped_uuid(input);
        cause::of_size(encoding, digits.len(), after_prefix)
    })
}

/// The first character of `input[start..]` that the encoding has no place for.
const fn foreign_digit(input: &str, start: usize, encoding: Encoding, case: Case) -> Option<Cause> {
    let suffix: &str = input.split_at(start).1;
    let (digits, is_uuid) = (suffix.as_bytes(), matches!(encoding, Encoding::Uuid));
    let mut index = 0;
    while index < digits.len() {
        let byte = digits[index];
        if !encoding.allows(index, byte) {
            let hint = if Encoding::Uuid.decode_const(digits).is_some() {
                match start {
                    0 => " (this is a UUID)",
                    _ => " (a UUID cannot follow this prefix)",
                }
            } else if index >= encoding.len() {
                OTHER_TEXT
            } else if encoding.is_crockford() && byte.is_ascii_alphabetic() {
                " (the alphabet has no I, L, O or U)"
            } else if is_uuid && encoding.allows(index, b'-') {
                " (expected a UUID with hyphens)"
            } else if is_uuid && is_wrapped_uuid(suffix) {
                " (expected a UUID without braces or `urn:uuid:`)"
            } else {
                ""
            };
            return Some(cause::of_character(input, start + index, hint));
        }
        if matches!(case, Case::Exact) && byte.is_ascii_uppercase() {
            let hint = " (a TypeID is in lower case)";
            return Some(cause::of_character(input, start + index, hint));
        }
        index += 1;
    }
    None
}
