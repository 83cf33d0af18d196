//! A checked type: all that `expand` sees.

use proc_macro2::{Ident, TokenStream};
use syn::{LitStr, Member, Path, Type};
use ulid_core::__private::{Format, Store};

use crate::libraries::{Library, LibraryOption};

/// What an ID type and an enum of IDs have in common.
pub(crate) struct Common {
    pub(crate) ident: Ident,
    /// The name in schemas and messages.
    pub(crate) name: String,
    /// The description for schemas, as a constant expression of type `&str`.
    pub(crate) description: Option<TokenStream>,
    pub(crate) allowed_lints: Vec<TokenStream>,
    pub(crate) krate: Option<Path>,
    pub(crate) skipped: Vec<&'static str>,
    pub(crate) libraries: Vec<LibraryUse>,
    pub(crate) store: Store,
    pub(crate) is_in_citext: bool,
}

/// The options that only an ID type has.
pub(crate) struct IdOptions {
    /// Every text that the type reads. It writes the first.
    pub(crate) texts: Vec<Text>,
    pub(crate) serde_bytes: bool,
    pub(crate) is_random: bool,
    /// The token of each `no_prefix` that has no `format` beside it. That is a mistake if the field is a `Uuid`, which
    /// only the compiler can tell, so `expand` writes a check for each token.
    pub(crate) bare_without_format: Vec<Ident>,
}

/// One way to spell the type's IDs. `expand` turns it into a `TextSpec`.
#[derive(PartialEq, Eq)]
pub(crate) struct Text {
    /// The prefix and its separator, or nothing.
    pub(crate) head: String,
    pub(crate) format: Format,
}

impl Text {
    pub(crate) fn prefix(&self) -> &str {
        &self.head[..self.head.len().saturating_sub(1)]
    }

    /// The same test as `TextSpec::is_plain_uuid`.
    pub(crate) fn is_plain_uuid(&self) -> bool {
        self.head.is_empty() && self.format == Format::Uuid
    }
}

/// An ID type's one field. The compiler checks its type.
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
    /// The word that the user wrote, which may be a typo of the library's option.
    pub(crate) token: Ident,
    pub(crate) flags: Vec<LibraryOption>,
    /// The value of the library's one option that takes a value, such as `"text"` in `sqlx(type_name = "text")`.
    pub(crate) value: Option<LitStr>,
}

/// All that `skip` can name: the standard traits, and then an ID type's inherent items.
pub(crate) const SKIPPABLE: [&str; 17] = [
    "Clone",
    "Copy",
    "PartialEq",
    "Eq",
    "PartialOrd",
    "Ord",
    "Hash",
    "Debug",
    "Display",
    "FromStr",
    "PREFIX",
    "parse",
    "from_ulid",
    "to_ulid",
    "unix_ms",
    "generate",
    "timestamp",
];

/// What an enum can skip.
pub(crate) const STD_TRAITS: &[&str] = SKIPPABLE.split_at(10).0;
