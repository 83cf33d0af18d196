//! The strict parser: a quick look that accepts the usual text, and a slow one that decides the rest.

use crate::error::{Cause, Hint};
use crate::message::Message;
use crate::prefix::{SEPARATOR, same_bytes};
use crate::spec::{Format, Spec};
use crate::{Encoding, ParseError, Ulid};

/// Longer input is refused unread.
pub const MAX_INPUT_LEN: usize = 256;

impl Spec {
    /// The `const` parser, on tables.
    #[inline(always)]
    pub const fn parse(&'static self, text: &str) -> Result<Ulid, ParseError> {
        if let Some(suffix) = self.usual_suffix(text)
            && let Some(ulid) = self.format.encoding().read(suffix)
        {
            return Ok(ulid);
        }
        self.parse_slowly(text)
    }

    /// `parse` with the fastest code for this processor.
    #[inline(always)]
    pub fn parse_fast(&'static self, text: &str) -> Result<Ulid, ParseError> {
        if let Some(suffix) = self.usual_suffix(text)
            && let Some(ulid) = self.format.encoding().read_fast(suffix)
        {
            return Ok(ulid);
        }
        self.parse_slowly(text)
    }

    /// Reads a suffix that came without its prefix.
    pub fn parse_suffix(&'static self, text: &str) -> Result<Ulid, ParseError> {
        self.read_digits(text, 0, self.format.encoding(), self.is_lower_only())
    }

    /// Reads text in `encoding`, whatever this type's own format.
    #[inline(always)]
    pub fn decode(&'static self, text: &str, encoding: Encoding) -> Result<Ulid, ParseError> {
        match encoding.read_fast(text.as_bytes()) {
            Some(ulid) => Ok(ulid),
            None => self.read_digits(text, 0, encoding, false),
        }
    }

    #[inline]
    const fn is_lower_only(&self) -> bool {
        matches!(self.format, Format::TypeId)
    }

    /// The suffix of text that has the current prefix, the right length and an allowed case.
    #[inline(always)]
    const fn usual_suffix<'a>(&self, text: &'a str) -> Option<&'a [u8]> {
        let prefix: &[u8] = self.prefix.as_bytes();
        let start = if prefix.is_empty() {
            0
        } else {
            prefix.len() + 1
        };
        if text.len() != start + self.format.encoding().len() {
            return None;
        }
        let (head, suffix) = text.as_bytes().split_at(start);
        if let [found @ .., separator] = head
            && !(*separator == SEPARATOR && same_bytes(found, prefix))
        {
            return None;
        }
        if self.is_lower_only() && has_upper_case(suffix) {
            return None;
        }
        Some(suffix)
    }

    #[cold]
    #[inline(never)]
    const fn parse_slowly(&'static self, text: &str) -> Result<Ulid, ParseError> {
        if let Some(cause) = length_fault(text) {
            return Err(ParseError::new(self, cause));
        }
        let start = suffix_start(text.as_bytes());
        let cause = match text.as_bytes().split_at(start).0 {
            [] if self.prefix.is_empty() => None,
            [] => Some(Cause::MissingPrefix {
                is_uuid: Encoding::Uuid.read(text.as_bytes()).is_some(),
            }),
            [found @ .., _] if !found.is_empty() && self.answers_to(found) => None,
            _ => Some(foreign_prefix_fault(text, 0, start - 1)),
        };
        match cause {
            Some(cause) => Err(ParseError::new(self, cause)),
            None => self.read_digits(text, start, self.format.encoding(), self.is_lower_only()),
        }
    }

    /// Reads `text[start..]`, or says what is wrong with it.
    #[inline(never)]
    const fn read_digits(
        &'static self,
        text: &str,
        start: usize,
        encoding: Encoding,
        lower_only: bool,
    ) -> Result<Ulid, ParseError> {
        let digits: &[u8] = text.as_bytes().split_at(start).1;
        let cause = if let Some(cause) = length_fault(text) {
            cause
        } else if let Some(cause) = digit_fault(text, start, encoding, lower_only) {
            cause
        } else if let Some(ulid) = encoding.read(digits) {
            return Ok(ulid);
        } else if matches!(encoding, Encoding::Base64Url) && digits.len() == encoding.len() {
            character_fault(text, text.len() - 1, Hint::SpareBits)
        } else {
            size_fault(encoding, digits.len(), start > 0)
        };
        Err(ParseError::new(self, cause))
    }
}

