//! A hash table from a prefix to its type, built at compile time. It keeps two costs from growing
//! with the number of types: parsing an enum, and checking one type for a shared prefix.

use super::{Case, IdSpec, TextSpec};

/// Finds the first of `types` that reads a prefix.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct PrefixIndex {
    pub types: &'static [&'static IdSpec],
    /// The hash table, as the function `Self::slots` built it from `types`.
    pub slots: &'static [PrefixSlot],
}

/// One entry of the table, or zero if the slot is free. The high 32 bits are a prefix's hash, and
/// the low 32 are the position of its type plus one. The two are packed because an integer costs
/// far less compile time than a struct.
#[doc(hidden)]
pub type PrefixSlot = u64;

impl PrefixIndex {
    /// The size of the table for `types`: a power of two that leaves at least half of the slots free.
    pub const fn slot_count(mut types: &[&IdSpec]) -> usize {
        let mut prefixes = 0;
        while let [spec, rest @ ..] = types {
            prefixes += spec.texts.len();
            types = rest;
        }
        (2 * prefixes).next_power_of_two()
    }

    /// Builds the table. `N` must be the result of `slot_count` for the same `types`.
    pub const fn slots<const N: usize>(mut types: &[&IdSpec]) -> [PrefixSlot; N] {
        let mut slots = [0; N];
        let mut number = 1;
        while let [spec, later @ ..] = types {
            let (mut texts, mut is_written): (&[TextSpec], bool) = (spec.texts, true);
            while let [text, later_texts @ ..] = texts {
                let head: &[u8] = text.head.as_bytes();
                // A bare text is entered only if the type writes it. Many types may read a bare
                // text as well as their own, and all those empty heads would hash to the same slot.
                if is_written || matches!(head, [_, ..]) {
                    let hash = hash(head);
                    let mut at = hash as usize % N;
                    while slots[at] != 0 {
                        at = (at + 1) % N;
                    }
                    slots[at] = hash << 32 | number;
                }
                (texts, is_written) = (later_texts, false);
            }
            (types, number) = (later, number + 1);
        }
        slots
    }

    /// Finds the first type that reads `head` and whose position is below `end`. Returns that
    /// position and the matching text.
    ///
    /// `Case::Any` ignores the separator as well as the case, so `ORD-` finds `ord_`. Given an
    /// empty head, `Case::Any` finds only a type that writes no prefix.
    #[inline(always)]
    pub(crate) const fn find(
        &self,
        head: &[u8],
        case: Case,
        end: usize,
    ) -> Option<(usize, &'static TextSpec)> {
        let (hash, mask) = (hash(head), self.slots.len() - 1);
        let mut at = hash as usize & mask;
        while self.slots[at] != 0 {
            let position = self.slots[at] as u32 as usize - 1;
            if self.slots[at] >> 32 == hash
                && position < end
                && let Some(text) = text_with(self.types[position], head, case)
            {
                return Some((position, text));
            }
            at = (at + 1) & mask;
        }
        None
    }
}

#[inline(always)]
const fn text_with(spec: &IdSpec, head: &[u8], case: Case) -> Option<&'static TextSpec> {
    let (mut texts, prefix): (&[TextSpec], &[u8]) = match (case, head) {
        (Case::Exact, _) => (spec.texts, head),
        (Case::Any, [prefix @ .., _]) => (spec.texts, prefix),
        (Case::Any, []) => (spec.texts.split_at(1).0, head),
    };
    while let [text, later @ ..] = texts {
        if text.head.len() == head.len() && case.starts_with(text.head.as_bytes(), prefix) {
            return Some(text);
        }
        texts = later;
    }
    None
}

/// A 32-bit hash that ignores the case and the separator, so `ord_` and `ORD-` hash alike. The body
/// calls no function, because calls are the slow part of evaluating `const` code.
#[inline]
const fn hash(mut head: &[u8]) -> u64 {
    let mut state: u64 = 0;
    while let [byte, rest @ ..] = head
        && let [_, ..] = rest
    {
        state = (state * 33 + (*byte | 0x20) as u64) & 0xFFFF_FFFF;
        head = rest;
    }
    // Scatters prefixes that differ only in their last character.
    ((state * 0x9E37_79B1) >> 16) & 0xFFFF_FFFF
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::format;

    use super::{IdSpec, PrefixIndex, hash};

    /// A poor hash would still give the right results, but building the table would take quadratic
    /// time. So the spread needs a test of its own.
    #[test]
    fn similar_prefixes_spread_over_the_slots() {
        let slot_count = PrefixIndex::slot_count(&[IdSpec::ULID; 1000]);
        assert_eq!(slot_count, 2048);
        let slot = |n: u32| hash(format!("resource_{n:03}_").as_bytes()) as usize % slot_count;
        assert!((0..1000).map(slot).collect::<HashSet<_>>().len() > 750);
        assert!(
            (1..1000)
                .filter(|n| slot(*n).abs_diff(slot(n - 1)) < 8)
                .count()
                < 50
        );
    }
}
