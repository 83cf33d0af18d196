//! serde for `As`: a text form is that text, and a binary one is what `uuid::Uuid` is.

use core::fmt;

use serde_core::de::{self, Deserialize, Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_core::{Serialize, Serializer};
use ulid_core::__private::Spec;
use ulid_core::{Encoding, TypedId, Ulid};

use super::TextVisitor;
use crate::As;
use crate::store::{Form, Store, Written};

impl<T: TypedId, F: Form> Serialize for As<T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let as_uuid_text = F::STORE.is_binary() && serializer.is_human_readable();
        let store = if as_uuid_text {
            Store::UuidText
        } else {
            F::STORE
        };
        match store.write(T::__SPEC, self.id().to_ulid()) {
            Written::Bytes(bytes) => serializer.serialize_bytes(&bytes),
            Written::Text(text) => serializer.serialize_str(&text),
        }
    }
}

impl<'de, T: TypedId, F: Form> Deserialize<'de> for As<T, F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ulid = deserialize_form(deserializer, T::__SPEC, F::STORE)?;
        Ok(Self::new(T::from_ulid(ulid)))
    }
}

fn deserialize_form<'de, D: Deserializer<'de>>(
    deserializer: D,
    spec: &'static Spec,
    store: Store,
) -> Result<Ulid, D::Error> {
    if !store.is_binary() {
        let parse = |text: &str| store.parse(spec, text);
        deserializer.deserialize_str(TextVisitor { spec, parse })
    } else if deserializer.is_human_readable() {
        deserializer.deserialize_str(UuidVisitor(spec))
    } else {
        deserializer.deserialize_bytes(UuidVisitor(spec))
    }
}

struct UuidVisitor(&'static Spec);

impl<'de> Visitor<'de> for UuidVisitor {
    type Value = Ulid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a UUID or 16 bytes", self.0.name)
    }

    /// Takes the four spellings that `uuid` does.
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ulid, E> {
        let braced = text
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'));
        let hyphenated = braced.or(text.strip_prefix("urn:uuid:")).unwrap_or(text);
        Ulid::decode(text, Encoding::Hex)
            .or_else(|_| self.0.decode(hyphenated, Encoding::Uuid))
            .map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Ulid, E> {
        let wrong_length = |_| E::invalid_length(bytes.len(), &self);
        bytes.try_into().map(Ulid::from_bytes).map_err(wrong_length)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Ulid, A::Error> {
        let mut bytes = [0; 16];
        for (count, byte) in bytes.iter_mut().enumerate() {
            let too_short = || de::Error::invalid_length(count, &self);
            *byte = items.next_element()?.ok_or_else(too_short)?;
        }
        match items.next_element::<IgnoredAny>()? {
            None => Ok(Ulid::from_bytes(bytes)),
            Some(_) => Err(de::Error::invalid_length(bytes.len() + 1, &self)),
        }
    }
}
