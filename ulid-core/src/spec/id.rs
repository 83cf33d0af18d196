use super::{Format, Store, TextSpec};

/// The options of one ID type.
#[derive(Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct IdSpec {
    pub name: &'static str,
    pub description: Option<&'static str>,
    /// Every text that the type reads. It writes the first.
    pub texts: &'static [TextSpec],
    pub store: Store,
    pub has_uuid_field: bool,
    /// Whether serde's binary formats hold 16 bytes, and not the text.
    pub serde_bytes: bool,
    pub skips_generate: bool,
    pub skips_debug: bool,
    /// Whether the type has the option `random`, so that its IDs hold no time.
    pub is_random: bool,
}

impl IdSpec {
    /// A plain `Ulid` behaves as a `no_prefix` type with the defaults.
    pub const ULID: &'static Self = &Self {
        name: "Ulid",
        description: None,
        texts: &[TextSpec::new("", Format::Upper)],
        store: Store::Native,
        has_uuid_field: false,
        serde_bytes: false,
        skips_generate: false,
        skips_debug: false,
        is_random: false,
    };

    #[inline]
    pub const fn written(&self) -> &'static TextSpec {
        &self.texts[0]
    }

    pub const fn prefix(&self) -> &'static str {
        self.written().prefix()
    }

    /// The UUID version of the IDs that the type generates.
    pub const fn uuid_version(&self) -> u8 {
        if self.is_random { 4 } else { 7 }
    }

    /// Whether the type reads and writes exactly what `uuid::Uuid` does.
    #[inline]
    pub const fn is_plain_uuid(&self) -> bool {
        matches!(self.texts, [only] if only.is_plain_uuid())
    }
}
