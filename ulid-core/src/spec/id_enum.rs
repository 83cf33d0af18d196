use super::{IdSpec, PrefixIndex};

/// The variants of an enum of IDs.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct EnumSpec {
    pub name: &'static str,
    pub index: PrefixIndex,
}

/// The spec of anything that holds one ID.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum TypeSpec {
    Id(&'static IdSpec),
    Enum(&'static EnumSpec),
}

impl TypeSpec {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Id(spec) => spec.name,
            Self::Enum(spec) => spec.name,
        }
    }

    /// An ID type counts as an enum with one variant.
    #[inline(always)]
    pub const fn variants(&self) -> &[&'static IdSpec] {
        match self {
            Self::Id(spec) => core::slice::from_ref(spec),
            Self::Enum(spec) => spec.index.types,
        }
    }

    /// Whether this is one type that reads and writes exactly what `uuid::Uuid` does.
    #[inline]
    pub const fn is_plain_uuid(self) -> bool {
        matches!(self, Self::Id(spec) if spec.is_plain_uuid())
    }
}
