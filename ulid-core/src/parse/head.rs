//! Finds what stands before the suffix: a prefix and its separator, or the wrapping of a UUID.

use crate::spec::{Case, IdSpec, TextSpec, TypeSpec, is_in_prefix};
use crate::text::Encoding;

const URN: &[u8] = b"urn:uuid:";

pub(super) const SHORTEST_SUFFIX: usize = Encoding::Base62.len();

/// A word of up to this many characters gives no more of an ID away than `Debug` does.
pub(super) const SHORT_WORD: usize = 4;

/// Whether `input` starts with the head of `text`, and not with a longer prefix that begins the
/// same way. For example, `line_item_01EW…` does not have the head `line_`.
pub(super) const fn has_head(input: &[u8], text: &TextSpec, case: Case) -> bool {
    text.has_prefix()
        && case.starts_with(input, text.head.as_bytes())
        && (input[text.head.len() - 1] != b'_'
            || underscore_after_prefix(input.split_at(text.head.len()).1).is_none())
}

/// The length of the longest head of `spec` that `input` has.
pub(super) fn longest(input: &str, spec: &IdSpec, case: Case) -> Option<usize> {
    let texts = spec.texts.iter();
    let found = texts.filter(|text| has_head(input.as_bytes(), text, case));
    found.map(|text| text.head.len()).max()
}

/// The position of the separator, if `input` seems to have a prefix, even a wrong one. A `-` or `:`
/// counts only if one of the texts of `spec` uses that separator, but a `_` always counts.
pub(super) const fn separator_position(input: &str, spec: TypeSpec) -> Option<usize> {
    match hyphen_or_colon_after_prefix(input) {
        Some(at) if spec.has_separator(input.as_bytes()[at]) => Some(at),
        _ => underscore_after_prefix(input.as_bytes()),
    }
}

/// The position of the last `_` before an ID's digits. A later one is stray text, and ends no prefix.
pub(super) const fn underscore_after_prefix(text: &[u8]) -> Option<usize> {
    let start: &[u8] = before_digits(text);
    match last_position(text, b'_') {
        // In `ord_2024q1_01EW…`, what looked like digits is too short for a suffix, and one follows it.
        Some(at) if at < start.len() + SHORTEST_SUFFIX && has_suffix_after(text, at) => Some(at),
        _ => last_position(start, b'_'),
    }
}

/// Whether enough letters, digits and hyphens for a suffix follow the byte `at`.
pub(super) const fn has_suffix_after(text: &[u8], at: usize) -> bool {
    let mut end = at + 1;
    while end < text.len() && (text[end].is_ascii_alphanumeric() || text[end] == b'-') {
        end += 1;
    }
    end - at > SHORTEST_SUFFIX
}

/// `text` up to its first word that looks like the start of a suffix, and not like a part of a prefix.
///
/// Base32 and base62 always start with a digit, and hex and a UUID with 8 hex digits. A short word
/// that starts with a digit, as in `user_2fa_`, still counts as a part of a prefix.
pub(super) const fn before_digits(text: &[u8]) -> &[u8] {
    const FIRST_UUID_GROUP: usize = 8;

    let (mut at, mut word_start, mut hex_run) = (0, 0, 0);
    while at < text.len() {
        hex_run = if text[at].is_ascii_hexdigit() {
            hex_run + 1
        } else {
            0
        };
        if !text[at].is_ascii_alphanumeric() {
            word_start = at + 1;
        } else if hex_run == FIRST_UUID_GROUP
            || (at - word_start == SHORT_WORD && text[word_start].is_ascii_digit())
        {
            return text.split_at(word_start).0;
        }
        at += 1;
    }
    text
}

/// The position of a `-` or `:` that follows the characters of a prefix, and is no part of a UUID.
const fn hyphen_or_colon_after_prefix(input: &str) -> Option<usize> {
    let bytes: &[u8] = before_digits(input.as_bytes());
    if !matches!(bytes, [b'A'..=b'Z' | b'a'..=b'z', ..]) || is_wrapped_uuid(input) {
        return None;
    }
    let mut at = 0;
    while at < bytes.len() {
        match bytes[at] {
            b'-' | b':' => return Some(at),
            byte if is_in_prefix(byte as char) => at += 1,
            _ => return None,
        }
    }
    None
}

/// Whether `text` is in braces, or starts as a URN does.
pub(super) const fn is_wrapped_uuid(text: &str) -> bool {
    uuid_wrapping(text.as_bytes()).0 > 0
}

/// How many bytes before and after a UUID are braces or a URN's start.
pub(super) const fn uuid_wrapping(text: &[u8]) -> (usize, usize) {
    match text {
        [b'{', .., b'}'] => (1, 1),
        _ if Case::Any.starts_with(text, URN) => (URN.len(), 0),
        _ => (0, 0),
    }
}

/// The position of the last `wanted` byte. This is written out because `const` code cannot call `rposition`.
pub(super) const fn last_position(mut text: &[u8], wanted: u8) -> Option<usize> {
    while let [rest @ .., last] = text {
        if *last == wanted {
            return Some(rest.len());
        }
        text = rest;
    }
    None
}
