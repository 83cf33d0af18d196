//! Bits to text, and the decoders that the parsers use.

mod codec;
mod encoding;
mod id_text;

use codec::base32;
pub use encoding::Encoding;
use id_text::Ascii;
pub use id_text::{IdText, MAX_TEXT_LEN};

use crate::spec::{Format, Store, TextSpec, TypeSpec};
use crate::value::{RawId, Ulid};

/// Writes `head`, and then `ulid` in `encoding`.
#[inline(always)]
pub(crate) fn encode(head: &str, ulid: Ulid, encoding: Encoding) -> IdText {
    encoding.encode(ulid, |ascii| IdText::join(head, ascii, encoding.len()))
}

/// Encodes in `Encoding::Base32` with the lookup tables alone, so that tests and benchmarks can
/// reach the table code on a processor that would use the vector code.
#[inline]
pub fn encode_with_tables(ulid: Ulid) -> IdText {
    IdText::join("", &base32::encode(ulid, &base32::UPPER), base32::LEN)
}

impl Format {
    /// The encoding that a suffix is written in.
    #[inline]
    pub const fn encoding(self) -> Encoding {
        match self {
            Self::Upper => Encoding::Base32,
            Self::Lower | Self::TypeId => Encoding::Base32Lower,
            Self::Base62 => Encoding::Base62,
            Self::Uuid => Encoding::Uuid,
            Self::Hex => Encoding::Hex,
        }
    }
}

impl Store {
    /// The encoding that this form uses as text, or `None` if the form is the type's own text.
    /// Where the two binary forms need a text, it is a UUID.
    #[inline]
    pub const fn encoding(self) -> Option<Encoding> {
        match self {
            Self::Text => None,
            Self::Bare => Some(Encoding::Base32),
            Self::BareLower => Some(Encoding::Base32Lower),
            Self::Native | Self::Bytes | Self::UuidText => Some(Encoding::Uuid),
            Self::Hex => Some(Encoding::Hex),
        }
    }
}

impl TypeSpec {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn text(self, id: RawId) -> IdText {
        let written: &TextSpec = self.variants()[id.variant].written();
        encode(written.head, id.ulid, written.format.encoding())
    }

    /// The text of an ID in the form `store`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn text_as(self, store: Store, id: RawId) -> IdText {
        match store.encoding() {
            Some(encoding) => encode("", id.ulid, encoding),
            None => self.text(id),
        }
    }

    /// What `Debug` writes for an ID in the form `store`. A `random` ID may be a secret, so only the
    /// last four characters of its suffix are shown, which is enough to find it.
    pub fn debug_text(self, store: Store, id: RawId) -> IdText {
        let whole: IdText = self.text_as(store, id);
        match whole.as_bytes() {
            &[.., a, b, c, d] if self.variants()[id.variant].is_random => {
                let end = [b'.', b'.', b'.', a, b, c, d].map(Ascii::new);
                IdText::join(self.head_as(store, id), &end, end.len())
            }
            _ => whole,
        }
    }

    /// What stands before the suffix in the form `store`.
    pub fn head_as(self, store: Store, id: RawId) -> &'static str {
        match store {
            Store::Text => self.variants()[id.variant].written().head,
            _ => "",
        }
    }
}
