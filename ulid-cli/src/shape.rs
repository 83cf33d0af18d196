//! Tells a suffix's encoding from its shape, or says why only `--from` can.

use typed_ulid::{Encoding, Ulid};
use ulid_core::__command::{GAPS, has_one_case, is_cut_off_hex, is_meant_as_uuid};

use crate::bits::{has_plausible_time, uuid_version};
use crate::notation::Notation;

/// The length of base62 and of base64url.
pub const SHORT_LEN: usize = 22;
pub const BASE32_LEN: usize = 26;
pub const HEX_LEN: usize = 32;

/// Every ID made since 1997 has at least this many decimal digits.
const DECIMAL_LEN: usize = 37;

/// For a suffix that is no ID at all, this is the encoding in which its error makes most sense.
pub fn recognise(suffix: &str, after_prefix: bool) -> Result<Notation, &'static str> {
    let digits = suffix.replace(GAPS, "");
    match suffix.len() {
        DECIMAL_LEN.. if is_number(suffix) => Ok(Notation::Decimal),
        _ if is_number(suffix) => Err("digits alone could be decimal or another encoding"),
        SHORT_LEN if suffix.is_ascii() && !suffix.contains(' ') => {
            recognise_short(suffix, after_prefix)
        }
        _ if is_meant_as_uuid(suffix) => Ok(Notation::Uuid),
        BASE32_LEN if is_cut_off_hex(suffix) => Err("this could be base32, or hex cut short"),
        _ if digits.len() > BASE32_LEN && is_hex(&digits) => Ok(Notation::Hex),
        _ if suffix.chars().count() == HEX_LEN && digits == suffix => Ok(Notation::Hex),
        _ => Ok(Notation::Base32),
    }
}

/// Other libraries' base58 and damaged IDs have this length too, so a reading needs a plausible time.
/// With a rival reading, or a case that may have been changed, it needs the bits of version 7 too.
fn recognise_short(suffix: &str, after_prefix: bool) -> Result<Notation, &'static str> {
    let read = |encoding| Ulid::decode(suffix, encoding).ok();
    let (base62, base64url) = (read(Encoding::Base62), read(Encoding::Base64Url));
    let is_cut_off_base32 = Ulid::decode(&format!("{suffix}0000"), Encoding::Base32).is_ok();
    let is_sure = |reading: Option<Ulid>, other: Option<Ulid>| {
        // No type writes base64url after a prefix, but elsewhere it often holds a key with no time.
        let has_rival = other.is_some_and(|other| !after_prefix || uuid_version(other) == Some(4));
        let is_suspect = has_rival || has_one_case(suffix);
        let passes =
            |ulid| has_plausible_time(ulid) && (!is_suspect || uuid_version(ulid) == Some(7));
        reading.is_some_and(passes)
    };
    if is_cut_off_base32 && has_one_case(suffix) {
        Err("this could be base62, or base32 cut short")
    } else if is_sure(base62, base64url) {
        Ok(Notation::Base62)
    } else if is_sure(base64url, base62) {
        Ok(Notation::Base64url)
    } else {
        Err("22 characters could be base62, base64url or a damaged ID")
    }
}

pub fn is_hex(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `text` is a number as one is written, with no leading zero.
pub fn is_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'] | [b'1'..=b'9', ..])
        && text.bytes().all(|byte| byte.is_ascii_digit())
}
