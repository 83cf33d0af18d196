//! The parser for what a person typed or pasted. `TypedId::parse_lenient` states its rules.

use core::ops::Range;

use super::groups::{self, GAPS, is_meant_as_uuid};
use super::head::{self, has_head, separator_position};
use super::pasted::Pasted;
use super::{cause, strict, suffix};
use crate::error::{Cause, ParseError};
use crate::spec::{Case, IdSpec, SEPARATORS, TextSpec, TypeSpec};
use crate::text::Encoding;
use crate::value::Ulid;

/// Tries each text whose head the input has, or every text if it has no prefix.
pub(super) fn parse(spec: &'static IdSpec, pasted: &Pasted) -> Result<Ulid, ParseError> {
    let id = pasted.text();
    let start = head::longest(id, spec, Case::Any).unwrap_or(0);
    let is_bare = start == 0
        && (is_meant_as_uuid(id) || separator_position(id, TypeSpec::Id(spec)).is_none());
    let nearest = spec
        .texts
        .iter()
        .filter(|text| {
            is_bare || (text.head.len() == start && has_head(id.as_bytes(), text, Case::Any))
        })
        .map(|text| (read_as(pasted, start, text, spec), text.format.encoding()))
        .min_by_key(|(read, encoding)| (read.is_err(), suffix::distance(&id[start..], *encoding)));
    let read = match nearest {
        Some((read, _)) => read,
        None => Err(pasted.locate(cause::of_prefix(id, TypeSpec::Id(spec)))),
    };
    strict::with_name(spec, read)
}

fn read_as(pasted: &Pasted, start: usize, text: &TextSpec, spec: &IdSpec) -> Result<Ulid, Cause> {
    let (id, encoding) = (pasted.text(), text.format.encoding());
    if text.is_plain_uuid() && start == 0 {
        return suffix::read_any_uuid(id).map_err(|cause| pasted.locate(cause));
    }
    if is_meant_as_uuid(&id[start..]) {
        return read_suffix(pasted, start..id.len(), Encoding::Uuid);
    }
    if let (0, Some(prefix)) = (start, prefix_that_could_start(id, spec)) {
        return Err(match id.as_bytes().get(prefix.len()) {
            Some(next) if !next.is_ascii_alphanumeric() => {
                pasted.blame(prefix.len(), " (this is not the prefix's separator)")
            }
            _ => Cause::MissingPrefix { is_uuid: false },
        });
    }
    let ulid = read_suffix(pasted, start..id.len(), encoding)?;
    if encoding.is_crockford() && groups::is_cut_off_hex(&id[start..]) {
        return Err(pasted.blame(start, " (this looks like hex that was cut short)"));
    }
    let mut pairs = id[..start].bytes().zip(text.head.bytes());
    match pairs.position(|(typed, own)| typed != own) {
        Some(at) if encoding == Encoding::Base62 && has_one_case(&id[start..]) => {
            let hint = " (the case of the whole ID was changed, which base62 does not survive)";
            Err(pasted.blame(at, hint))
        }
        _ => Ok(ulid),
    }
}

/// Finds a prefix of `spec` that `bare` starts with, or that starts with `bare`, ignoring case.
///
/// The caller refuses such input. The lenient parser reads O, I and L as digits, so `ord01EW…`,
/// which lost its separator, or a long prefix that was cut short could otherwise pass for a suffix.
fn prefix_that_could_start<'a>(bare: &str, spec: &'a IdSpec) -> Option<&'a str> {
    spec.texts.iter().map(TextSpec::prefix).find(|prefix| {
        let mut pairs = prefix.bytes().zip(bare.bytes());
        !prefix.is_empty() && pairs.all(|(own, found)| own.eq_ignore_ascii_case(&found))
    })
}

/// Whether `text` has letters, and all of them in the same case.
pub(super) fn has_one_case(text: &str) -> bool {
    text.contains(char::is_uppercase) != text.contains(char::is_lowercase)
}

/// Reads the bytes `range` of the pasted text as a suffix, whatever the prefix before them.
pub(super) fn read_suffix(
    pasted: &Pasted,
    range: Range<usize>,
    encoding: Encoding,
) -> Result<Ulid, Cause> {
    let (text, start) = (&pasted.text()[..range.end], range.start);
    let (head, suffix) = text.split_at(start);
    let with_hint = |mut cause| {
        if let Cause::Character { hint, .. } = &mut cause
            && hint.is_empty()
            && suffix.chars().count() > encoding.len()
        {
            *hint = suffix::OTHER_TEXT;
        }
        cause
    };
    if encoding == Encoding::Uuid {
        let read = suffix::read_hyphenated_uuid(text, start);
        return read.map_err(|cause| pasted.locate(with_hint(cause)));
    }
    let is_base64 = encoding == Encoding::Base64Url;
    if encoding.is_crockford()
        && !suffix.is_empty()
        && !suffix.contains(|c: char| c.is_ascii_digit())
    {
        return Err(pasted.blame(start, " (text without a digit is no ID)"));
    }
    let mended = pasted.filter_map(|at, character| match character {
        _ if !range.contains(&at) => (at < start).then_some(character),
        '+' if is_base64 => Some('-'),
        '/' if is_base64 => Some('_'),
        _ if !is_base64 && GAPS.contains(&character) => None,
        _ if encoding.is_crockford() => groups::look_alike(character).or(Some(character)),
        _ => Some(character),
    });
    let read = suffix::read_digits(mended.text(), start, encoding, Case::Any);
    let read = read.map_err(|cause| mended.locate(with_hint(cause)));

    let after_prefix = SEPARATORS.iter().any(|separator| head.ends_with(separator));
    let fault = groups::fault(suffix, encoding, after_prefix).filter(|_| !is_base64);
    match (read, fault.map(|(at, hint)| pasted.blame(start + at, hint))) {
        (Err(Cause::Character { at, .. }), Some(Cause::Character { at: gap, .. })) if at < gap => {
            read
        }
        (_, Some(fault)) => Err(fault),
        (_, None) => read,
    }
}
