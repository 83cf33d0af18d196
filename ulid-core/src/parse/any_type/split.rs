//! Finds where the prefix ends in an ID whose type is not known.

use super::shape::{Digits, is_decimal};
use crate::parse::groups::{GAPS, LONGEST_GROUP, is_hex, is_meant_as_uuid};
use crate::parse::lenient::has_one_case;
use crate::spec::{Format, SEPARATORS, check_prefix, is_in_prefix};
use crate::text::Encoding::{self, Base32, Base62, Base64Url, Hex, Uuid};

/// The byte after the separator, or 0 if `text` has no prefix.
pub(super) fn suffix_start(text: &str, from: Option<Digits>) -> usize {
    if let (Some(start), None | Some(Digits::In(Base64Url))) = (base64_start(text), from) {
        return start;
    }
    let after_underscore = |text: &str| text.rfind('_').map_or(0, |at| at + 1);
    let word_len = text.find(|c| !is_in_prefix(c)).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_len);
    let start = after_underscore(word);
    match rest.split_at_checked(1) {
        _ if is_meant_as_uuid(&text[start..]) => start,
        _ if !word.starts_with(char::is_alphabetic) => after_underscore(text),
        Some((":", _)) => word_len + 1,
        Some(("-", suffix)) if start == 0 || is_whole_suffix(suffix) => word_len + 1,
        _ => after_underscore(text),
    }
}

/// base64url has `-` and `_` among its digits, so only its length shows where it starts.
fn base64_start(text: &str) -> Option<usize> {
    let start = text.len().checked_sub(Base64Url.len())?;
    let (head, suffix) = text.split_at_checked(start)?;
    let is_prefix = |prefix| check_prefix(prefix, Format::Upper).is_ok();
    let ends_head = |separator: &&str| head.strip_suffix(separator).is_some_and(is_prefix);
    let has_digits = suffix.chars().all(|c| is_in_prefix(c) || "-+/".contains(c));
    (has_digits && (head.is_empty() || SEPARATORS.iter().any(ends_head))).then_some(start)
}

/// Whether `rest`, the text after a hyphen, is a suffix by itself. This decides how to split
/// `line_item-…`. If `rest` is a whole suffix, the hyphen is the separator after the prefix `line_item`.
/// Otherwise the prefix is `line`, and the hyphen is a gap after the suffix's first group, `item`.
fn is_whole_suffix(rest: &str) -> bool {
    let digits = rest.replace(GAPS, "");
    rest.find(GAPS).unwrap_or(rest.len()) > LONGEST_GROUP
        || is_decimal(rest)
        || digits.len() == Hex.len()
        || (digits.len() == Base32.len() && !is_hex(&digits))
}

/// Whether a whole suffix starts at any word of `prefix`, as when two lines were joined into
/// `ord_01EW…ord_01EW…`.
///
/// Ordinary words can be valid base62 or base64url, so those two count only if they do not read as words.
/// base64url has no fixed first digit, so it counts only if `is_base64` says that the input is in that encoding.
pub(super) fn holds_an_id(prefix: &str, is_base64: bool) -> bool {
    let is_suffix = |digits: &str, encoding: Encoding| match encoding {
        _ if encoding.decode_const(digits.as_bytes()).is_none() => false,
        Base62 => digits.starts_with('0') || !reads_as_words(digits),
        Base64Url => is_base64 && !reads_as_words(digits),
        _ => true,
    };
    let later_words = prefix.match_indices('_').map(|(at, _)| &prefix[at + 1..]);
    later_words.chain([prefix]).any(|rest| {
        let starts_with = |encoding: Encoding| {
            rest.get(..encoding.len())
                .is_some_and(|digits| is_suffix(digits, encoding))
        };
        [Base32, Base62, Base64Url, Hex, Uuid]
            .into_iter()
            .any(starts_with)
    })
}

/// Whether `text` is in one case, or is like `2faRecoveryCode`: only its start may be a digit, and a small
/// letter follows each capital.
fn reads_as_words(text: &str) -> bool {
    let mut pairs = text.bytes().zip(text.bytes().skip(1));
    has_one_case(text)
        || pairs.all(|(one, next)| {
            !next.is_ascii_digit() && (!one.is_ascii_uppercase() || next.is_ascii_lowercase())
        })
}
