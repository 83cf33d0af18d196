//! Reads an ID of any prefix: finds its prefix and its form, and hands the rest to the library.

use std::error::Error;

use typed_ulid::__private::{Format, check_prefix, decode_from, trim_pasted};
use typed_ulid::{Encoding, TypedId, Ulid};

use crate::form::Form;

/// The length of base62 and of base64url.
const SHORT_LEN: usize = 22;

pub struct Id {
    pub prefix: Option<String>,
    pub ulid: Ulid,
}

/// Stands for any prefix, because the lenient parser forgives more after a type's own.
#[derive(TypedId)]
#[typed_id(prefix = "any")]
struct AnyId(Ulid);

type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn read(pasted: &str, from: Option<Form>) -> Outcome<Id> {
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
    let start = suffix_start(text, from);
    let prefix: Option<String> = text[..start].strip_suffix('_').map(str::to_ascii_lowercase);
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
        Err(error) if matches!(form, Form::Base32 | Form::Base32Lower) => {
            typed_in(prefix.is_some(), suffix).ok_or(error)?
        }
        strict => strict?,
    };
    Ok(Id { prefix, ulid })
}

/// The key inside a SQL literal whose outer quotes are gone, or in a console's notation for bytes.
fn without_sql_syntax(text: &str) -> Option<(&str, Form)> {
    if let Some(uuid) = text.strip_suffix("'::uuid") {
        return Some((uuid, Form::Uuid));
    }
    let marks = ["X'", "x'", "0x", "\\x"];
    let hex: &str = marks.iter().find_map(|mark| text.strip_prefix(mark))?;
    // An ID in another form can start with `0x` too, but is not this long.
    Ulid::decode(hex, Encoding::Hex)
        .ok()
        .map(|_| (hex, Form::Hex))
}

fn suffix_start(text: &str, from: Option<Form>) -> usize {
    // base64url has `_` among its digits, so its suffix is found by length.
    let digits = if from == Some(Form::Base64url) {
        SHORT_LEN
    } else {
        0
    };
    let head: &[u8] = &text.as_bytes()[..text.len().saturating_sub(digits)];
    head.iter()
        .rposition(|byte| *byte == b'_')
        .map_or(0, |at| at + 1)
}

fn recognise(suffix: &str) -> Outcome<Form> {
    let is_number = !suffix.starts_with('0') && suffix.bytes().all(|byte| byte.is_ascii_digit());
    let hyphens = suffix.matches('-').count();
    Ok(match suffix.len() {
        // Every ID made since 1997 has at least 37 digits.
        37.. if is_number => Form::Decimal,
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
        // No other format of a prefixed ID has this length.
        SHORT_LEN => Form::Base62,
        32 if hyphens == 0 && !suffix.contains(' ') => Form::Hex,
        _ if hyphens == 4 && suffix.find('-') == Some(8) => Form::Uuid,
        _ => Form::Base32,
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
