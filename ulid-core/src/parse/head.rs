//! Finds what stands before the suffix: a prefix and its separator, or the wrapping of a UUID.

use crate::spec::{Case, IdSpec, TextSpec, TypeSpec};

const URN: &[u8] = b"urn:uuid:";

/// Whether `input` starts with the head of `text`, and not with a longer prefix that begins the
/// same way. For example, `line_item_01EW…` does not have the head `line_`.
pub(super) const fn has_head(input: &[u8], text: &TextSpec, case: Case) -> bool {
    text.has_prefix()
        && case.starts_with(input, text.head.as_bytes())
        && last_position(input.split_at(text.head.len()).1, b'_').is_none()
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
        _ => last_position(input.as_bytes(), b'_'),
    }
}

/// The position of a `-` or `:` that follows the characters of a prefix, and is no part of a UUID.
const fn hyphen_or_colon_after_prefix(input: &str) -> Option<usize> {
    let bytes: &[u8] = input.as_bytes();
    if !matches!(bytes, [b'A'..=b'Z' | b'a'..=b'z', ..]) || is_wrapped_uuid(input) {
        return None;
    }
    let (mut at, mut word_start, mut is_hex) = (0, 0, true);
    while at < bytes.len() {
        match bytes[at] {
            b'-' if is_hex && at - word_start == 8 => return None,
            b'-' | b':' => return Some(at),
            b'_' => (word_start, is_hex) = (at + 1, true),
            byte if byte.is_ascii_alphanumeric() => is_hex &= byte.is_ascii_hexdigit(),
            _ => return None,
        }
        at += 1;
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
