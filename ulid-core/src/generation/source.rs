//! The one function that every new ID comes from, and its callers.

use std::vec::Vec;

use super::{Layout, Request, system};
use crate::spec::IdSpec;
use crate::value::Ulid;

/// Adds `count` new IDs to `out`. The type's prefix chooses a stream of the test hook.
#[inline(always)]
fn produce(
    spec: &IdSpec,
    layout: Layout,
    request: Request,
    count: usize,
    out: &mut impl Extend<Ulid>,
) {
    #[cfg(feature = "testing")]
    if super::repeatable::is_active() {
        return out
            .extend((0..count).map(|_| super::repeatable::next(spec.prefix(), layout, request)));
    }
    let _ = spec;
    system::produce(layout, request, count, out);
}

/// Room for one ID.
struct Single(Ulid);

impl Extend<Ulid> for Single {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = Ulid>>(&mut self, ulids: I) {
        ulids.into_iter().for_each(|ulid| self.0 = ulid);
    }
}

#[inline(always)]
fn produce_one(spec: &IdSpec, layout: Layout, request: Request) -> Ulid {
    let mut made = Single(Ulid::NIL);
    produce(spec, layout, request, 1, &mut made);
    made.0
}

/// The next ID in order.
#[inline(never)]
pub fn generate(spec: &IdSpec) -> Ulid {
    produce_one(spec, Layout::new(spec.uuid_v7), Request::Ordered)
}

pub(crate) fn generate_many(spec: &IdSpec, count: usize) -> Vec<Ulid> {
    let mut ulids: Vec<Ulid> = Vec::with_capacity(count);
    let layout = Layout::new(spec.uuid_v7);
    produce(spec, layout, Request::Ordered, count, &mut ulids);
    ulids
}

/// `unix_ms` fits 48 bits.
pub(crate) fn generate_at(spec: &IdSpec, unix_ms: u64) -> Ulid {
    produce_one(spec, Layout::new(spec.uuid_v7), Request::At(unix_ms))
}

/// Makes a value a version 7 UUID if the type's new IDs are.
pub fn mark_version(spec: &IdSpec, ulid: Ulid) -> Ulid {
    Ulid::from_u128(Layout::new(spec.uuid_v7).mark(ulid.to_u128()))
}

/// Ten random bytes, from the stream that `generate_at` uses.
pub(crate) fn fresh_bytes(spec: &IdSpec) -> [u8; 10] {
    produce_one(spec, Layout::Plain, Request::At(0)).random()
}

/// The next ID in order, for a caller that has no type.
pub fn generate_untyped(uuid_v7: bool) -> Ulid {
    generate(&IdSpec {
        uuid_v7,
        ..*IdSpec::ULID
    })
}
