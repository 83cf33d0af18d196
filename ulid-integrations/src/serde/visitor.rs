//! The one visitor of ID types, enums and `As`.

use core::fmt;

use serde_core::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};
use ulid_core::__private::{RawId, Store, TypeSpec};
use ulid_core::{ParseError, Ulid};

/// The type, and the form if it is in an `As`.
pub(super) type Expected = (TypeSpec, Option<Store>);

pub(super) type Parsed = Result<RawId, ParseError>;

struct IdVisitor<F> {
    expected: &'static Expected,
    parse: F,
    takes_text: bool,
}

#[inline]
const fn has_bytes(expected: Expected) -> bool {
    match expected {
        (spec, None) => spec.has_serde_bytes(),
        (_, Some(store)) => store.is_binary(),
    }
}

/// With a closure for `parse`, the format's code is compiled for that one type.
#[inline]
pub(super) fn read<'de, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static Expected,
    parse: impl Fn(&str) -> Parsed,
) -> Result<RawId, D::Error> {
    if has_bytes(*expected) && !deserializer.is_human_readable() {
        return read_bytes(deserializer, expected);
    }
    deserializer.deserialize_str(IdVisitor {
        expected,
        parse,
        takes_text: true,
    })
}

/// All types share this. With a type's own `parse`, each would compile the format's code for bytes
/// and sequences, even one that never runs it.
#[inline]
fn read_bytes<'de, D: Deserializer<'de>>(
    deserializer: D,
    expected: &'static Expected,
) -> Result<RawId, D::Error> {
    deserializer.deserialize_bytes(IdVisitor {
        expected,
        parse: |text: &str| expected.0.parse_as(Store::Native, text),
        // An `As` takes a string in a binary format too, but `Uuid` does not.
        takes_text: expected.1.is_some(),
    })
}

/// A type that has bytes takes them in a readable format too, because serde calls any format
/// readable once it has buffered a value for `flatten` or a tagged enum.
impl<'de, F: Fn(&str) -> Parsed> Visitor<'de> for IdVisitor<F> {
    type Value = RawId;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        describe(*self.expected, self.takes_text, f)
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<RawId, E> {
        if !self.takes_text {
            return Err(E::invalid_type(Unexpected::Other("a string"), &self));
        }
        (self.parse)(text).map_err(E::custom)
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<RawId, E> {
        if !has_bytes(*self.expected) {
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
        if !has_bytes(*self.expected) {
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

fn describe(expected: Expected, takes_text: bool, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name: &str = expected.0.name();
    match (has_bytes(expected), takes_text) {
        (false, _) => write!(f, "a string that is a valid {name}"),
        (true, false) => write!(f, "{name} as 16 bytes"),
        (true, true) => write!(f, "{name} as a string or 16 bytes"),
    }
}
