//! The words that can start an option.

use crate::libraries::{LIBRARIES, Library};

/// The derive that reads the attribute.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Derive {
    TypedId,
    IdEnum,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Prefix,
    NoPrefix,
    Alias,
    Format,
    Store,
    UuidV7,
    Name,
    Skip,
    Crate,
    Library(&'static Library),
}

impl Key {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Key::{Alias, Crate, Format, Name, NoPrefix, Prefix, Skip, Store, UuidV7};
        let own = [
            Prefix, NoPrefix, Alias, Format, Store, UuidV7, Name, Skip, Crate,
        ];
        own.into_iter().chain(LIBRARIES.iter().map(Self::Library))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Prefix => "prefix",
            Self::NoPrefix => "no_prefix",
            Self::Alias => "alias",
            Self::Format => "format",
            Self::Store => "store",
            Self::UuidV7 => "uuid_v7",
            Self::Name => "name",
            Self::Skip => "skip",
            Self::Crate => "crate",
            Self::Library(library) => library.key,
        }
    }

    pub(super) fn fits(self, derive: Derive) -> bool {
        derive == Derive::TypedId
            || matches!(
                self,
                Self::Name | Self::Skip | Self::Crate | Self::Library(_)
            )
    }

    /// A library can be repeated, so that a user's macro can give one type more of its options.
    pub(super) fn is_repeatable(self) -> bool {
        matches!(self, Self::Alias | Self::Library(_))
    }
}
