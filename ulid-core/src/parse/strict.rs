//! The strict parser. It tries the short path with the text that the type writes, and then with the
//! type's other texts. Only if those fail does it examine each character, to read another spelling
//! of a UUID or to explain the refusal.

use super::head::{has_head, separator_position};
use super::{cause, suffix, usual};
use crate::error::{Cause, ParseError};
use crate::spec::{Case, Format, IdSpec, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::Ulid;

#[inline(always)]
pub(super) fn parse(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    match usual::read(input.as_bytes(), spec.written()) {
        Some(ulid) => Ok(ulid),
        None => parse_other_texts(spec, input),
    }
}

/// `parse` without vector code, which `const` code cannot run.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn parse_const(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    match usual::read_const(input.as_bytes(), spec.written()) {
        Some(ulid) => Ok(ulid),
        None => parse_or_explain(spec, input, false),
    }
}

#[cold]
#[inline(never)]
fn parse_other_texts(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    let mut others = spec.texts[1..].iter();
    let read = others.find_map(|text| usual::read(input.as_bytes(), text));
    read.map_or_else(|| parse_or_explain(spec, input, false), Ok)
}

/// Tries each text. If none matches, the error describes the nearest one. An enum sets `needs_prefix`,
/// which leaves out the bare texts.
///
/// The first match can be returned, because two texts never read one input as different values:
///
/// - With different heads, the longer head's separator would lie inside the other text's suffix. Only a
///   UUID contains a separator, and what follows it there cannot be the longer text's suffix.
/// - With the same head, the suffixes have the same length, and formats of one length, such as
///   `upper` and `lower`, decode to the same value.
#[cold]
#[inline(never)]
pub(super) const fn parse_or_explain(
    spec: &'static IdSpec,
    input: &str,
    needs_prefix: bool,
) -> Result<Ulid, ParseError> {
    if let Some(cause) = cause::of_length(input) {
        return with_name(spec, Err(cause));
    }
    let (mut nearest, mut least_distance) = (None, usize::MAX);
    let mut texts: &[TextSpec] = spec.texts;
    while let [text, later @ ..] = texts {
        if (text.has_prefix() || !needs_prefix) && could_be(input, text, spec) {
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
        None => cause::of_prefix(input, TypeSpec::Id(spec)),
    };
    with_name(spec, Err(cause))
}

/// Whether `input` could be meant as `text`, so that an error should say how it differs from `text`.
const fn could_be(input: &str, text: &TextSpec, spec: &'static IdSpec) -> bool {
    if text.has_prefix() {
        return has_head(input.as_bytes(), text, Case::Exact);
    }
    // If the type writes a prefix and also reads bare UUIDs, bare input that looks nothing like a UUID is
    // more likely an ID that lost its prefix. The error should then report the missing prefix.
    let lost_prefix: bool = spec.written().has_prefix()
        && matches!(text.format, Format::Uuid)
        && !suffix::looks_like_uuid(input);
    !lost_prefix && separator_position(input, TypeSpec::Id(spec)).is_none()
}

/// Reads input in `encoding`, whatever the type's own texts.
#[inline]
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
#[inline]
pub(super) fn parse_uuid(spec: &'static IdSpec, input: &str) -> Result<Ulid, ParseError> {
    match Encoding::Uuid.decode(input.as_bytes()) {
        Some(ulid) => Ok(ulid),
        None if spec.is_plain_uuid() => parse_or_explain(spec, input, false),
        None => with_name(spec, suffix::read_any_uuid(input)),
    }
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
