//! The parsers of an enum. The prefix alone chooses a variant, whose own parser does the rest.

use super::diagnose::{foreign_prefix_fault, length_fault, missing_prefix_fault, suffix_start};
use super::lenient::Pasted;
use crate::error::{Cause, MAX_INPUT_LEN, ParseError};
use crate::spec::{EnumSpec, SEPARATOR, TypeSpec};
use crate::text::Encoding;
use crate::value::{RawId, Ulid};

impl EnumSpec {
    #[inline]
    pub fn parse(&'static self, text: &str) -> Result<RawId, ParseError> {
        if let Some((variant, suffix)) = self.usual_variant(text.as_bytes())
            && let Some(ulid) = self.index.types[variant].read_suffix_fast(suffix)
        {
            return Ok(RawId { variant, ulid });
        }
        self.parse_slowly(text)
    }

    pub fn parse_lenient(&'static self, text: &str) -> Result<RawId, ParseError> {
        let pasted = Pasted::split(text).map_err(|cause| self.error(cause))?;
        let Some(prefix) = pasted.prefix() else {
            return Err(self.error(missing_prefix_fault(pasted.suffix())));
        };
        let mut types = self.index.types.iter();
        let found = types.position(|spec| spec.has_prefix_in_any_case(prefix));
        let variant = found.ok_or_else(|| self.error(pasted.foreign_prefix_fault()))?;
        let ulid = self.index.types[variant].parse_lenient(text)?;
        Ok(RawId { variant, ulid })
    }

    /// Takes a variant's current prefix, and no alias.
    pub fn join(&'static self, prefix: &str, ulid: Ulid) -> Result<RawId, ParseError> {
        let cause = match length_fault(prefix) {
            Some(Cause::Empty) => Cause::MissingPrefix { is_uuid: false },
            Some(cause) => cause,
            None => match self.index.find(prefix.as_bytes()) {
                Some(variant) if self.index.types[variant].prefix == prefix => {
                    return Ok(RawId { variant, ulid });
                }
                _ => foreign_prefix_fault(prefix, 0, prefix.len()),
            },
        };
        Err(self.error(cause))
    }

    /// The variant and the suffix of text that has a known prefix and a suffix of a usual length.
    #[inline(always)]
    pub(super) fn usual_variant<'a>(&self, text: &'a [u8]) -> Option<(usize, &'a [u8])> {
        if text.len() > MAX_INPUT_LEN {
            return None;
        }
        // Shortest first: a prefix can hold a `_`, but a suffix cannot.
        let lengths = [
            Encoding::Base62.len(),
            Encoding::Base32.len(),
            Encoding::Uuid.len(),
        ];
        let mut places = lengths
            .into_iter()
            .filter_map(|len| text.len().checked_sub(len + 1));
        let separator = places.find(|at| text[*at] == SEPARATOR)?;
        Some((self.index.find(&text[..separator])?, &text[separator + 1..]))
    }

    #[cold]
    #[inline(never)]
    fn parse_slowly(&'static self, text: &str) -> Result<RawId, ParseError> {
        if let Some(cause) = length_fault(text) {
            return Err(self.error(cause));
        }
        let Some(separator) = suffix_start(text.as_bytes()).checked_sub(1) else {
            return Err(self.error(missing_prefix_fault(text)));
        };
        let found = self.index.find(&text.as_bytes()[..separator]);
        let variant = found.ok_or_else(|| self.error(foreign_prefix_fault(text, 0, separator)))?;
        let ulid = self.index.types[variant].parse_slowly(text)?;
        Ok(RawId { variant, ulid })
    }

    fn error(&'static self, cause: Cause) -> ParseError {
        ParseError::new(TypeSpec::Enum(self), cause)
    }
}

#[cfg(test)]
mod tests {
    use super::EnumSpec;
    use crate::spec::{IdSpec, PrefixIndex};

    /// The slow path would give the same results, so only this notices if the fast one is lost.
    #[test]
    fn usual_text_is_split_into_its_variant_and_its_suffix() {
        const TYPES: &[&IdSpec] = &[&IdSpec {
            prefix: "ord",
            ..*IdSpec::ULID
        }];
        const SPEC: EnumSpec = EnumSpec {
            name: "Subject",
            index: PrefixIndex {
                types: TYPES,
                slots: &PrefixIndex::slots::<2>(TYPES),
            },
        };
        let text = b"ord_01EWW6K6EXQDX5JV0E9CAHPXG5";
        assert_eq!(SPEC.usual_variant(text), Some((0, &text[4..])));
    }
}
