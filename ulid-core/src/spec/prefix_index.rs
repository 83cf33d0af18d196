//! A hash table from a prefix to its type, built by the compiler. With it, parsing an enum and
//! checking for shared prefixes cost the same for each type, however many there are.

use super::IdSpec;

/// Finds the first of `types` that has a prefix or an alias.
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
            prefixes += 1 + spec.aliases.len();
            types = rest;
        }
        (2 * prefixes).next_power_of_two()
    }

    /// `N` comes from `slot_count`.
    pub const fn slots<const N: usize>(mut types: &[&IdSpec]) -> [PrefixSlot; N] {
        let mut slots = [0; N];
        let mut number = 1;
        while let [spec, later @ ..] = types {
            let (mut prefix, mut aliases) = (spec.prefix, spec.aliases);
            loop {
                let hash = hash(prefix.as_bytes());
                let mut at = hash as usize % N;
                while slots[at] != 0 {
                    at = (at + 1) % N;
                }
                slots[at] = hash << 32 | number;
                let [alias, rest @ ..] = aliases else { break };
                (prefix, aliases) = (*alias, rest);
            }
            (types, number) = (later, number + 1);
        }
        slots
    }

    /// The position of the first type that has `prefix`.
    #[inline]
    pub(crate) const fn find(&self, prefix: &[u8]) -> Option<usize> {
        self.find_before(prefix, usize::MAX)
    }

    /// `find` among the types before `end`.
    #[inline]
    pub(crate) const fn find_before(&self, prefix: &[u8], end: usize) -> Option<usize> {
        let (hash, mask) = (hash(prefix), self.slots.len() - 1);
        let mut at = hash as usize & mask;
        while self.slots[at] != 0 {
            let position = self.slots[at] as u32 as usize - 1;
            if self.slots[at] >> 32 == hash
                && position < end
                && self.types[position].has_prefix(prefix)
            {
                return Some(position);
            }
            at = (at + 1) & mask;
        }
        None
    }
}

/// 32 bits. It calls no function, because calls are what is slow in `const` code.
#[inline]
const fn hash(mut prefix: &[u8]) -> u64 {
    let mut state: u64 = 0;
    while let [byte, rest @ ..] = prefix {
        state = (state * 33 + *byte as u64) & 0xFFFF_FFFF;
        prefix = rest;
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
        let slot = |n: u32| hash(format!("resource_{n:03}").as_bytes()) as usize % slot_count;
        assert!((0..1000).map(slot).collect::<HashSet<_>>().len() > 750);
        assert!(
            (1..1000)
                .filter(|n| slot(*n).abs_diff(slot(n - 1)) < 8)
                .count()
                < 50
        );
    }
}
