//! Tells a suffix's encoding from its marks or its shape, or says which `--from` to add.

use core::ops::Range;

use crate::parse::groups::{GAPS, is_cut_off_hex, is_hex, is_meant_as_uuid, look_alike};
use crate::text::Encoding::{self, Base32, Base62, Base64Url, Hex, Uuid};

/// Every ID with a time in 1997 or later has at least this many decimal digits, and no other
/// encoding is as long.
const DECIMAL_LEN: usize = 37;

/// How a suffix is written: in one of the library's encodings, or as a number, which only the command does.
#[derive(Clone, Copy, PartialEq, Eq)]
#[doc(hidden)]
pub enum Digits {
    In(Encoding),
    Decimal,
}

/// Recognises text whose marks name its encoding, and returns the range inside the marks and that
/// encoding. The text can be a SQL literal whose outer quotes were trimmed (`…'::uuid`, `X'…`), a
/// console's notation for bytes (`\x…`, `0x…`), or base64 with its padding (`…==`).
pub(super) fn marked_key(text: &str) -> Option<(Range<usize>, Digits)> {
    if let Some(uuid) = text.strip_suffix("'::uuid") {
        return Some((0..uuid.len(), Digits::In(Uuid)));
    }
    if let Some(base64) = text.strip_suffix("==") {
        return Some((0..base64.len(), Digits::In(Base64Url)));
    }
    // base32 and base62 can start with `0x` too, so `0x` marks hex only in text that is longer than both.
    let start: &str = text.get(..2)?;
    let is_marked =
        matches!(start, "X'" | "x'" | "\\x") || (start == "0x" && text.len() > Base32.len());
    is_marked.then_some((2..text.len(), Digits::In(Hex)))
}

/// Chooses the encoding of `suffix` by its shape, or gives a message if the shape is ambiguous. For a
/// suffix that is no ID at all, it chooses the encoding whose parser will explain the mistake best.
pub(super) fn recognise(suffix: &str) -> Result<Digits, &'static str> {
    let is_number = is_decimal(suffix) && (suffix == "0" || !suffix.starts_with('0'));
    // I, L and O are read as digits, so a word and a cut-off ID can together pass for base32. Examples
    // are `ord01EW…`, which lost its separator, and the `item-01EW-…` of `line_item-01EW-…`.
    let starts_with_word = match *suffix.as_bytes() {
        [first, next, ..] => look_alike(first.into()).is_some() && next.is_ascii_alphabetic(),
        _ => false,
    };
    let digits = suffix.replace(GAPS, "");
    if suffix.len() == Base62.len() && suffix.is_ascii() && !suffix.contains(' ') {
        Err(
            "22 characters could be base62, base64url or a damaged ID; add `--from base62` or `--from base64url`",
        )
    } else if is_number && suffix.len() >= DECIMAL_LEN {
        Ok(Digits::Decimal)
    } else if is_number {
        Err("digits alone could be decimal or another encoding; name it with `--from`")
    } else if is_meant_as_uuid(suffix) {
        Ok(Digits::In(Uuid))
    } else if suffix.len() == Base32.len() && is_cut_off_hex(suffix) {
        Err("this could be hex that was cut short; if it is base32, add `--from base32`")
    } else if digits.len() == Base32.len() && starts_with_word {
        Err(
            "this could be a word and an ID that was cut short; if it is base32, add `--from base32`",
        )
    } else if (digits.len() > Base32.len() && is_hex(&digits))
        || (suffix.chars().count() == Hex.len() && digits == suffix)
    {
        Ok(Digits::In(Hex))
    } else {
        Ok(Digits::In(Base32))
    }
}

pub(super) fn is_decimal(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
