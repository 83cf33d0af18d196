//! The parser for what a person typed or pasted.

use super::diagnose::{
    character_fault, foreign_prefix_fault, length_fault, size_fault, suffix_start,
};
use super::uuid;
use crate::error::{Cause, Hint, ParseError};
use crate::spec::IdSpec;
use crate::text::Encoding;
use crate::value::Ulid;

/// People group a suffix in halves at most. A longer run is an ID as a program wrote it.
const LONGEST_GROUP: usize = 13;

/// Input without its wrapping. The front stays in `text`, so that positions count from the start.
pub(super) struct Pasted<'a> {
    text: &'a str,
    id_start: usize,
    suffix_start: usize,
}

impl<'a> Pasted<'a> {
    pub(super) fn split(text: &'a str) -> Result<Self, Cause> {
        length_fault(text).map_or(Ok(()), Err)?;
        let text: &str = text.trim_end_matches(is_wrapping);
        let id: &str = text.trim_start_matches(is_wrapping);
        length_fault(id).map_or(Ok(()), Err)?;
        let id_start = text.len() - id.len();
        Ok(Self {
            text,
            id_start,
            suffix_start: id_start + suffix_start(id.as_bytes()),
        })
    }

    pub(super) fn prefix(&self) -> Option<&'a str> {
        self.text[self.id_start..self.suffix_start].strip_suffix('_')
    }

    pub(super) fn suffix(&self) -> &'a str {
        &self.text[self.suffix_start..]
    }

    pub(super) fn foreign_prefix_fault(&self) -> Cause {
        foreign_prefix_fault(self.text, self.id_start, self.suffix_start - 1)
    }

    /// Refuses a suffix whose gaps show that it is a part of something, not an ID in groups.
    fn check_gaps(&self, encoding: Encoding) -> Result<(), Cause> {
        let suffix: &str = self.suffix();
        let fault = match suffix.find(is_gap) {
            Some(gap) if is_grouped_like_uuid(suffix) => Some((gap, Hint::PartOfUuid)),
            _ => end_of_cut_off_id(suffix, encoding).map(|gap| (gap, Hint::CutShort)),
        };
        fault.map_or(Ok(()), |(gap, hint)| {
            Err(character_fault(self.text, self.suffix_start + gap, hint))
        })
    }

    /// Refuses base62 that has letters of one case only, after a prefix whose case was changed.
    fn check_case(&self) -> Result<(), Cause> {
        let has = |is_case: fn(char) -> bool| self.suffix().contains(is_case);
        match self
            .prefix()
            .and_then(|prefix| prefix.find(char::is_uppercase))
        {
            Some(at) if has(char::is_uppercase) != has(char::is_lowercase) => Err(character_fault(
                self.text,
                self.id_start + at,
                Hint::CaseChanged,
            )),
            _ => Ok(()),
        }
    }

    /// Reads the suffix, with look-alike letters mended and, after a prefix, gaps skipped.
    fn read_digits(&self, encoding: Encoding) -> Result<Ulid, Cause> {
        let after_prefix = self.prefix().is_some();
        let mut digits = [0; Encoding::Base32.len()];
        let mut count = 0;
        for (at, typed) in self.text.bytes().enumerate().skip(self.suffix_start) {
            let digit = match typed {
                _ if after_prefix && is_gap(char::from(typed)) => continue,
                b'I' | b'i' | b'L' | b'l' if encoding.is_crockford() => b'1',
                b'O' | b'o' if encoding.is_crockford() => b'0',
                _ if encoding.allows(count, typed) => typed,
                _ => return Err(character_fault(self.text, at, Hint::None)),
            };
            if let Some(slot) = digits.get_mut(count) {
                *slot = digit;
            }
            count += 1;
        }
        let ulid: Option<Ulid> = digits.get(..count).and_then(|digits| encoding.read(digits));
        ulid.ok_or(size_fault(encoding, count, after_prefix))
    }
}

impl IdSpec {
    pub fn parse_lenient(&'static self, text: &str) -> Result<Ulid, ParseError> {
        self.named_in_error(Pasted::split(text).and_then(|pasted| self.read_pasted(&pasted)))
    }

    fn read_pasted(&self, pasted: &Pasted<'_>) -> Result<Ulid, Cause> {
        let (prefix, suffix, encoding) = (pasted.prefix(), pasted.suffix(), self.format.encoding());
        if prefix.is_some_and(|found| !self.has_prefix_in_any_case(found)) {
            return Err(pasted.foreign_prefix_fault());
        }
        if self.is_plain_uuid()
            && let Some(ulid) = Encoding::Hex.read(suffix.as_bytes())
        {
            return Ok(ulid);
        }
        let as_uuid = uuid::read_hyphenated(pasted.text, pasted.suffix_start);
        if as_uuid.is_ok() || encoding == Encoding::Uuid || uuid::is_wrapped_uuid(suffix) {
            return as_uuid;
        }
        if prefix.is_none() && self.could_be_prefix(suffix) {
            return Err(Cause::MissingPrefix { is_uuid: false });
        }
        pasted.check_gaps(encoding)?;
        let ulid: Ulid = pasted.read_digits(encoding)?;
        if encoding == Encoding::Base62 {
            pasted.check_case()?;
        }
        Ok(ulid)
    }

    pub(super) fn has_prefix_in_any_case(&self, found: &str) -> bool {
        !found.is_empty() && self.prefixes().any(|own| own.eq_ignore_ascii_case(found))
    }

    /// With O, I and L read as digits, `ord01EW…` or a long prefix cut short would pass for a suffix.
    fn could_be_prefix(&self, bare: &str) -> bool {
        self.prefixes().any(|own| {
            let mut pairs = own.bytes().zip(bare.bytes());
            !own.is_empty() && pairs.all(|(own, found)| own.eq_ignore_ascii_case(&found))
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

/// The end of a long but incomplete run that only words without a digit follow.
fn end_of_cut_off_id(suffix: &str, encoding: Encoding) -> Option<usize> {
    let mut start = 0;
    suffix.split(is_gap).find_map(|run| {
        let end = start + run.len();
        start = end + 1;
        let rest: &str = suffix[end..].trim_matches(is_gap);
        let is_words = !rest.is_empty() && !rest.contains(|found: char| found.is_ascii_digit());
        ((LONGEST_GROUP + 1..encoding.len()).contains(&run.len()) && is_words).then_some(end)
    })
}
