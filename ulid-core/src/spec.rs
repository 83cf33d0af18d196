//! The choices of one ID type, as a value that non-generic functions take.

use core::fmt;

use crate::prefix::same_bytes;
use crate::{Encoding, IdText, Ulid};

/// The `format` key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Format {
    Upper,
    Lower,
    Base62,
    TypeId,
}

impl Format {
    /// Each format with its name in an attribute or on a command line.
    pub const NAMED: [(&'static str, Self); 4] = [
        ("upper", Self::Upper),
        ("lower", Self::Lower),
        ("base62", Self::Base62),
        ("typeid", Self::TypeId),
    ];

    /// The encoding that a suffix is written in.
    #[inline]
    pub const fn encoding(self) -> Encoding {
        match self {
            Self::Upper => Encoding::Base32,
            Self::Lower | Self::TypeId => Encoding::Base32Lower,
            Self::Base62 => Encoding::Base62,
        }
    }
}

/// What `#[typed_id(...)]` says about text and generation.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Spec {
    pub name: &'static str,
    /// Empty with `no_prefix`.
    pub prefix: &'static str,
    pub aliases: &'static [&'static str],
    pub format: Format,
    pub uuid_v7: bool,
}

impl Spec {
    /// A plain `Ulid` behaves as a `no_prefix` type with the defaults.
    pub const ULID: &'static Self = &Self {
        name: "Ulid",
        prefix: "",
        aliases: &[],
        format: Format::Upper,
        uuid_v7: false,
    };

    /// The prefix, then each alias.
    pub fn prefixes(&self) -> impl Iterator<Item = &'static str> {
        core::iter::once(self.prefix).chain(self.aliases.iter().copied())
    }

    /// Whether `candidate` is the prefix or an alias.
    pub(crate) const fn answers_to(&self, candidate: &[u8]) -> bool {
        let mut aliases = self.aliases;
        while let [alias, rest @ ..] = aliases {
            if same_bytes(alias.as_bytes(), candidate) {
                return true;
            }
            aliases = rest;
        }
        same_bytes(self.prefix.as_bytes(), candidate)
    }

    #[inline(always)]
    pub fn text(&self, ulid: Ulid) -> IdText {
        crate::id_text::prefixed_text(self.prefix, ulid, self.format.encoding())
    }

    #[inline]
    pub fn fmt(&self, ulid: Ulid, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.text(ulid), f)
    }

    #[cfg(feature = "std")]
    #[inline]
    pub fn string(&self, ulid: Ulid) -> std::string::String {
        self.text(ulid).as_str().into()
    }
}