/// Reads `text[start..]` as a `Ulid`, with an error's position counted in all of `text`.
pub fn decode_from(text: &str, start: usize, encoding: Encoding) -> Result<Ulid, ParseError> {
    Spec::ULID.read_digits(text, start, encoding, false)
}

/// The message for `id!` to stop the build with.
pub const fn explain_literal(error: ParseError) -> Message {
    error.message()
}

pub(crate) const fn length_fault(text: &str) -> Option<Cause> {
    match text.len() {
        0 => Some(Cause::Empty),
        1..=MAX_INPUT_LEN => None,
        _ => Some(Cause::TooLong),
    }
}

/// The offset after the last `_`, or 0.
pub(crate) const fn suffix_start(mut text: &[u8]) -> usize {
    while let [rest @ .., last] = text
        && *last != SEPARATOR
    {
        text = rest;
    }
    text.len()
}

/// What is wrong with `text[start..end]`, which is not this type's prefix.
pub(crate) const fn foreign_prefix_fault(text: &str, start: usize, end: usize) -> Cause {
    let bytes: &[u8] = text.as_bytes().split_at(end).0;
    let mut at = start;
    while at < end {
        if !bytes[at].is_ascii_alphanumeric() && bytes[at] != SEPARATOR {
            return character_fault(text, at, Hint::None);
        }
        at += 1;
    }
    Cause::wrong_prefix(bytes.split_at(start).1)
}

/// The first character of `text[start..]` that the encoding has no place for.
const fn digit_fault(
    text: &str,
    start: usize,
    encoding: Encoding,
    lower_only: bool,
) -> Option<Cause> {
    let digits: &[u8] = text.as_bytes().split_at(start).1;
    let mut index = 0;
    while index < digits.len() {
        let byte = digits[index];
        if !encoding.allows(index, byte) {
            let hint = if Encoding::Uuid.read(digits).is_some() {
                Hint::IsUuid
            } else if encoding.is_crockford() && byte.is_ascii_alphabetic() {
                Hint::NotCrockford
            } else {
                Hint::None
            };
            return Some(character_fault(text, start + index, hint));
        }
        if lower_only && byte.is_ascii_uppercase() {
            return Some(character_fault(text, start + index, Hint::LowerCaseOnly));
        }
        index += 1;
    }
    None
}

/// Why `found` good digits make no value.
pub(crate) const fn size_fault(encoding: Encoding, found: usize, after_prefix: bool) -> Cause {
    let expected = encoding.len();
    if found == expected {
        Cause::Overflow
    } else {
        Cause::SuffixLength {
            expected,
            found,
            after_prefix,
        }
    }
}

/// Blames the character that starts at byte `at`.
pub(crate) const fn character_fault(text: &str, at: usize, hint: Hint) -> Cause {
    // `str::chars` is not `const`.
    let bytes: &[u8] = text.as_bytes();
    let leading_ones = bytes[at].leading_ones();
    let mut code = (bytes[at] & (0x7F >> leading_ones)) as u32;
    let mut offset = 1;
    while offset < leading_ones as usize {
        code = code * 64 + (bytes[at + offset] % 64) as u32;
        offset += 1;
    }
    let found = char::from_u32(code).unwrap();
    Cause::Character { found, at, hint }
}

#[inline]
const fn has_upper_case(mut text: &[u8]) -> bool {
    // No early exit, so that the loop becomes a few vector instructions.
    let mut found = false;
    while let [byte, rest @ ..] = text {
        found |= byte.is_ascii_uppercase();
        text = rest;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::{Format, Spec, Ulid};

    /// The slow look would give the same results, so only this notices if the quick one is lost.
    #[test]
    fn usual_text_needs_only_the_quick_look() {
        for (_, format) in Format::NAMED {
            for prefix in ["", "ord"] {
                let spec = Spec {
                    prefix,
                    format,
                    ..*Spec::ULID
                };
                for ulid in [Ulid::from_u128(1), Ulid::MAX] {
                    let text = spec.text(ulid);
                    let suffix = spec.usual_suffix(&text).unwrap();
                    assert_eq!(format.encoding().read_fast(suffix), Some(ulid), "{text}");
                }
            }
        }
    }
}
