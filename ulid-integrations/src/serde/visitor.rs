//! The one visitor of all ID types, so that a format's code is compiled once and not for each.

use core::fmt;

use serde_core::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};
use ulid_core::__private::{RawId, Store, TypeSpec};
use ulid_core::{ParseError, Ulid};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Takes {
    Text,
    /// The 16 bytes, as `uuid::Uuid` writes them.
    Bytes,
    /// For `flatten` and tagged enums, serde buffers a value and then calls any format readable.
    Either,
}

pub(super) struct IdVisitor {
    pub(super) spec: &'static TypeSpec,
    /// That of an `As`.
    pub(super) form: Option<Store>,
    pub(super) takes: Takes,
}

impl IdVisitor {
    #[inline]
    pub(super) fn read<'de, D: Deserializer<'de>>(
        self,
        deserializer: D,
    ) -> Result<RawId, D::Error> {
        if self.takes == Takes::Text || deserializer.is_human_readable() {
            deserializer.deserialize_str(self)
        } else {
            deserializer.deserialize_bytes(self)
        }
    }

    #[inline]
    fn parse(&self, text: &str) -> Result<RawId, ParseError> {
        match self.form {
            None => self.spec.parse_input(text),
            Some(store) => self.spec.parse_as(store, text),
        }
    }
}

impl<'de> Visitor<'de> for IdVisitor {
    type Value = RawId;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name: &str = self.spec.name();
        match self.takes {
            Takes::Text => write!(f, "a string that is a valid {name}"),
            Takes::Bytes => write!(f, "{name} as 16 bytes"),
            Takes::Either => write!(f, "{name} as a string or 16 bytes"),
        }
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<RawId, E> {
        if self.takes == Takes::Bytes {
            return Err(E::invalid_type(Unexpected::Other("a string"), &self));
        }
        self.parse(text).map_err(E::custom)
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<RawId, E> {
        if self.takes == Takes::Text {
            // Some formats have no other kind of string.
            let not_text = |_| E::invalid_value(Unexpected::Bytes(bytes), &self);
            let text: &str = str::from_utf8(bytes).map_err(not_text)?;
            return self.visit_str(text);
        }
        let wrong_length = |_| E::invalid_length(bytes.len(), &self);
        let bytes: [u8; 16] = bytes.try_into().map_err(wrong_length)?;
        Ok(RawId::single(Ulid::from_bytes(bytes)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<RawId, A::Error> {
        if self.takes == Takes::Text {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        }
        let mut bytes = [0; 16];
        for (count, byte) in bytes.iter_mut().enumerate() {
            let too_short = || de::Error::invalid_length(count, &self);
            *byte = items.next_element()?.ok_or_else(too_short)?;
        }
        match items.next_element::<IgnoredAny>()? {
            None => self.visit_bytes(&bytes),
            Some(_) => Err(de::Error::invalid_length(bytes.len() + 1, &self)),
        }
    }
}
