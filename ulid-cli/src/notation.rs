//! What `--from` and `--to` name: the library's encodings, and decimal.

use clap::ValueEnum;
use typed_ulid::{Encoding, Ulid};
use ulid_core::__command::Digits;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Notation {
    Base32,
    // The alias is the spelling that `inspect` prints.
    #[value(alias = "base32_lower")]
    Base32Lower,
    Base62,
    Base64url,
    Hex,
    Uuid,
    Decimal,
}

impl Notation {
    pub fn digits(self) -> Digits {
        match self {
            Self::Base32 => Digits::In(Encoding::Base32),
            Self::Base32Lower => Digits::In(Encoding::Base32Lower),
            Self::Base62 => Digits::In(Encoding::Base62),
            Self::Base64url => Digits::In(Encoding::Base64Url),
            Self::Hex => Digits::In(Encoding::Hex),
            Self::Uuid => Digits::In(Encoding::Uuid),
            Self::Decimal => Digits::Decimal,
        }
    }

    pub fn text(self, ulid: Ulid) -> String {
        match self.digits() {
            Digits::In(encoding) => ulid.encode(encoding).to_string(),
            Digits::Decimal => ulid.to_u128().to_string(),
        }
    }
}
