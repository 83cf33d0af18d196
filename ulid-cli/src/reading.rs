//! Reads an ID of any prefix: finds its prefix and its form, and hands the rest to the library.

use std::error::Error;

use typed_ulid::{Encoding, TypedId, Ulid};
use ulid_core::__command::{
    Format, check_prefix, decode_from, hyphen_or_colon_after_prefix, is_wrapped_uuid, trim_pasted,
};

use crate::doubt;
use crate::notation::Notation;

/// The length of base62 and of base64url.
const SHORT_LEN: usize = 22;

pub struct Id {
    pub prefix: Option<String>,
    pub ulid: Ulid,
    /// Why this may not be the ID that was meant.
    pub warning: Option<String>,
}

/// Stands for any prefix, because the lenient parser forgives more after a type's own.
#[derive(TypedId)]
#[typed_id(prefix = "any")]
struct AnyId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "any", format = "base62")]
struct AnyBase62Id(Ulid);

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn read(pasted: &str, from: Option<Notation>) -> Outcome<Id> {
    let text: &str = trim_pasted(pasted);
    let (text, from) = match without_sql_syntax(text) {
        Some((value, form)) if from.is_none_or(|given| given == form) => (value, Some(form)),
        _ => (text, from),
    };
    if from.is_none() && text.len() == SHORT_LEN {
        return Err(
            "22 characters could be base62, base64url or an ID cut short; say which with --from"
                .into(),
        );
    }
    // A hyphen can also group a suffix, so it counts as the separator only if `_` gives no ID.
    let after_underscore: Outcome<Id> = read_at(text, suffix_start(text, from), from);
    let Some(start) = hyphen_or_colon_after_prefix(text).map(|separator| separator + 1) else {
        return after_underscore;
    };
    // With groups after it too, it is more likely the first of their gaps.
    let is_grouped: bool =
        text[start..].contains('-') && Ulid::decode(&text[start..], Encoding::Uuid).is_err();
    after_underscore.or_else(|error| match read_at(text, start, from) {
        Ok(_) if is_grouped => Err(error),
        Err(_) if text.contains('_') => Err(error),
        outcome => outcome,
    })
}

/// Reads `text`, whose suffix is at `start`.
fn read_at(text: &str, start: usize, from: Option<Notation>) -> Outcome<Id> {
    let prefix: Option<String> = start
        .checked_sub(1)
        .map(|end| text[..end].to_ascii_lowercase());
    if let Some(prefix) = &prefix {
        check_prefix(prefix, Format::Upper)
            .map_err(|error| format!("expected an ID with no other text around it; {error}"))?;
    }
    let suffix: &str = &text[start..];
    let form = from.map_or_else(|| recognise(suffix), Ok)?;
    let strict: Outcome<Ulid> = match form.encoding() {
        Some(encoding) => decode_from(text, start, encoding).map_err(Box::from),
        None => decimal(suffix),
    };
    let ulid = match strict {
        Err(error) if matches!(form, Notation::Base32 | Notation::Base32Lower) => {
            typed_in(prefix.is_some(), suffix).ok_or(error)?
        }
        strict => strict?,
    };
    if form == Notation::Base62 && text[..start].contains(char::is_uppercase) {
        AnyBase62Id::parse_lenient(&format!("ANY_{suffix}"))
            .map_err(|_| "the case of the whole ID was changed, which base62 does not survive")?;
    }
    let warning: Option<String> = doubt::about_text(suffix, form, from.is_none(), ulid);
    Ok(Id {
        prefix,
        ulid,
        warning,
    })
}

/// The key inside a SQL literal whose outer quotes are gone, or in a console's notation for bytes.
fn without_sql_syntax(text: &str) -> Option<(&str, Notation)> {
    if let Some(uuid) = text.strip_suffix("'::uuid") {
        return Some((uuid, Notation::Uuid));
    }
    let marks = ["X'", "x'", "0x", "\\x"];
    let hex: &str = marks.iter().find_map(|mark| text.strip_prefix(mark))?;
    // An ID in another form can start with `0x` too, but is not this long.
    Ulid::decode(hex, Encoding::Hex)
        .ok()
        .map(|_| (hex, Notation::Hex))
}

fn suffix_start(text: &str, from: Option<Notation>) -> usize {
    // base64url has `_` among its digits, so its suffix is found by length.
    let digits = if from == Some(Notation::Base64url) {
        SHORT_LEN
    } else {
        0
    };
    let head: &[u8] = &text.as_bytes()[..text.len().saturating_sub(digits)];
    head.iter()
        .rposition(|byte| *byte == b'_')
        .map_or(0, |at| at + 1)
}

fn recognise(suffix: &str) -> Outcome<Notation> {
    let is_number = !suffix.starts_with('0') && suffix.bytes().all(|byte| byte.is_ascii_digit());
    let hyphens = suffix.matches('-').count();
    Ok(match suffix.len() {
        _ if is_wrapped_uuid(suffix) => Notation::Uuid,
        // Every ID made since 1997 has at least 37 digits.
        37.. if is_number => Notation::Decimal,
        1.. if is_number => {
            return Err(
                "digits alone could be decimal or another form; say which with --from".into(),
            );
        }
        SHORT_LEN if is_cut_off_base32(suffix) => {
            return Err(
                "this could be base62, or base32 cut short; if it is whole, add --from base62"
                    .into(),
            );
        }
        // No other `format` has this length, but base64url and other libraries' base58 do.
        SHORT_LEN => Notation::Base62,
        32 if hyphens == 0 && !suffix.contains(' ') => Notation::Hex,
        // So that the error gives the length of hex.
        27.. if suffix.bytes().all(|byte| byte.is_ascii_hexdigit()) => Notation::Hex,
        _ if hyphens == 4 && suffix.find('-') == Some(8) => Notation::Uuid,
        _ => Notation::Base32,
    })
}

fn is_cut_off_base32(suffix: &str) -> bool {
    let is_mixed_case = suffix.contains(char::is_uppercase) && suffix.contains(char::is_lowercase);
    !is_mixed_case && Ulid::decode(&format!("{suffix}0000"), Encoding::Base32).is_ok()
}

fn decimal(digits: &str) -> Outcome<Ulid> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("invalid decimal: expected only the digits 0 to 9".into());
    }
    let value: u128 = digits
        .parse()
        .map_err(|_| "invalid decimal: the value needs more than 128 bits")?;
    Ok(Ulid::from_u128(value))
}

fn typed_in(has_prefix: bool, suffix: &str) -> Option<Ulid> {
    if has_prefix {
        AnyId::parse_lenient(&format!("{}_{suffix}", AnyId::PREFIX))
            .ok()
            .map(Ulid::from)
    } else {
        Ulid::parse_lenient(suffix).ok()
    }
}
