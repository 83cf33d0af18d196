//! The short path, for *usual* input: exactly a text's head, and then a suffix of its format.
//!
//! The short path gives no reason for a refusal, which keeps its result small enough to stay in registers.

use crate::spec::{Format, TextSpec};
use crate::text::Encoding;
use crate::value::Ulid;

#[inline(always)]
pub(super) fn read(input: &[u8], text: &TextSpec) -> Option<Ulid> {
    read_suffix(suffix(input, text)?, text.format)
}

/// `read` without vector code, which `const` code cannot run.
#[inline(always)]
pub(super) const fn read_const(input: &[u8], text: &TextSpec) -> Option<Ulid> {
    match suffix(input, text) {
        Some(suffix) if allows_case(text.format, suffix) => {
            text.format.encoding().decode_const(suffix)
        }
        _ => None,
    }
}

#[inline(always)]
pub(super) fn read_suffix(suffix: &[u8], format: Format) -> Option<Ulid> {
    if allows_case(format, suffix) {
        format.encoding().decode(suffix)
    } else {
        None
    }
}

/// Returns the suffix of `input`, if `input` has the head and the length that `text` requires. The
/// digits are not checked.
#[inline(always)]
pub(super) const fn suffix<'a>(input: &'a [u8], text: &TextSpec) -> Option<&'a [u8]> {
    let suffix_len = text.format.encoding().len();
    if input.len() != text.head.len() + suffix_len {
        return None;
    }
    // The split is measured from the end of the input. The suffix's length is a constant, so
    // decoding can start before the head's length has been loaded from memory.
    let (head, suffix) = input.split_at(input.len() - suffix_len);
    if is_same(head, text.head.as_bytes()) {
        Some(suffix)
    } else {
        None
    }
}

/// Compares two heads of equal length, a word at a time. Code that all types share does not know
/// the length at compile time, so the compiler cannot do this for us.
#[inline(always)]
const fn is_same(mut left: &[u8], mut right: &[u8]) -> bool {
    macro_rules! same_word {
        ($word:ty, $end:ident) => {
            matches!((left.$end(), right.$end()), (Some(l), Some(r)) if <$word>::from_ne_bytes(*l) == <$word>::from_ne_bytes(*r))
        };
    }
    match right.len() {
        0 => true,
        // A head is at least a letter and a separator, so a `u16` always fits.
        1..4 => same_word!(u16, first_chunk) && same_word!(u16, last_chunk),
        4..8 => same_word!(u32, first_chunk) && same_word!(u32, last_chunk),
        _ => {
            let has_same_end = same_word!(u64, last_chunk);
            while right.len() > 8 && same_word!(u64, first_chunk) {
                (left, right) = (left.split_at(8).1, right.split_at(8).1);
            }
            has_same_end && right.len() <= 8
        }
    }
}

#[inline]
const fn allows_case(format: Format, suffix: &[u8]) -> bool {
    !(matches!(format, Format::TypeId) && Encoding::Base32Lower.has_other_case(suffix))
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::{Format, TextSpec, Ulid, is_same, read};

    /// If the short path refused usual input, the full parser would still give the right result. So
    /// only this test notices if the speed is lost.
    #[test]
    fn usual_text_needs_no_close_look() {
        for format in Format::ALL {
            for head in ["", "ord_", "Dep-"] {
                let text = TextSpec::new(head, format);
                for ulid in [Ulid::NIL, Ulid::from_u128(1), Ulid::MAX] {
                    let input = crate::text::encode(head, ulid, format.encoding());
                    assert_eq!(read(input.as_bytes(), &text), Some(ulid), "{input}");
                }
            }
        }
    }

    #[test]
    fn every_byte_of_a_head_of_any_length_is_compared() {
        for len in 2..=64 {
            let head = Vec::from_iter(0..len);
            assert!(is_same(&head, &head));
            for at in 0..head.len() {
                let mut other = head.clone();
                other[at] = 0xFF;
                assert!(!is_same(&other, &head), "byte {at} of {len}");
            }
        }
    }
}
