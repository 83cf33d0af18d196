//! A checked type: all that `expand` sees.

use proc_macro2::Ident;
use syn::{LitStr, Member, Path, Type};
use ulid_core::__private::{Format, Store};

use crate::libraries::Library;

/// What an ID type and an enum of IDs have in common.
pub(crate) struct Common {
    pub(crate) ident: Ident,
    /// The name in schemas and messages.
    pub(crate) name: String,
    pub(crate) krate: Option<Path>,
    pub(crate) skipped: Vec<StdTrait>,
    pub(crate) libraries: Vec<LibraryUse>,
    pub(crate) store: Store,
}

/// The options that only an ID type has.
pub(crate) struct IdOptions {
    /// Empty with `no_prefix`.
    pub(crate) prefix: String,
    pub(crate) aliases: Vec<String>,
    pub(crate) format: Format,
    pub(crate) uuid_v7: bool,
    pub(crate) accept_bare: bool,
    pub(crate) accept_uuid: bool,
}

/// An ID type's one field. The compiler checks that it is a `Ulid`.
pub(crate) struct IdField {
    pub(crate) member: Member,
    pub(crate) ty: Type,
}

/// A variant with one unnamed field. The compiler checks that it is an ID.
pub(crate) struct Variant {
    pub(crate) ident: Ident,
    pub(crate) ty: Type,
    /// The type as text, for finding one that is listed twice.
    pub(crate) spelling: String,
}

pub(crate) struct LibraryUse {
    pub(crate) library: &'static Library,
    /// The word that the user wrote, which may be a typo of the library's key.
    pub(crate) token: Ident,
    pub(crate) type_name: Option<LitStr>,
}

/// The traits that `skip` can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StdTrait {
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Debug,
}

impl StdTrait {
    pub(crate) const ALL: [Self; 8] = [
        Self::Clone,
        Self::Copy,
        Self::PartialEq,
        Self::Eq,
        Self::PartialOrd,
        Self::Ord,
        Self::Hash,
        Self::Debug,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Clone => "Clone",
            Self::Copy => "Copy",
            Self::PartialEq => "PartialEq",
            Self::Eq => "Eq",
            Self::PartialOrd => "PartialOrd",
            Self::Ord => "Ord",
            Self::Hash => "Hash",
            Self::Debug => "Debug",
        }
    }
}
