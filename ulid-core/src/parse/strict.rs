//! The strict parser. It tries the written text, then the type's other texts, and only then looks
//! closely, to read an unusual spelling or to explain a refusal.

use super::head::{has_head, separator_position};
use super::{cause, suffix};
use crate::error::{Cause, ParseError};
use crate::spec::{Case, Format, IdSpec, Reader, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::Ulid;

#[inline(always)]
pub(super) fn parse(
    spec: &'static IdSpec,
    reader: Reader,
    input: &str,
) -> Result<Ulid, ParseError> {
    match read_usual(input.as_bytes(), spec.written()) {
        Some(ulid) => Ok(ulid),
        None => parse_other_texts(spec, reader, input),
    }
}

/// `parse` without vector code, which `const` code cannot run.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn parse_const(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    let format: Format = spec.written().format;
    if let Some(suffix) = usual_suffix(input.as_bytes(), spec.written())
        && allows_case(format, suffix)
        && let Some(ulid) = format.encoding().decode_const(suffix)
    {
        return Ok(ulid);
    }
    parse_or_explain(spec, Reader::Parse, input)
}

#[cold]
#[inline(never)]
fn parse_other_texts(
    spec: &'static IdSpec,
    reader: Reader,
    input: &str,
) -> Result<Ulid, ParseError> {
    for text in &spec.texts[1..] {
        if text.is_read_by(reader)
            && let Some(ulid) = read_usual(input.as_bytes(), text)
        {
            return Ok(ulid);
        }
    }
    parse_or_explain(spec, reader, input)
}

/// At most one value can come of this, whatever the texts: no suffix holds a separator where
/// another suffix could follow it, and formats of one length agree.
#[cold]
#[inline(never)]
pub(super) const fn parse_or_explain(
    spec: &'static IdSpec,
    reader: Reader,
    input: &str,
) -> Result<Ulid, ParseError> {
    if let Some(cause) = cause::of_length(input) {
        return with_name(spec, Err(cause));
    }
    let (mut nearest, mut least_distance) = (None, usize::MAX);
    let mut texts: &[TextSpec] = spec.texts;
    while let [text, later @ ..] = texts {
        if text.is_read_by(reader) && could_be(input, text, spec) {
            let distance =
                suffix::distance(input.split_at(text.head.len()).1, text.format.encoding());
            match suffix::read(input, text) {
                Ok(ulid) => return Ok(ulid),
                Err(cause) if distance < least_distance => {
                    (nearest, least_distance) = (Some(cause), distance);
                }
                Err(_) => {}
            }
        }
        texts = later;
    }
    let cause: Cause = match nearest {
        Some(cause) => cause,
        None => cause::of_prefix(input, 0, TypeSpec::Id(spec)),
    };
    with_name(spec, Err(cause))
}

/// Whether `input` is near enough to `text` for an error to describe that.
const fn could_be(input: &str, text: &TextSpec, spec: &'static IdSpec) -> bool {
    if text.has_prefix() {
        return has_head(input.as_bytes(), text, Case::Exact);
    }
    // Input that is nothing like a UUID has more likely lost its prefix.
    let lost_prefix: bool = spec.written().has_prefix()
        && matches!(text.format, Format::Uuid)
        && !suffix::looks_like_uuid(input);
    !lost_prefix && separator_position(input, TypeSpec::Id(spec)).is_none()
}

#[inline(always)]
fn read_usual(input: &[u8], text: &TextSpec) -> Option<Ulid> {
    read_usual_suffix(usual_suffix(input, text)?, text.format)
}

/// The suffix of input that has the head and the length of `text`.
#[inline(always)]
pub(super) const fn usual_suffix<'a>(input: &'a [u8], text: &TextSpec) -> Option<&'a [u8]> {
    if input.len() == text.head.len() + text.format.encoding().len()
        && Case::Exact.starts_with(input, text.head.as_bytes())
    {
        Some(input.split_at(text.head.len()).1)
    } else {
        None
    }
}

#[inline(always)]
pub(super) fn read_usual_suffix(suffix: &[u8], format: Format) -> Option<Ulid> {
    if allows_case(format, suffix) {
        format.encoding().decode(suffix)
    } else {
        None
    }
}

#[inline(always)]
const fn allows_case(format: Format, suffix: &[u8]) -> bool {
    !(matches!(format, Format::TypeId) && Encoding::Base32Lower.has_other_case(suffix))
}

/// Reads input in `encoding`, whatever the type's own texts.
#[inline(always)]
pub(crate) fn decode(
    spec: &'static IdSpec,
    input: &str,
    encoding: Encoding,
) -> Result<Ulid, ParseError> {
    match encoding.decode(input.as_bytes()) {
        Some(ulid) => Ok(ulid),
        None => with_name(spec, suffix::read_digits(input, 0, encoding, Case::Any)),
    }
}

/// Reads a UUID in any spelling, whatever the type's own texts.
#[inline(always)]
pub(super) fn parse_uuid(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    match Encoding::Uuid.decode(input.as_bytes()) {
        Some(ulid) => Ok(ulid),
        None if spec.is_plain_uuid() => parse_or_explain(spec, Reader::Parse, input),
        None => with_name(spec, suffix::read_any_uuid(input)),
    }
}

/// Reads `input[start..]` as a `Ulid`, with an error's position counted in all of `input`. A UUID
/// may be in braces or a URN.
pub fn decode_from(input: &str, start: usize, encoding: Encoding) -> Result<Ulid, ParseError> {
    let read: Result<Ulid, Cause> = match encoding {
        Encoding::Uuid => suffix::read_hyphenated_uuid(input, start),
        _ => suffix::read_digits(input, start, encoding, Case::Any),
    };
    with_name(IdSpec::ULID, read)
}

pub(super) const fn with_name(
    spec: &'static IdSpec,
    read: Result<Ulid, Cause>,
) -> Result<Ulid, ParseError> {
    match read {
        Ok(ulid) => Ok(ulid),
        Err(cause) => Err(ParseError::new(TypeSpec::Id(spec), cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::{Format, TextSpec, Ulid, read_usual};

    /// `parse_or_explain` would give the same results, so only this notices if the speed is lost.
    #[test]
    fn usual_text_needs_no_close_look() {
        for format in Format::ALL {
            for head in ["", "ord_", "Dep-"] {
                let text = TextSpec {
                    head,
                    format,
                    accept: None,
                };
                for ulid in [Ulid::NIL, Ulid::from_u128(1), Ulid::MAX] {
                    let input = crate::text::encode(head, ulid, format.encoding());
                    assert_eq!(read_usual(input.as_bytes(), &text), Some(ulid), "{input}");
                }
            }
        }
    }
}
