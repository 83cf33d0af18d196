//! Finds where the suffix starts in an ID whose prefix is not known.

use ulid_core::__command::{
    Format, GAPS, LONGEST_GROUP, SEPARATORS, check_prefix, is_meant_as_uuid,
};

use crate::notation::Notation;
use crate::shape::{self, BASE32_LEN, HEX_LEN, SHORT_LEN};

/// The byte after the separator, or 0 if `text` has no prefix.
pub fn suffix_start(text: &str, from: Option<Notation>) -> usize {
    if let (Some(start), None | Some(Notation::Base64url)) = (short_suffix_start(text), from) {
        return start;
    }
    let after_underscore = |text: &str| text.rfind('_').map_or(0, |at| at + 1);
    let word_len = text.find(|c| !is_word(c)).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_len);
    let start = after_underscore(word);
    match rest.split_at_checked(1) {
        _ if is_meant_as_uuid(&text[start..]) => start,
        _ if !word.starts_with(char::is_alphabetic) => after_underscore(text),
        Some((":", _)) => word_len + 1,
        Some(("-", suffix)) if start == 0 || stands_alone(suffix) => word_len + 1,
        _ => after_underscore(text),
    }
}

/// base64url has two of the separators among its digits, so only its length shows where it starts.
fn short_suffix_start(text: &str) -> Option<usize> {
    let start = text.len().checked_sub(SHORT_LEN)?;
    let (head, suffix) = text.split_at_checked(start)?;
    let is_prefix = |prefix| check_prefix(prefix, Format::Upper).is_ok();
    let ends_head = |separator: &&str| head.strip_suffix(separator).is_some_and(is_prefix);
    let has_digits = suffix.chars().all(|c| is_word(c) || "-+/".contains(c));
    (has_digits && (head.is_empty() || SEPARATORS.iter().any(ends_head))).then_some(start)
}

/// Whether what follows the hyphen of `line_item-` is a suffix, and not the later groups of one
/// that starts with `item`.
fn stands_alone(rest: &str) -> bool {
    let digits = rest.replace(GAPS, "");
    rest.find(GAPS).unwrap_or(rest.len()) > LONGEST_GROUP
        || shape::is_number(rest)
        || digits.len() == HEX_LEN
        || (digits.len() == BASE32_LEN && !shape::is_hex(&digits))
}

fn is_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
