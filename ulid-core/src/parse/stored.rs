//! The fast path for text from a database, which must be exactly what the type writes.

use crate::spec::{IdSpec, Store, TypeSpec};
use crate::text::Encoding;
use crate::value::{RawId, Ulid};

impl TypeSpec {
    /// The ID whose text in the form `store` is `text`. It may give `None` for the nil value.
    #[inline(always)]
    pub fn read_written_fast(self, store: Store, text: &[u8]) -> Option<RawId> {
        match (self, store.encoding()) {
            (Self::Id(_), Some(encoding)) => read_exactly(text, encoding).map(RawId::single),
            (Self::Id(spec), None) => read_own_text(spec, text).map(RawId::single),
            (Self::Enum(spec), _) => {
                let (variant, _) = spec.usual_variant(text)?;
                let ulid = read_own_text(spec.index.types[variant], text)?;
                Some(RawId { variant, ulid })
            }
        }
    }
}

#[inline(always)]
fn read_own_text(spec: &IdSpec, text: &[u8]) -> Option<Ulid> {
    read_exactly(spec.usual_suffix(text)?, spec.format.encoding())
}

#[inline(always)]
fn read_exactly(digits: &[u8], encoding: Encoding) -> Option<Ulid> {
    let ulid: Ulid = encoding.read_fast(digits)?;
    (!encoding.has_other_case(digits)).then_some(ulid)
}
