//! The one function that every new ID comes from, and its callers.

use std::vec::Vec;

use super::{Layout, Request, system};
use crate::spec::IdSpec;
use crate::value::Ulid;

/// Fills `out` with new IDs. `prefix` chooses a stream of the test hook.
#[inline(always)]
fn produce(prefix: &'static str, layout: Layout, request: Request, out: &mut [Ulid]) {
    #[cfg(feature = "testing")]
    if super::repeatable::is_active() {
        return out.fill_with(|| super::repeatable::next(prefix, layout, request));
    }
    let _ = prefix;
    system::produce(layout, request, out);
}

#[inline(always)]
fn produce_one(prefix: &'static str, layout: Layout, request: Request) -> Ulid {
    let mut made = [Ulid::NIL];
    produce(prefix, layout, request, &mut made);
    made[0]
}

impl IdSpec {
    #[inline(never)]
    pub fn generate(&self) -> Ulid {
        produce_one(self.prefix, Layout::new(self.uuid_v7), Request::Ordered)
    }

    pub(crate) fn generate_many(&self, count: usize) -> Vec<Ulid> {
        let mut ulids: Vec<Ulid> = std::vec![Ulid::NIL; count];
        // With a constant layout, each loop has no branch on it.
        if self.uuid_v7 {
            produce(self.prefix, Layout::UuidV7, Request::Ordered, &mut ulids);
        } else {
            produce(self.prefix, Layout::Plain, Request::Ordered, &mut ulids);
        }
        ulids
    }

    /// `unix_ms` fits 48 bits.
    pub(crate) fn generate_at(&self, unix_ms: u64) -> Ulid {
        produce_one(self.prefix, Layout::new(self.uuid_v7), Request::At(unix_ms))
    }

    /// Makes a value a version 7 UUID if this type's new IDs are.
    pub fn mark_version(&self, ulid: Ulid) -> Ulid {
        Ulid::from_u128(Layout::new(self.uuid_v7).mark(ulid.to_u128()))
    }
}

/// Ten random bytes, from the stream that `generate_at` uses.
pub(crate) fn fresh_bytes(prefix: &'static str) -> [u8; 10] {
    produce_one(prefix, Layout::Plain, Request::At(0)).random()
}

/// The next ID in order, for a caller that has no type.
pub fn generate_untyped(uuid_v7: bool) -> Ulid {
    IdSpec {
        uuid_v7,
        ..*IdSpec::ULID
    }
    .generate()
}
