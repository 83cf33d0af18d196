//! The parsers of an enum. The prefix alone chooses a variant, whose own parser does the rest.

use super::pasted::Pasted;
use super::{cause, head, lenient, strict, usual};
use crate::error::{Cause, MAX_INPUT_LEN, ParseError};
use crate::spec::{Case, EnumSpec, IdSpec, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::{RawId, Ulid};

#[inline]
pub(super) fn parse(spec: &'static EnumSpec, input: &str) -> Result<RawId, ParseError> {
    if let Some((variant, text, suffix)) = split_usual(spec, input.as_bytes())
        && let Some(ulid) = usual::read_suffix(suffix, text.format)
    {
        return Ok(RawId { variant, ulid });
    }
    parse_or_explain(spec, input)
}

/// Splits input that has a known head and a suffix of a usual length. Returns the variant's position, the
/// variant's first text with that head, and the suffix, whose digits are not yet checked.
#[inline(always)]
pub(super) fn split_usual<'a>(
    spec: &EnumSpec,
    input: &'a [u8],
) -> Option<(usize, &'static TextSpec, &'a [u8])> {
    /// The number of digits after a UUID's last hyphen. Every other kind of suffix is longer than
    /// this and has no hyphen, so a hyphen just before the last 12 bytes marks a UUID.
    const LAST_GROUP_LEN: usize = 12;

    let byte_before = |len: usize| input.len().checked_sub(len + 1).map(|at| input[at]);
    // The byte before a candidate suffix is either the separator or a digit of a longer suffix, in
    // base32 or hex. Hex digits are base32 digits too, so one lookup in base32's table tells which.
    // Comparisons could branch on the random digit, and the processor cannot predict such a branch.
    let ends_head = |byte: u8| !Encoding::Base32.allows(0, byte);
    let follows_separator = |len: &usize| byte_before(*len).is_some_and(ends_head);
    let suffix_len: usize = match byte_before(LAST_GROUP_LEN) {
        _ if input.len() > MAX_INPUT_LEN => return None,
        Some(b'-') => Some(Encoding::Uuid.len()).filter(follows_separator)?,
        // The shortest length is tried first. A suffix never holds a `_`, but a prefix can, so a
        // longer length could split `line_item_…` after `line_`.
        _ => [
            Encoding::Base62.len(),
            Encoding::Base32.len(),
            Encoding::Hex.len(),
        ]
        .into_iter()
        .find(follows_separator)?,
    };
    let (head, suffix) = input.split_at(input.len() - suffix_len);
    let (variant, text) = spec.index.find(head, Case::Exact, usize::MAX)?;
    Some((variant, text, suffix))
}

#[cold]
#[inline(never)]
fn parse_or_explain(spec: &'static EnumSpec, input: &str) -> Result<RawId, ParseError> {
    if let Some(cause) = cause::of_length(input) {
        return Err(error(spec, cause));
    }
    let parse = |variant: &'static IdSpec| strict::parse_or_explain(variant, input, true);
    let results = variants_with_head(spec, input, Case::Exact).map(|(variant, head_len)| {
        let result = parse(spec.index.types[variant]);
        (result.map(|ulid| RawId { variant, ulid }), head_len)
    });
    match results.max_by_key(|(result, head_len)| (result.is_ok(), *head_len)) {
        Some((result, _)) => result,
        None => Err(error(spec, cause::of_prefix(input, TypeSpec::Enum(spec)))),
    }
}

pub(super) fn parse_lenient(spec: &'static EnumSpec, pasted: &Pasted) -> Result<RawId, ParseError> {
    let variants = variants_with_head(spec, pasted.text(), Case::Any);
    let Some((variant, _)) = variants.max_by_key(|(_, head_len)| *head_len) else {
        let cause = cause::of_prefix(pasted.text(), TypeSpec::Enum(spec));
        return Err(error(spec, pasted.locate(cause)));
    };
    let ulid = lenient::parse(spec.index.types[variant], pasted)?;
    Ok(RawId { variant, ulid })
}

/// The position of each variant whose head `input` starts with, and the length of that head. Two
/// variants can match: `line_item-01EW…` starts with both `line_` and `line_item-`.
fn variants_with_head(
    spec: &EnumSpec,
    input: &str,
    case: Case,
) -> impl Iterator<Item = (usize, usize)> {
    let variants = spec.index.types.iter().enumerate();
    variants.filter_map(move |(at, variant)| Some((at, head::longest(input, variant, case)?)))
}

/// Gives `ulid` the variant that writes `prefix`. A prefix that a variant only reads is refused.
pub fn join(spec: &'static EnumSpec, prefix: &str, ulid: Ulid) -> Result<RawId, ParseError> {
    let mut variants = spec.index.types.iter();
    if let Some(variant) = variants.position(|variant| variant.prefix() == prefix) {
        return Ok(RawId { variant, ulid });
    }
    let cause: Cause = match cause::of_length(prefix) {
        Some(Cause::Empty) => Cause::MissingPrefix { is_uuid: false },
        Some(cause) => cause,
        None => cause::of_foreign_prefix(prefix, b'_', false),
    };
    Err(error(spec, cause))
}

fn error(spec: &'static EnumSpec, cause: Cause) -> ParseError {
    ParseError::new(TypeSpec::Enum(spec), cause)
}
