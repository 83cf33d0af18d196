/// The `store` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Store {
    Native,
    Bytes,
    Text,
    Bare,
    BareLower,
    UuidText,
    Hex,
}

impl Store {
    /// The default is first.
    pub const ALL: [Self; 7] = [
        Self::Native,
        Self::Bytes,
        Self::Text,
        Self::Bare,
        Self::BareLower,
        Self::UuidText,
        Self::Hex,
    ];

    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Native => ("native", "Native"),
            Self::Bytes => ("bytes", "Bytes"),
            Self::Text => ("text", "Text"),
            Self::Bare => ("bare", "Bare"),
            Self::BareLower => ("bare_lower", "BareLower"),
            Self::UuidText => ("uuid_text", "UuidText"),
            Self::Hex => ("hex", "Hex"),
        }
    }

    /// The word in an attribute.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// The name of this variant, and of its type in `typed_ulid::form`.
    pub const fn form_name(self) -> &'static str {
        self.names().1
    }

    #[inline]
    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Native | Self::Bytes)
    }
}
