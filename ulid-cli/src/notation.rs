//! What `--from` and `--to` name: the library's encodings, and decimal.

use clap::ValueEnum;
use typed_ulid::{Encoding, Ulid};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Notation {
    Base32,
    // As `inspect` spells it.
    #[value(alias = "base32_lower")]
    Base32Lower,
    Base62,
    Base64url,
    Hex,
    Uuid,
    Decimal,
}

impl Notation {
    /// `None` for decimal.
    pub fn encoding(self) -> Option<Encoding> {
        Some(match self {
            Self::Base32 => Encoding::Base32,
            Self::Base32Lower => Encoding::Base32Lower,
            Self::Base62 => Encoding::Base62,
            Self::Base64url => Encoding::Base64Url,
            Self::Hex => Encoding::Hex,
            Self::Uuid => Encoding::Uuid,
            Self::Decimal => return None,
        })
    }

    pub fn text(self, ulid: Ulid) -> String {
        match self.encoding() {
            Some(encoding) => ulid.encode(encoding).to_string(),
            None => ulid.to_u128().to_string(),
        }
    }
}
