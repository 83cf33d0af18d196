//! Finds the cause of a refusal. It is all `const`, so that `id!` gives the same messages.

use super::uuid::is_wrapped_uuid;
use crate::error::{Cause, Hint, MAX_INPUT_LEN};
use crate::spec::SEPARATOR;
use crate::text::Encoding;
use crate::value::Ulid;

pub(super) const fn length_fault(text: &str) -> Option<Cause> {
    match text.len() {
        0 => Some(Cause::Empty),
        1..=MAX_INPUT_LEN => None,
        _ => Some(Cause::TooLong),
    }
}

/// The offset after the last `_`, or 0.
pub(super) const fn suffix_start(mut text: &[u8]) -> usize {
    while let [rest @ .., last] = text
        && *last != SEPARATOR
    {
        text = rest;
    }
    text.len()
}

pub(super) const fn missing_prefix_fault(text: &str) -> Cause {
    Cause::MissingPrefix {
        is_uuid: Encoding::Uuid.read(text.as_bytes()).is_some(),
    }
}

/// What is wrong with `text[start..end]`, which is not an expected prefix.
pub(super) const fn foreign_prefix_fault(text: &str, start: usize, end: usize) -> Cause {
    let bytes: &[u8] = text.as_bytes().split_at(end).0;
    let mut at = start;
    while at < end {
        if !bytes[at].is_ascii_alphanumeric() && bytes[at] != SEPARATOR {
            return character_fault(text, at, Hint::None);
        }
        at += 1;
    }
    Cause::wrong_prefix(bytes.split_at(start).1)
}

/// Reads `text[start..]`, or says what is wrong with it.
#[inline(never)]
pub(super) const fn read_digits(
    text: &str,
    start: usize,
    encoding: Encoding,
    lower_only: bool,
) -> Result<Ulid, Cause> {
    let (head, digits) = text.as_bytes().split_at(start);
    Err(if let Some(cause) = length_fault(text) {
        cause
    } else if let Some(cause) = digit_fault(text, start, encoding, lower_only) {
        cause
    } else if let Some(ulid) = encoding.read(digits) {
        return Ok(ulid);
    } else if matches!(encoding, Encoding::Base64Url) && digits.len() == encoding.len() {
        character_fault(text, text.len() - 1, Hint::SpareBits)
    } else {
        size_fault(encoding, digits.len(), matches!(head, [.., SEPARATOR]))
    })
}

/// The first character of `text[start..]` that the encoding has no place for.
const fn digit_fault(
    text: &str,
    start: usize,
    encoding: Encoding,
    lower_only: bool,
) -> Option<Cause> {
    let digits: &[u8] = text.as_bytes().split_at(start).1;
    let mut index = 0;
    while index < digits.len() {
        let byte = digits[index];
        if !encoding.allows(index, byte) {
            let hint = if Encoding::Uuid.read(digits).is_some() {
                Hint::IsUuid
            } else if encoding.is_crockford() && byte.is_ascii_alphabetic() {
                Hint::NotCrockford
            } else if matches!(encoding, Encoding::Uuid) && encoding.allows(index, b'-') {
                Hint::HyphenExpected
            } else if matches!(encoding, Encoding::Uuid) && is_wrapped_uuid(text.split_at(start).1)
            {
                Hint::WrappedUuid
            } else {
                Hint::None
            };
            return Some(character_fault(text, start + index, hint));
        }
        if lower_only && byte.is_ascii_uppercase() {
            return Some(character_fault(text, start + index, Hint::LowerCaseOnly));
        }
        index += 1;
    }
    None
}

/// Why `found` good digits make no value.
pub(super) const fn size_fault(encoding: Encoding, found: usize, after_prefix: bool) -> Cause {
    if found == encoding.len() {
        return Cause::Overflow;
    }
    Cause::SuffixLength {
        expected: encoding.len() as u16,
        found: found as u16,
        after_prefix,
    }
}

/// Blames the character that starts at byte `at`.
pub(super) const fn character_fault(text: &str, at: usize, hint: Hint) -> Cause {
    // `str::chars` is not `const`.
    let bytes: &[u8] = text.as_bytes();
    let leading_ones = bytes[at].leading_ones();
    let mut code = (bytes[at] & (0x7F >> leading_ones)) as u32;
    let mut offset = 1;
    while offset < leading_ones as usize {
        code = code * 64 + (bytes[at + offset] % 64) as u32;
        offset += 1;
    }
    let found = char::from_u32(code).unwrap();
    Cause::Character {
        found,
        at: at as u16,
        hint,
    }
}
