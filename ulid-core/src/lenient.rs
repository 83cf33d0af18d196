//! The parser for what a person typed or pasted.

use crate::codec::{Buffer, hex};
use crate::error::{Cause, Hint};
use crate::spec::Spec;
use crate::strict::{
    character_fault, foreign_prefix_fault, length_fault, size_fault, suffix_start,
};
use crate::{Encoding, ParseError, Ulid};

impl Spec {
    pub fn parse_lenient(&'static self, text: &str) -> Result<Ulid, ParseError> {
        self.read_pasted(text)
            .map_err(|cause| ParseError::new(self, cause))
    }

    fn read_pasted(&self, text: &str) -> Result<Ulid, Cause> {
        length_fault(text).map_or(Ok(()), Err)?;
        // The front stays in `text`, so that positions count from the start of the input.
        let text: &str = text.trim_end_matches(is_wrapping);
        let id: &str = text.trim_start_matches(is_wrapping);
        length_fault(id).map_or(Ok(()), Err)?;

        let id_start = text.len() - id.len();
        let (head, suffix) = id.split_at(suffix_start(id.as_bytes()));
        let start = id_start + head.len();
        let prefix: Option<&str> = head.strip_suffix('_');
        if prefix.is_some_and(|found| !self.names().any(|own| own.eq_ignore_ascii_case(found))) {
            return Err(foreign_prefix_fault(text, id_start, start - 1));
        }
        if let Some(ulid) = Encoding::Uuid.read(suffix.as_bytes()) {
            return Ok(ulid);
        }
        if prefix.is_none() && self.could_be_prefix(suffix) {
            return Err(Cause::MissingPrefix { is_uuid: false });
        }
        if let Some(first_gap) = suffix.find(is_gap)
            && is_grouped_like_uuid(suffix)
        {
            return Err(character_fault(text, start + first_gap, Hint::PartOfUuid));
        }
        read_typed_digits(text, start, self.format.encoding(), prefix.is_some())
    }

    /// The prefix and the aliases; nothing for a `no_prefix` type.
    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.prefixes().filter(|name| !name.is_empty())
    }

    /// With O, I and L read as digits, `ord01EW…` or a long prefix cut short would pass for a suffix.
    fn could_be_prefix(&self, bare: &str) -> bool {
        self.names().any(|name| {
            let mut pairs = name.bytes().zip(bare.bytes());
            pairs.all(|(own, found)| own.eq_ignore_ascii_case(&found))
        })
    }
}

/// Drops the white space, byte-order marks and quotes around `text`.
pub fn trim_pasted(text: &str) -> &str {
    text.trim_matches(is_wrapping)
}

fn is_wrapping(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{FEFF}' | '"' | '\'' | '`' | '\u{2018}'..='\u{201F}'
        )
}

fn is_gap(character: char) -> bool {
    matches!(character, '-' | ' ')
}

/// Whether the groups are a stretch of 8-4-4-4-12, whichever end was cut.
fn is_grouped_like_uuid(suffix: &str) -> bool {
    let mut lengths = suffix.split(is_gap).map(str::len).filter(|len| *len > 0);
    let (Some(1..=8), Some(1..=12)) = (lengths.next(), lengths.next_back()) else {
        return false;
    };
    lengths.clone().all(|len| len == 4) && lengths.count() <= 3
}

fn read_typed_digits(
    text: &str,
    start: usize,
    encoding: Encoding,
    after_prefix: bool,
) -> Result<Ulid, Cause> {
    let mut digits: Buffer = [0; hex::UUID_LEN];
    let mut count = 0;
    for (at, typed) in text.bytes().enumerate().skip(start) {
        let digit = match typed {
            _ if after_prefix && is_gap(char::from(typed)) => continue,
            b'I' | b'i' | b'L' | b'l' if encoding.is_crockford() => b'1',
            b'O' | b'o' if encoding.is_crockford() => b'0',
            _ if encoding.allows(count, typed) => typed,
            _ => return Err(character_fault(text, at, Hint::None)),
        };
        if let Some(slot) = digits.get_mut(count) {
            *slot = digit;
        }
        count += 1;
    }
    let ulid: Option<Ulid> = digits.get(..count).and_then(|digits| encoding.read(digits));
    ulid.ok_or(size_fault(encoding, count, after_prefix))
}
