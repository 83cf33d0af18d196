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
    Format,
    Separator,
    AlsoReads,
    NotStored,
    Random,
    Store,
    Name,
    Description,
    Skip,
    Crate,
    Library(&'static Library),
}

impl OptionKind {
    /// Every option, with the word that names it in the attribute.
    pub(super) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let own = [
            ("prefix", Self::Prefix),
            ("no_prefix", Self::NoPrefix),
            ("format", Self::Format),
            ("separator", Self::Separator),
            ("also_reads", Self::AlsoReads),
            ("not_stored", Self::NotStored),
            ("random", Self::Random),
            ("store", Self::Store),
            ("name", Self::Name),
            ("description", Self::Description),
            ("skip", Self::Skip),
            ("crate", Self::Crate),
        ];
        let libraries = LIBRARIES.iter().map(|it| (it.option, Self::Library(it)));
        own.into_iter().chain(libraries)
    }

    pub(super) fn fits(self, place: Place) -> bool {
        match place {
            Place::Id => self != Self::NotStored,
            Place::Enum => matches!(
                self,
                Self::Name | Self::Description | Self::Skip | Self::Crate | Self::Library(_)
            ),
            Place::AlsoReads => matches!(
                self,
                Self::Prefix | Self::NoPrefix | Self::Format | Self::Separator | Self::NotStored
            ),
        }
    }

    /// A library's option and `skip` can be repeated. If a user's macro gives the same options to many ID types, one
    /// of those types can then add to them.
    pub(super) fn is_repeatable(self) -> bool {
        matches!(self, Self::AlsoReads | Self::Skip | Self::Library(_))
    }
}
