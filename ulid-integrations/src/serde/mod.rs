//! serde: the prefixed text in every format, because bare bytes have no prefix to check.

mod uuid;

use core::fmt;

use serde::de::{self, Deserialize, Deserializer, Unexpected, Visitor};
use serde::{Serialize, Serializer};
pub use serde_core as serde;
use ulid_core::__private::IdValue;
use ulid_core::{ParseError, TypedId};

use self::uuid::StringsIn;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    ($(#[guessed])? id: $id:ident, $($unused:tt)*) => {
        #[automatically_derived]
        impl $crate::libraries::serde::serde::Serialize for $id {
            #[inline]
            fn serialize<__S: $crate::libraries::serde::serde::Serializer>(
                &self,
                __serializer: __S,
            ) -> ::core::result::Result<__S::Ok, __S::Error> {
                $crate::libraries::serde::serialize(self, __serializer)
            }
        }

        #[automatically_derived]
        impl<'__de> $crate::libraries::serde::serde::Deserialize<'__de> for $id {
            #[inline]
            fn deserialize<__D: $crate::libraries::serde::serde::Deserializer<'__de>>(
                __deserializer: __D,
            ) -> ::core::result::Result<Self, __D::Error> {
                $crate::libraries::serde::deserialize(__deserializer)
            }
        }
    };
}

#[doc(hidden)]
#[inline]
pub fn serialize<T: IdValue, S: Serializer>(id: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if T::__TYPE.is_plain_uuid() {
        return uuid::serialize(id.__to_raw().ulid, serializer);
    }
    serializer.serialize_str(&T::__TYPE.text(id.__to_raw()))
}

#[doc(hidden)]
#[inline]
pub fn deserialize<'de, T: IdValue, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if T::__TYPE.is_plain_uuid() {
        uuid::deserialize(deserializer, StringsIn::ReadableFormats)
    } else {
        let parse = |text: &str| T::__TYPE.parse_input(text).map(T::__from_raw);
        deserializer.deserialize_str(TextVisitor(parse))
    }
}

impl<T: TypedId, F: Form> Serialize for As<T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if F::__STORE.is_binary() {
            return uuid::serialize(self.id().to_ulid(), serializer);
        }
        serializer.serialize_str(&T::__TYPE.text_as(F::__STORE, self.__to_raw()))
    }
}

impl<'de, T: TypedId, F: Form> Deserialize<'de> for As<T, F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if F::__STORE.is_binary() {
            uuid::deserialize(deserializer, StringsIn::AllFormats)
        } else {
            deserializer.deserialize_str(TextVisitor(str::parse))
        }
    }
}

/// Holds the parser.
struct TextVisitor<P>(P);

impl<T: IdValue, P: FnOnce(&str) -> Result<T, ParseError>> Visitor<'_> for TextVisitor<P> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a string that is a valid {}", T::__TYPE.name())
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.0)(text).map_err(E::custom)
    }

    /// Some formats have no other kind of string.
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
