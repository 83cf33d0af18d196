//! Works out why input was refused. Every function is `const`, so that `id!` gives the same
//! messages at compile time as the parsers do at run time.

use super::head::{
    SHORT_WORD, SHORTEST_SUFFIX, before_digits, has_suffix_after, separator_position,
};
use crate::error::{Cause, MAX_INPUT_LEN, QUOTE_LEN};
use crate::spec::{TypeSpec, is_in_prefix};
use crate::text::Encoding;

pub(super) const fn of_length(input: &str) -> Option<Cause> {
    match input.len() {
        0 => Some(Cause::Empty),
        1..=MAX_INPUT_LEN => None,
        _ => Some(Cause::TooLong),
    }
}

/// For input that has none of the prefixes of `spec`.
pub(super) const fn of_prefix(input: &str, spec: TypeSpec) -> Cause {
    match separator_position(input, spec) {
        Some(at) => {
            let has_suffix: bool = has_suffix_after(input.as_bytes(), at);
            of_foreign_prefix(input.split_at(at).0, input.as_bytes()[at], has_suffix)
        }
        None => Cause::MissingPrefix {
            is_uuid: Encoding::Uuid.decode_const(input.as_bytes()).is_some(),
        },
    }
}

/// For a prefix that is not one that was expected. The input may be a secret, so the cause holds the
/// prefix only if that has none of an ID's digits. Unless a suffix follows it, the prefix could be the
/// start of base64url, which has `_` among its digits, so it must then be short or in lower case.
pub(super) const fn of_foreign_prefix(input: &str, separator: u8, has_suffix: bool) -> Cause {
    let bytes: &[u8] = input.as_bytes();
    let (mut at, mut is_plain) = (0, true);
    while at < bytes.len() {
        if !is_in_prefix(bytes[at] as char) || bytes[0] == b'_' {
            return of_character(input, at, "");
        }
        is_plain &= matches!(bytes[at], b'a'..=b'z' | b'_');
        at += 1;
    }
    const { assert!(QUOTE_LEN < SHORTEST_SUFFIX) };
    let is_certain: bool = has_suffix || is_plain || bytes.len() <= SHORT_WORD;
    if !is_certain || bytes.len() > QUOTE_LEN || before_digits(bytes).len() < bytes.len() {
        return Cause::UnquotedPrefix;
    }
    Cause::wrong_prefix(bytes, separator)
}

/// For a suffix of `found` valid digits that still does not decode: either the length is wrong, or
/// the value needs more than 128 bits.
pub(super) const fn of_size(encoding: Encoding, found: usize, after_prefix: bool) -> Cause {
    if found == encoding.len() {
        return Cause::Overflow;
    }
    Cause::SuffixLength {
        expected: encoding.len() as u16,
        found: found as u16,
        after_prefix,
    }
}

/// For the character that starts at byte `at`.
pub(super) const fn of_character(input: &str, at: usize, hint: &'static str) -> Cause {
    // The UTF-8 is decoded here because `str::chars` is not `const`.
    let bytes: &[u8] = input.as_bytes();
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
