//! The one visitor of ID types, enums and `As`. A program compiles it once for each format.

use core::fmt;

use serde_core::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};
use ulid_core::__private::{RawId, SharedReader, Store};
use ulid_core::Ulid;

const NOT_BYTES: Unexpected<'_> = Unexpected::Other("a list that cannot be read as bytes");

/// What is being read.
pub(super) struct Expected {
    pub(super) usual: SharedReader,
    /// The form of an `As`. It is `Text` for an ID type or an enum.
    pub(super) form: Store,
    /// Whether binary formats hold 16 bytes.
    pub(super) has_bytes: bool,
}

/// Writes the ID through `id`. Returning it as the visitor's `Value` would pass it back through the format's code,
/// which makes a read far slower.
struct IdVisitor<'a> {
    expected: &'static Expected,
    id: &'a mut RawId,
}

#[inline]
pub(super) fn read<'de, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static Expected,
    id: &mut RawId,
) -> Result<(), D::Error> {
    if !deserializer.is_human_readable() && expected.has_bytes {
        deserializer.deserialize_bytes(IdVisitor { expected, id })
    } else {
        deserializer.deserialize_str(IdVisitor { expected, id })
    }
}

impl IdVisitor<'_> {
    #[cold]
    #[inline(never)]
    fn read_any_text<E: de::Error>(self, text: &str) -> Result<(), E> {
        let parsed = self.expected.usual.spec.parse_as(self.expected.form, text);
        parsed.map(|id| *self.id = id).map_err(E::custom)
    }
}

/// A type that is 16 bytes in binary formats accepts bytes in a human-readable format too. Once serde has buffered a
/// value for `flatten` or a tagged enum, it reports every format as human-readable, even a binary one:
/// <https://github.com/serde-rs/serde/issues/2172>.
impl<'de> Visitor<'de> for IdVisitor<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.expected.usual.spec.name();
        if self.expected.has_bytes {
            write!(f, "{name} as a string or 16 bytes")
        } else {
            write!(f, "a string that is a valid {name}")
        }
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        if self.expected.usual.read(text, self.id) {
            return Ok(());
        }
        self.read_any_text(text)
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<(), E> {
        if !self.expected.has_bytes {
            // Read the bytes as text, because some formats give every string as bytes.
            let not_text = |_| E::invalid_value(Unexpected::Bytes(bytes), &self);
            let text = str::from_utf8(bytes).map_err(not_text)?;
            return self.visit_str(text);
        }
        let wrong_length = |_| E::invalid_length(bytes.len(), &self);
        self.id.ulid = Ulid::from_bytes(bytes.try_into().map_err(wrong_length)?);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if !self.expected.has_bytes {
            return Err(de::Error::invalid_type(Unexpected::Seq, &self));
        }
        let mut bytes = [0; 16];
        for (count, byte) in bytes.iter_mut().enumerate() {
            // The format's own error would quote the item, which may be an ID's text.
            let no_byte = |_| de::Error::invalid_value(NOT_BYTES, &self);
            let too_short = || de::Error::invalid_length(count, &self);
            let item: Option<u8> = items.next_element().map_err(no_byte)?;
            *byte = item.ok_or_else(too_short)?;
        }
        match items.next_element::<IgnoredAny>()? {
            None => self.visit_bytes(&bytes),
            Some(_) => Err(de::Error::invalid_length(bytes.len() + 1, &self)),
        }
    }
}
