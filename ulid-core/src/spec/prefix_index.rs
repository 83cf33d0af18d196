//! A hash table from a prefix to its type, built by the compiler. With it, parsing an enum and
//! checking for shared prefixes cost the same for each type, however many there are.

use super::{Case, IdSpec, TextSpec};

/// Finds the first of `types` that reads a prefix.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct PrefixIndex {
    pub types: &'static [&'static IdSpec],
    /// What `slots` made for `types`.
    pub slots: &'static [PrefixSlot],
}

/// A prefix's hash above the position of its type plus one, or zero if the slot is free. An integer
/// costs the compiler far less than a struct.
#[doc(hidden)]
pub type PrefixSlot = u64;

impl PrefixIndex {
    /// A power of two that leaves half of the slots free.
    pub const fn slot_count(mut types: &[&IdSpec]) -> usize {
        let mut prefixes = 0;
        while let [spec, rest @ ..] = types {
            prefixes += spec.texts.len();
            types = rest;
        }
        (2 * prefixes).next_power_of_two()
    }

    /// `N` comes from `slot_count`.
    pub const fn slots<const N: usize>(mut types: &[&IdSpec]) -> [PrefixSlot; N] {
        let mut slots = [0; N];
        let mut number = 1;
        while let [spec, later @ ..] = types {
            let (mut texts, mut is_written): (&[TextSpec], bool) = (spec.texts, true);
            while let [text, later_texts @ ..] = texts {
                let head: &[u8] = text.head.as_bytes();
                // Many types may also read a bare text, and those would all want one slot.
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

    /// The first type before `end` that reads `head`, with its position and that text. `Case::Any`
    /// takes any separator too, and with an empty head finds a type that writes no prefix.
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

/// 32 bits, the same in any case and with any separator. It calls no function, because calls are
/// what is slow in `const` code.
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

    /// A crowded table gives the same results, in a time that grows with the square of its size.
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
