//! Reads an ID of any prefix: finds its prefix and its encoding, and hands the rest to the library.

use std::error::Error;
use std::ops::Range;

use typed_ulid::Ulid;
use ulid_core::__command::{
    Format, OTHER_TEXT, Pasted, PrefixError, check_prefix, has_one_case, read_untyped,
};

use crate::bits::has_plausible_time;
use crate::notation::Notation;
use crate::shape::{self, BASE32_LEN};
use crate::split::suffix_start;

/// Room for any ID with generous padding.
pub const MAX_LINE_LEN: usize = 4096;

pub struct Id {
    pub prefix: Option<String>,
    pub ulid: Ulid,
}

pub type Outcome<T> = Result<T, Box<dyn Error>>;

pub fn read(line: &str, from: Option<Notation>) -> Outcome<Id> {
    if line.len() > MAX_LINE_LEN {
        return Err(format!("the text is longer than {MAX_LINE_LEN} bytes").into());
    }
    let pasted = Pasted::new(line)?;
    let text = pasted.text();
    let marked = marked_key(text).filter(|(_, marked)| from.is_none_or(|from| from == *marked));
    let (key, from) = marked.map_or((0..text.len(), from), |(key, marked)| (key, Some(marked)));

    let start = match key.start {
        0 => suffix_start(&text[key.clone()], from),
        after_mark => after_mark,
    };
    let prefix = (start > key.start).then(|| &text[..start - 1]);
    if let Some(prefix) = prefix {
        check(prefix, &pasted)?;
    }
    let suffix = &text[start..key.end];
    let notation = from.map_or_else(
        || shape::recognise(suffix, prefix.is_some()).map_err(ask),
        Ok,
    )?;
    let ulid = match notation.encoding() {
        Some(encoding) => read_untyped(&pasted, start..key.end, encoding)?,
        None => decimal(suffix)?,
    };

    let is_base32 = notation == Notation::Base32;
    let is_capitals = has_one_case(suffix) && !text.contains(char::is_lowercase);
    if notation == Notation::Base62 && prefix.is_some() && is_capitals {
        return Err(
            "the whole ID is in upper case, and base62 does not survive a change of case; \
            if it is right, give the suffix alone with --from base62"
                .into(),
        );
    }
    // With I, L and O read as digits, `ord01EW…` or `line_item-01EW-…` can pass when cut short.
    if from.is_none()
        && is_base32
        && suffix.starts_with(char::is_alphabetic)
        && !has_plausible_time(ulid)
    {
        return Err(ask("this could be base32, or a word and an ID cut short").into());
    }
    Ok(Id {
        prefix: prefix.map(str::to_owned),
        ulid,
    })
}

fn ask(doubt: &str) -> String {
    format!("{doubt}; name the encoding with --from")
}

/// The key in text whose syntax names its encoding: a SQL literal whose outer quotes are gone, a
/// console's notation for bytes, or base64 with its padding.
fn marked_key(text: &str) -> Option<(Range<usize>, Notation)> {
    if let Some(uuid) = text.strip_suffix("'::uuid") {
        return Some((0..uuid.len(), Notation::Uuid));
    }
    if let Some(base64) = text.strip_suffix("==") {
        return Some((0..base64.len(), Notation::Base64url));
    }
    let is_hex = match text.get(..2)? {
        "X'" | "x'" | "\\x" => true,
        // base32 and base62 can start so too.
        "0x" => text.len() > BASE32_LEN,
        _ => false,
    };
    is_hex.then_some((2..text.len(), Notation::Hex))
}

fn check(prefix: &str, pasted: &Pasted) -> Outcome<()> {
    check_prefix(prefix, Format::Upper).map_err(|error| match error {
        PrefixError::Character(found) => {
            let at = prefix.find(found).unwrap_or_default();
            pasted.refuse(at, OTHER_TEXT).into()
        }
        _ => format!("expected an ID with no other text around it; {error}").into(),
    })
}

fn decimal(digits: &str) -> Outcome<Ulid> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("invalid decimal: expected only the digits 0 to 9".into());
    }
    let value = digits
        .parse()
        .map_err(|_| "invalid decimal: the value needs more than 128 bits")?;
    Ok(Ulid::from_u128(value))
}
