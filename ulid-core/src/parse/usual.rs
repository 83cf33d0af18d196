//! The short path, for *usual* input: exactly a text's head, and then a suffix of its format.
//!
//! It gives no reason for a refusal, so its result stays in registers.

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

/// The suffix of input that has the head and the length of `text`.
#[inline(always)]
pub(super) const fn suffix<'a>(input: &'a [u8], text: &TextSpec) -> Option<&'a [u8]> {
    let suffix_len = text.format.encoding().len();
    if input.len() != text.head.len() + suffix_len {
        return None;
    }
    // From the end, so that decoding need not wait for the head's length to be loaded.
    let (head, suffix) = input.split_at(input.len() - suffix_len);
    if is_same(head, text.head.as_bytes()) {
        Some(suffix)
    } else {
        None
    }
}

/// Compares two heads of one length by words, since code that all types share does not know it.
#[inline(always)]
const fn is_same(mut left: &[u8], mut right: &[u8]) -> bool {
    macro_rules! same_word {
        ($word:ty, $end:ident) => {
            matches!((left.$end(), right.$end()), (Some(l), Some(r)) if <$word>::from_ne_bytes(*l) == <$word>::from_ne_bytes(*r))
        };
    }
    match right.len() {
        0 => true,
        // A head is never a single byte.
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

    /// The close look would give the same results, so only this notices if the speed is lost.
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
