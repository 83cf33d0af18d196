//! The spellings of a UUID: hyphenated, in braces, as a URN, or as 32 digits.

use super::diagnose::{character_fault, length_fault, read_digits, suffix_start};
use crate::error::{Cause, Hint};
use crate::text::Encoding;
use crate::value::Ulid;

const URN: &[u8] = b"urn:uuid:";

/// Whether `text` is in braces, or starts as a URN does.
pub const fn is_wrapped_uuid(text: &str) -> bool {
    wrapping(text.as_bytes()).0 > 0
}

/// How many bytes before and after the UUID are braces or a URN's start.
const fn wrapping(text: &[u8]) -> (usize, usize) {
    if let [b'{', .., b'}'] = text {
        return (1, 1);
    }
    // A slice's `eq_ignore_ascii_case` is not `const` in Rust 1.88.
    let mut at = 0;
    while at < URN.len() && at < text.len() && text[at].eq_ignore_ascii_case(&URN[at]) {
        at += 1;
    }
    (if at == URN.len() { at } else { 0 }, 0)
}

/// Reads `text[start..]` as a hyphenated UUID, which may be wrapped.
pub(super) const fn read_hyphenated(text: &str, start: usize) -> Result<Ulid, Cause> {
    let (before, after) = wrapping(text.as_bytes().split_at(start).1);
    read_digits(
        text.split_at(text.len() - after).0,
        start + before,
        Encoding::Uuid,
        false,
    )
}

/// Reads all that `uuid::Uuid` does.
pub(super) const fn read_any_spelling(text: &str) -> Result<Ulid, Cause> {
    if let Some(cause) = length_fault(text) {
        return Err(cause);
    }
    if let Some(separator) = suffix_start(text.as_bytes()).checked_sub(1) {
        return Err(character_fault(text, separator, Hint::PrefixBeforeUuid));
    }
    let mut unseen: &[u8] = text.as_bytes();
    while let [byte, rest @ ..] = unseen
        && *byte != b'-'
    {
        unseen = rest;
    }
    // Up to the place of the first hyphen, the usual spelling is the better guess.
    if unseen.is_empty() && text.len() > 8 && !is_wrapped_uuid(text) {
        read_digits(text, 0, Encoding::Hex, false)
    } else {
        read_hyphenated(text, 0)
    }
}
