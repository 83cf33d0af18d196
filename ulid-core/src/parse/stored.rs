//! Text from a database, which must be exactly what the type writes.

use super::{id_enum, usual};
use crate::spec::{IdSpec, Store, TypeSpec};
use crate::text::Encoding;
use crate::value::{RawId, Ulid};

impl TypeSpec {
    /// The ID whose text in the form `store` is `input`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read_written(self, store: Store, input: &[u8]) -> Option<RawId> {
        match (self, store.encoding()) {
            (Self::Id(_), Some(encoding)) => read_exactly(input, encoding).map(RawId::single),
            (Self::Id(spec), None) => read_own_text(spec, input).map(RawId::single),
            (Self::Enum(spec), _) => {
                let (variant, ..) = id_enum::split_usual(spec, input)?;
                let ulid: Ulid = read_own_text(spec.index.types[variant], input)?;
                Some(RawId { variant, ulid })
            }
        }
    }
}

#[inline(always)]
fn read_own_text(spec: &IdSpec, input: &[u8]) -> Option<Ulid> {
    let suffix: &[u8] = usual::suffix(input, spec.written())?;
    read_exactly(suffix, spec.written().format.encoding())
}

#[inline(always)]
fn read_exactly(digits: &[u8], encoding: Encoding) -> Option<Ulid> {
    let ulid: Ulid = encoding.decode(digits)?;
    (!encoding.has_other_case(digits)).then_some(ulid)
}
