//! Reads an ID of any type, for the `typed-ulid` command, which knows neither its prefix nor its format.
//!
//! The encoding comes from the user, from a mark such as `X'…'`, or from a shape that only one
//! encoding has. It never comes from what the decoded bits look like.

mod shape;
mod split;

use core::error::Error;
use std::boxed::Box;
use std::format;
use std::string::String;

pub use self::shape::Digits;
use super::lenient::read_suffix;
use super::pasted::{CELL_WALLS, Pasted};
use super::suffix::OTHER_TEXT;
use crate::error::{Cause, ParseError};
use crate::spec::{Format, IdSpec, PrefixError, TypeSpec, check_prefix};
use crate::text::Encoding;
use crate::value::Ulid;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Returns the prefix and the value. `from` is the encoding that the user named, if any. The caller
/// must keep `input` under 64 kB, since an error holds its position in a `u16`.
pub fn read_any_id(input: &str, from: Option<Digits>) -> Outcome<(Option<String>, Ulid)> {
    let pasted = Pasted::clean(input).map_err(untyped)?;
    let text: &str = pasted.text();
    if let Some(wall) = text.find(CELL_WALLS) {
        let hint = " (expected a row of one cell, so select the ID alone)";
        return Err(untyped(pasted.blame(wall, hint)).into());
    }
    let (key, from) = match shape::marked_key(text) {
        Some((key, marked)) if from.is_none_or(|from| from == marked) => (key, Some(marked)),
        _ => (0..text.len(), from),
    };
    let start: usize = match key.start {
        0 => split::suffix_start(&text[..key.end], from),
        after_mark => after_mark,
    };
    let prefix: Option<&str> = (start > key.start).then(|| &text[..start - 1]);
    if let Some(prefix) = prefix {
        check(prefix, from, &pasted)?;
    }
    let suffix: &str = &text[start..key.end];
    let ulid: Ulid = match from.map_or_else(|| shape::recognise(suffix), Ok)? {
        Digits::In(encoding) => read_suffix(&pasted, start..key.end, encoding).map_err(untyped)?,
        Digits::Decimal => read_decimal(suffix)?,
    };
    Ok((prefix.map(String::from), ulid))
}

fn check(prefix: &str, from: Option<Digits>, pasted: &Pasted) -> Outcome<()> {
    if split::holds_an_id(prefix, from == Some(Digits::In(Encoding::Base64Url))) {
        return Err("this looks like two IDs run together; put each on a line of its own".into());
    }
    check_prefix(prefix, Format::Upper).map_err(|error| match error {
        PrefixError::Character(found) => {
            untyped(pasted.blame(prefix.find(found).unwrap_or_default(), OTHER_TEXT)).into()
        }
        _ => format!("expected an ID with no other text around it; {error}").into(),
    })
}

fn read_decimal(digits: &str) -> Outcome<Ulid> {
    if !shape::is_decimal(digits) {
        return Err("invalid decimal: expected only the digits 0 to 9".into());
    }
    let too_large = "invalid decimal: the value needs more than 128 bits";
    Ok(Ulid::from_u128(digits.parse().map_err(|_| too_large)?))
}

fn untyped(cause: Cause) -> ParseError {
    ParseError::new(TypeSpec::Id(IdSpec::ULID), cause)
}
