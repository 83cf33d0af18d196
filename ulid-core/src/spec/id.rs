use super::{Format, Store, same_bytes};

/// The options of one ID type.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct IdSpec {
    pub name: &'static str,
    /// Empty with `no_prefix`.
    pub prefix: &'static str,
    pub aliases: &'static [&'static str],
    pub format: Format,
    pub store: Store,
    pub uuid_v7: bool,
    pub accept_bare: bool,
    pub accept_uuid: bool,
}

impl IdSpec {
    /// A plain `Ulid` behaves as a `no_prefix` type with the defaults.
    pub const ULID: &'static Self = &Self {
        name: "Ulid",
        prefix: "",
        aliases: &[],
        format: Format::Upper,
        store: Store::Native,
        uuid_v7: false,
        accept_bare: false,
        accept_uuid: false,
    };

    /// The prefix, then each alias.
    pub fn prefixes(&self) -> impl Iterator<Item = &'static str> {
        core::iter::once(self.prefix).chain(self.aliases.iter().copied())
    }

    /// Whether the type reads and writes exactly what `uuid::Uuid` does.
    #[inline]
    pub const fn is_plain_uuid(&self) -> bool {
        self.prefix.is_empty() && matches!(self.format, Format::Uuid)
    }

    /// Whether `candidate` is the prefix or an alias.
    #[inline]
    pub(crate) const fn has_prefix(&self, candidate: &[u8]) -> bool {
        let (mut own, mut aliases) = (self.prefix, self.aliases);
        while !same_bytes(own.as_bytes(), candidate) {
            let [alias, rest @ ..] = aliases else {
                return false;
            };
            (own, aliases) = (*alias, rest);
        }
        true
    }
}
