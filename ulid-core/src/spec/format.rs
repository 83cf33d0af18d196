/// The `format` option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Format {
    Upper,
    Lower,
    Base62,
    TypeId,
    Uuid,
    Hex,
}

impl Format {
    /// The default is first.
    pub const ALL: [Self; 6] = [
        Self::Upper,
        Self::Lower,
        Self::Base62,
        Self::TypeId,
        Self::Uuid,
        Self::Hex,
    ];

    /// The word in an attribute or on a command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Upper => "upper",
            Self::Lower => "lower",
            Self::Base62 => "base62",
            Self::TypeId => "typeid",
            Self::Uuid => "uuid",
            Self::Hex => "hex",
        }
    }
}
