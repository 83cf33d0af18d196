use super::{IdSpec, PrefixIndex, TextSpec};

/// The variants of an enum of IDs.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct EnumSpec {
    pub name: &'static str,
    pub description: Option<&'static str>,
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

    pub const fn description(self) -> Option<&'static str> {
        match self {
            Self::Id(spec) => spec.description,
            Self::Enum(spec) => spec.description,
        }
    }

    #[inline]
    pub const fn has_serde_bytes(self) -> bool {
        matches!(self, Self::Id(spec) if spec.serde_bytes)
    }

    /// The spec of each variant. An ID type counts as an enum with one variant.
    #[inline]
    pub const fn variants(&self) -> &[&'static IdSpec] {
        match self {
            Self::Id(spec) => core::slice::from_ref(spec),
            Self::Enum(spec) => spec.index.types,
        }
    }

    /// Whether any text has this byte between its prefix and its suffix.
    pub(crate) const fn has_separator(self, separator: u8) -> bool {
        let mut types: &[&IdSpec] = self.variants();
        while let [spec, later_types @ ..] = types {
            let mut texts: &[TextSpec] = spec.texts;
            while let [text, later @ ..] = texts {
                if matches!(text.head.as_bytes(), [.., last] if *last == separator) {
                    return true;
                }
                texts = later;
            }
            types = later_types;
        }
        false
    }
}
