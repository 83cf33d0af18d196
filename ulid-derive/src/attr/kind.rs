//! The options that exist, and where each may stand.

use crate::libraries::{LIBRARIES, Library};

/// What a list of options belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Id,
    Enum,
    AlsoReads,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OptionKind {
    Prefix,
    NoPrefix,
    Alias,
    Format,
    Separator,
    AlsoReads,
    Store,
    UuidV7,
    Name,
    Description,
    Skip,
    Crate,
    Library(&'static Library),
}

impl OptionKind {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let own = [
            Self::Prefix,
            Self::NoPrefix,
            Self::Alias,
            Self::Format,
            Self::Separator,
            Self::AlsoReads,
            Self::Store,
            Self::UuidV7,
            Self::Name,
            Self::Description,
            Self::Skip,
            Self::Crate,
        ];
        own.into_iter().chain(LIBRARIES.iter().map(Self::Library))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Prefix => "prefix",
            Self::NoPrefix => "no_prefix",
            Self::Alias => "alias",
            Self::Format => "format",
            Self::Separator => "separator",
            Self::AlsoReads => "also_reads",
            Self::Store => "store",
            Self::UuidV7 => "uuid_v7",
            Self::Name => "name",
            Self::Description => "description",
            Self::Skip => "skip",
            Self::Crate => "crate",
            Self::Library(library) => library.option,
        }
    }

    pub(super) fn fits(self, place: Place) -> bool {
        match place {
            Place::Id => true,
            Place::Enum => matches!(
                self,
                Self::Name | Self::Description | Self::Skip | Self::Crate | Self::Library(_)
            ),
            Place::AlsoReads => matches!(
                self,
                Self::Prefix | Self::NoPrefix | Self::Format | Self::Separator
            ),
        }
    }

    /// A library can be repeated, so that a user's macro can give one type more of its options.
    pub(super) fn is_repeatable(self) -> bool {
        matches!(self, Self::Alias | Self::AlsoReads | Self::Library(_))
    }
}
