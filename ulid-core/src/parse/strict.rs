//! The strict parser: a fast path for the usual text, and a slow path that decides the rest.

use super::diagnose::{
    foreign_prefix_fault, length_fault, missing_prefix_fault, read_digits, suffix_start,
};
use super::uuid;
use crate::error::{Cause, ParseError};
use crate::spec::{Format, IdSpec, SEPARATOR, TypeSpec, same_bytes};
use crate::text::Encoding;
use crate::value::Ulid;

impl IdSpec {
    /// The `const` parser, on tables.
    #[inline(always)]
    pub const fn parse(&'static self, text: &str) -> Result<Ulid, ParseError> {
        if let Some(suffix) = self.usual_suffix(text.as_bytes())
            && self.allows_case(suffix)
            && let Some(ulid) = self.format.encoding().read(suffix)
        {
            return Ok(ulid);
        }
        self.parse_slowly(text)
    }

    /// `parse` with the fastest code for this processor.
    #[inline(always)]
    pub fn parse_fast(&'static self, text: &str) -> Result<Ulid, ParseError> {
        match self.usual_suffix(text.as_bytes()).and_then(
            #[inline(always)]
            |suffix| self.read_suffix_fast(suffix),
        ) {
            Some(ulid) => Ok(ulid),
            None => self.parse_slowly(text),
        }
    }

    /// Reads text in `encoding`, whatever this type's own format.
    #[inline(always)]
    pub fn decode(&'static self, text: &str, encoding: Encoding) -> Result<Ulid, ParseError> {
        match encoding.read_fast(text.as_bytes()) {
            Some(ulid) => Ok(ulid),
            None => self.named_in_error(read_digits(text, 0, encoding, false)),
        }
    }

    #[inline(always)]
    pub(super) fn read_suffix_fast(&self, suffix: &[u8]) -> Option<Ulid> {
        self.allows_case(suffix).then(
            #[inline(always)]
            || self.format.encoding().read_fast(suffix),
        )?
    }

    /// Reads `text[start..]` as the suffix.
    pub(super) const fn read_suffix(&self, text: &str, start: usize) -> Result<Ulid, Cause> {
        read_digits(text, start, self.format.encoding(), self.is_lower_only())
    }

    pub(super) const fn named_in_error(
        &'static self,
        read: Result<Ulid, Cause>,
    ) -> Result<Ulid, ParseError> {
        match read {
            Ok(ulid) => Ok(ulid),
            Err(cause) => Err(ParseError::new(TypeSpec::Id(self), cause)),
        }
    }

    #[inline]
    const fn is_lower_only(&self) -> bool {
        matches!(self.format, Format::TypeId)
    }

    #[inline(always)]
    const fn allows_case(&self, suffix: &[u8]) -> bool {
        !(self.is_lower_only() && Encoding::Base32Lower.has_other_case(suffix))
    }

    /// The suffix of text that has the current prefix and the right length.
    #[inline(always)]
    pub(super) const fn usual_suffix<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        let prefix: &[u8] = self.prefix.as_bytes();
        let start = if prefix.is_empty() {
            0
        } else {
            prefix.len() + 1
        };
        if text.len() != start + self.format.encoding().len() {
            return None;
        }
        let (head, suffix) = text.split_at(start);
        if let [found @ .., separator] = head
            && !(*separator == SEPARATOR && same_bytes(found, prefix))
        {
            return None;
        }
        Some(suffix)
    }

    #[cold]
    #[inline(never)]
    pub(super) const fn parse_slowly(&'static self, text: &str) -> Result<Ulid, ParseError> {
        if let Some(cause) = length_fault(text) {
            return self.named_in_error(Err(cause));
        }
        let start = suffix_start(text.as_bytes());
        self.named_in_error(match text.as_bytes().split_at(start).0 {
            [] if self.is_plain_uuid() => uuid::read_any_spelling(text),
            [] if self.prefix.is_empty() => self.read_suffix(text, start),
            [] => Err(missing_prefix_fault(text)),
            [found @ .., _] if !found.is_empty() && self.has_prefix(found) => {
                self.read_suffix(text, start)
            }
            _ => Err(foreign_prefix_fault(text, 0, start - 1)),
        })
    }
}

/// Reads `text[start..]` as a `Ulid`, with an error's position counted in all of `text`. A UUID may
/// be in braces or a URN.
pub fn decode_from(text: &str, start: usize, encoding: Encoding) -> Result<Ulid, ParseError> {
    IdSpec::ULID.named_in_error(match encoding {
        Encoding::Uuid => uuid::read_hyphenated(text, start),
        _ => read_digits(text, start, encoding, false),
    })
}

#[cfg(test)]
mod tests {
    use super::{Format, IdSpec, Ulid};

    /// The slow path would give the same results, so only this notices if the fast one is lost.
    #[test]
    fn usual_text_takes_the_fast_path() {
        for format in Format::ALL {
            for prefix in ["", "ord"] {
                let spec = IdSpec {
                    prefix,
                    format,
                    ..*IdSpec::ULID
                };
                for ulid in [Ulid::from_u128(1), Ulid::MAX] {
                    let text = spec.text(ulid);
                    let suffix = spec.usual_suffix(text.as_bytes()).unwrap();
                    assert_eq!(spec.read_suffix_fast(suffix), Some(ulid), "{text}");
                }
            }
        }
    }
}
