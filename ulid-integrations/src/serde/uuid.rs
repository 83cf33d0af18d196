//! The wire form of `uuid::Uuid`: text in a readable format, and 16 bytes in a binary one.

use core::fmt;
use core::marker::PhantomData;

use serde_core::Serializer;
use serde_core::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};
use ulid_core::__private::{IdValue, RawId, Store};
use ulid_core::{Encoding, Ulid};

/// Where a string is read. `uuid` refuses one in a binary format, and `As` takes it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StringsIn {
    ReadableFormats,
    AllFormats,
}

#[inline]
pub(super) fn serialize<S: Serializer>(ulid: Ulid, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        serializer.serialize_str(&ulid.encode(Encoding::Uuid))
    } else {
        serializer.serialize_bytes(ulid.as_bytes())
    }
}

#[inline]
pub(super) fn deserialize<'de, T: IdValue, D: Deserializer<'de>>(
    deserializer: D,
    strings: StringsIn,
) -> Result<T, D::Error> {
    let visitor = |takes_strings: bool| UuidVisitor {
        takes_strings,
        id: PhantomData,
    };
    if deserializer.is_human_readable() {
        deserializer.deserialize_str(visitor(true))
    } else {
        deserializer.deserialize_bytes(visitor(strings == StringsIn::AllFormats))
    }
}

struct UuidVisitor<T> {
    takes_strings: bool,
    id: PhantomData<T>,
}

impl<'de, T: IdValue> Visitor<'de> for UuidVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let or_text: &str = if self.takes_strings { "a UUID or " } else { "" };
        write!(f, "{} as {or_text}16 bytes", T::__TYPE.name())
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        if !self.takes_strings {
            return Err(E::invalid_type(Unexpected::Other("a string"), &self));
        }
        T::__TYPE
            .parse_as(Store::Native, text)
            .map(T::__from_raw)
            .map_err(E::custom)
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        let wrong_length = |_| E::invalid_length(bytes.len(), &self);
        let ulid: Ulid = bytes
            .try_into()
            .map(Ulid::from_bytes)
            .map_err(wrong_length)?;
        Ok(T::__from_raw(RawId::single(ulid)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<T, A::Error> {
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
