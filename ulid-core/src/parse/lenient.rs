//! The parser for what a person typed or pasted.

use super::head::{self, has_head, is_wrapped_uuid, separator_position};
use super::{cause, strict, suffix};
use crate::error::{Cause, ParseError};
use crate::spec::{Case, IdSpec, Reader, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::Ulid;

/// People group a suffix in halves at most. A longer run is an ID as a program wrote it.
const LONGEST_GROUP: usize = 13;

pub(super) fn parse(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    strict::with_name(
        spec,
        Pasted::new(input).and_then(|pasted| pasted.read(spec)),
    )
}

/// Input without its wrapping. The front stays in `input`, so that positions count from the start.
pub(super) struct Pasted<'a> {
    input: &'a str,
    id_start: usize,
    suffix_start: usize,
}

impl<'a> Pasted<'a> {
    pub(super) fn new(input: &'a str) -> Result<Self, Cause> {
        cause::of_length(input).map_or(Ok(()), Err)?;
        let input: &str = input.trim_end_matches(is_wrapping);
        let id: &str = input.trim_start_matches(is_wrapping);
        cause::of_length(id).map_or(Ok(()), Err)?;
        let id_start = input.len() - id.len();
        Ok(Self {
            input,
            id_start,
            suffix_start: id_start,
        })
    }

    pub(super) fn id(&self) -> &'a str {
        &self.input[self.id_start..]
    }

    pub(super) fn cause_of_prefix(&self, spec: TypeSpec) -> Cause {
        cause::of_prefix(self.input, self.id_start, spec)
    }

    fn head(&self) -> &'a str {
        &self.input[self.id_start..self.suffix_start]
    }

    fn suffix(&self) -> &'a str {
        &self.input[self.suffix_start..]
    }

    /// Tries each text whose head the input has, or every text if it has no prefix.
    fn read(mut self, spec: &'static IdSpec) -> Result<Ulid, Cause> {
        let id: &str = self.id();
        let head_len: usize = head::longest(id, spec, Case::Any).unwrap_or(0);
        self.suffix_start += head_len;
        let is_bare: bool = head_len == 0 && separator_position(id, TypeSpec::Id(spec)).is_none();
        spec.texts_of(Reader::Parse)
            .filter(|text| {
                is_bare || (text.head.len() == head_len && has_head(id.as_bytes(), text, Case::Any))
            })
            .map(|text| (self.read_as(text, spec), text.format.encoding()))
            .min_by_key(|(read, encoding)| {
                (read.is_err(), suffix::distance(self.suffix(), *encoding))
            })
            .map_or_else(
                || Err(self.cause_of_prefix(TypeSpec::Id(spec))),
                |(read, _)| read,
            )
    }

    fn read_as(&self, text: &TextSpec, spec: &IdSpec) -> Result<Ulid, Cause> {
        let encoding: Encoding = text.format.encoding();
        let as_uuid = suffix::read_hyphenated_uuid(self.input, self.suffix_start);
        if as_uuid.is_ok() || encoding == Encoding::Uuid || is_wrapped_uuid(self.suffix()) {
            return as_uuid;
        }
        if self.head().is_empty() && could_start_with_prefix(self.suffix(), spec) {
            return Err(Cause::MissingPrefix { is_uuid: false });
        }
        self.check_gaps(encoding)?;
        let ulid: Ulid = self.read_digits(encoding)?;
        if encoding == Encoding::Base62 {
            self.check_case(text)?;
        }
        Ok(ulid)
    }

    /// Refuses a suffix whose gaps show that it is a part of something, not an ID in groups.
    fn check_gaps(&self, encoding: Encoding) -> Result<(), Cause> {
        let suffix: &str = self.suffix();
        let (gap, hint) = match (suffix.find(is_gap), end_of_cut_off_id(suffix, encoding)) {
            (Some(gap), _) if is_grouped_like_uuid(suffix) => {
                (gap, " (this looks like part of a UUID)")
            }
            (_, Some(gap)) => (
                gap,
                " (this looks like an ID that was cut short, and then words)",
            ),
            _ => return Ok(()),
        };
        let at: usize = self.suffix_start + gap;
        Err(cause::of_character(self.input, at, hint))
    }

    /// Refuses base62 that has letters of one case only, after a prefix whose case was changed.
    fn check_case(&self, text: &TextSpec) -> Result<(), Cause> {
        let has = |is_case: fn(char) -> bool| self.suffix().contains(is_case);
        let mut pairs = self.head().bytes().zip(text.head.bytes());
        let is_one_case: bool = has(char::is_uppercase) != has(char::is_lowercase);
        let hint = " (the case of the whole ID was changed, which base62 does not survive)";
        match pairs.position(|(typed, own)| typed != own) {
            Some(at) if is_one_case => {
                Err(cause::of_character(self.input, self.id_start + at, hint))
            }
            _ => Ok(()),
        }
    }

    /// Reads the suffix, with look-alike letters mended and, after a prefix, gaps skipped.
    fn read_digits(&self, encoding: Encoding) -> Result<Ulid, Cause> {
        let after_prefix: bool = !self.head().is_empty();
        let mut digits = [0; Encoding::Hex.len()];
        let mut count = 0;
        for (at, typed) in self.input.bytes().enumerate().skip(self.suffix_start) {
            let digit = match typed {
                _ if after_prefix && is_gap(char::from(typed)) => continue,
                b'I' | b'i' | b'L' | b'l' if encoding.is_crockford() => b'1',
                b'O' | b'o' if encoding.is_crockford() => b'0',
                _ if encoding.allows(count, typed) => typed,
                _ => return Err(cause::of_character(self.input, at, "")),
            };
            if let Some(slot) = digits.get_mut(count) {
                *slot = digit;
            }
            count += 1;
        }
        let ulid: Option<Ulid> = digits
            .get(..count)
            .and_then(|digits| encoding.decode(digits));
        ulid.ok_or(cause::of_size(encoding, count, after_prefix))
    }
}

/// With O, I and L read as digits, `ord01EW…` or a long prefix cut short would pass for a suffix.
fn could_start_with_prefix(bare: &str, spec: &IdSpec) -> bool {
    spec.texts.iter().any(|text| {
        let mut pairs = text.prefix().bytes().zip(bare.bytes());
        text.has_prefix() && pairs.all(|(own, found)| own.eq_ignore_ascii_case(&found))
    })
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

/// The end of a long but incomplete run that only words without a digit follow. Only a space starts a word.
fn end_of_cut_off_id(suffix: &str, encoding: Encoding) -> Option<usize> {
    let mut start = 0;
    suffix.split(is_gap).find_map(|run| {
        let end = start + run.len();
        start = end + 1;
        let rest: &str = suffix[end..].trim_end_matches(is_gap);
        let is_words = rest.contains(' ') && !rest.contains(|found: char| found.is_ascii_digit());
        ((LONGEST_GROUP + 1..encoding.len()).contains(&run.len()) && is_words).then_some(end)
    })
}
