//! The ways to write 128 bits as text.

use super::codec::{base32, base62, base64url, fastest, hex};
use super::id_text::Ascii;
use crate::value::Ulid;

/// A way to write a [`Ulid`] as text, for [`Ulid::encode`] and [`Ulid::decode`].
///
/// The examples are all the same value. In every encoding but `Base64Url`, text compared byte by
/// byte sorts as the values do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Encoding {
    /// Crockford's base32, the usual form: `01EWW6K6EXQDX5JV0E9CAHPXG5`. Read in either case.
    Base32,
    /// The same in lower case: `01eww6k6exqdx5jv0e9cahpxg5`. Read in either case.
    Base32Lower,
    /// `0-9A-Za-z`, padded with zeros to 22 characters: `02lTWS4gyBls26RavQj9sr`.
    Base62,
    /// RFC 4648's URL alphabet with no padding: `AXc4aZndu3pZbA5LFRt2BQ`. Does not sort.
    Base64Url,
    /// `0177386999ddbb7a596c0e4b151b7605`. Read in either case.
    Hex,
    /// `01773869-99dd-bb7a-596c-0e4b151b7605`. Read in either case.
    Uuid,
}

impl Encoding {
    #[inline]
    pub(crate) const fn len(self) -> usize {
        match self {
            Self::Base32 | Self::Base32Lower => base32::LEN,
            Self::Base62 => base62::LEN,
            Self::Base64Url => base64url::LEN,
            Self::Hex => hex::LEN,
            Self::Uuid => hex::UUID_LEN,
        }
    }

    #[inline]
    pub(crate) const fn is_crockford(self) -> bool {
        matches!(self, Self::Base32 | Self::Base32Lower)
    }

    /// Whether `byte` may stand at `index` of a value's text.
    #[inline]
    pub(crate) const fn allows(self, index: usize, byte: u8) -> bool {
        match self {
            Self::Base32 | Self::Base32Lower => base32::is_digit(byte),
            Self::Base62 => byte.is_ascii_alphanumeric(),
            Self::Base64Url => base64url::is_digit(byte),
            Self::Uuid if hex::is_hyphen_index(index) => byte == b'-',
            Self::Hex | Self::Uuid => byte.is_ascii_hexdigit(),
        }
    }

    /// Encodes `ulid` and passes the characters to `take`. Only the first `self.len()` count, since
    /// the vector code may add meaningless ones after them.
    #[inline(always)]
    pub(crate) fn encode<T>(self, ulid: Ulid, take: impl FnOnce(&[Ascii]) -> T) -> T {
        match self {
            Self::Base32 => fastest::encode_base32(ulid, &base32::UPPER, take),
            Self::Base32Lower => fastest::encode_base32(ulid, &base32::LOWER, take),
            Self::Base62 => take(&base62::encode(ulid)),
            Self::Base64Url => take(&base64url::encode(ulid)),
            Self::Hex => take(&hex::encode(ulid)),
            Self::Uuid => fastest::encode_uuid(ulid, take),
        }
    }

    /// `decode` with lookup tables and no vector code, so that `const` code can call it.
    #[inline(always)]
    pub(crate) const fn decode_const(self, text: &[u8]) -> Option<Ulid> {
        match self {
            Self::Base32 | Self::Base32Lower => base32::decode(text),
            Self::Base62 => base62::decode(text),
            Self::Base64Url => base64url::decode(text),
            Self::Hex => hex::decode(text),
            Self::Uuid => hex::decode_uuid(text),
        }
    }

    /// Uses the fastest code for this processor.
    #[inline(always)]
    pub(crate) fn decode(self, text: &[u8]) -> Option<Ulid> {
        match self {
            Self::Base32 | Self::Base32Lower => fastest::decode_base32(text),
            Self::Base62 => fastest::decode_base62(text),
            Self::Base64Url => base64url::decode(text),
            Self::Hex => fastest::decode_hex(text),
            Self::Uuid => fastest::decode_uuid(text),
        }
    }

    /// Whether `text` has a letter in the case that `encode` does not use.
    #[inline]
    pub(crate) const fn has_other_case(self, mut text: &[u8]) -> bool {
        let first_letter: u8 = match self {
            Self::Base32 => b'a',
            Self::Base32Lower | Self::Hex | Self::Uuid => b'A',
            Self::Base62 | Self::Base64Url => return false,
        };
        // No early exit, so that the loop becomes a few vector instructions.
        let mut found = false;
        while let [byte, rest @ ..] = text {
            found |= byte.wrapping_sub(first_letter) < 26;
            text = rest;
        }
        found
    }
}
