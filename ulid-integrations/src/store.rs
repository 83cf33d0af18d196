//! What each `store` writes. Every library goes through here, so they find each other's rows.

use ulid_core::__private::Spec;
use ulid_core::{Encoding, IdText, Ulid};

/// The `store` key.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Native,
    Bytes,
    Text,
    Bare,
    BareLower,
    UuidText,
}

/// A type in `form`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(message = "`{Self}` is not one of the types in `typed_ulid::form`")]
pub trait Form: 'static {
    const STORE: Store;
}

/// An ID on its way to a driver.
#[doc(hidden)]
pub enum Written {
    Bytes([u8; 16]),
    Text(IdText),
}

impl Store {
    /// Each store with its name in the attribute.
    pub const NAMED: [(&'static str, Self); 6] = [
        ("native", Self::Native),
        ("bytes", Self::Bytes),
        ("text", Self::Text),
        ("bare", Self::Bare),
        ("bare_lower", Self::BareLower),
        ("uuid_text", Self::UuidText),
    ];

    pub const fn is_binary(self) -> bool {
        matches!(self, Self::Native | Self::Bytes)
    }

    pub fn write(self, spec: &Spec, ulid: Ulid) -> Written {
        Written::Text(match self {
            Self::Native | Self::Bytes => return Written::Bytes(ulid.to_bytes()),
            Self::Text => spec.text(ulid),
            Self::Bare => ulid.encode(Encoding::Base32),
            Self::BareLower => ulid.encode(Encoding::Base32Lower),
            Self::UuidText => ulid.encode(Encoding::Uuid),
        })
    }

    /// Reads this form's text in any spelling. The text of the two binary forms is a UUID.
    pub fn parse(self, spec: &'static Spec, text: &str) -> Result<Ulid, ulid_core::ParseError> {
        match self {
            Self::Text => spec.parse_fast(text),
            Self::Bare | Self::BareLower => spec.decode(text, Encoding::Base32),
            Self::Native | Self::Bytes | Self::UuidText => spec.decode(text, Encoding::Uuid),
        }
    }
}

impl Written {
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Text(text) => text.as_bytes(),
        }
    }
}
