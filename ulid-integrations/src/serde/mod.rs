//! serde: the prefixed text in every format, because bare bytes have no prefix to check.

mod as_form;

use core::fmt;

use serde_core::de::{self, Deserializer, Unexpected, Visitor};
use ulid_core::__private::Spec;
use ulid_core::{Encoding, ParseError, Ulid};

use crate::accepts::Accepts;

pub(crate) mod exports {
    pub use serde_core as serde;

    pub use super::deserialize_text;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    ($(#[guessed])? $id:ty, $accepts:expr) => {
        #[automatically_derived]
        impl $crate::__private::serde::Serialize for $id {
            #[inline]
            fn serialize<__S: $crate::__private::serde::Serializer>(
                &self,
                __serializer: __S,
            ) -> ::core::result::Result<__S::Ok, __S::Error> {
                let __ulid = $crate::__private::Newtype::__ulid(self);
                __serializer
                    .serialize_str(&<Self as $crate::__private::Newtype>::__SPEC.text(__ulid))
            }
        }

        #[automatically_derived]
        impl<'__de> $crate::__private::serde::Deserialize<'__de> for $id {
            #[inline]
            fn deserialize<__D: $crate::__private::serde::Deserializer<'__de>>(
                __deserializer: __D,
            ) -> ::core::result::Result<Self, __D::Error> {
                let __spec = <Self as $crate::__private::Newtype>::__SPEC;
                $crate::__private::deserialize_text(__deserializer, __spec, $accepts)
                    .map(Self::from_ulid)
            }
        }
    };
}

#[doc(hidden)]
#[inline]
pub fn deserialize_text<'de, D: Deserializer<'de>>(
    deserializer: D,
    spec: &'static Spec,
    accepts: Accepts,
) -> Result<Ulid, D::Error> {
    let parse = move |text: &str| {
        spec.parse_fast(text)
            .or_else(|error| parse_unprefixed(spec, accepts, text, error))
    };
    deserializer.deserialize_str(TextVisitor { spec, parse })
}

/// Tries the `accept_*` forms. The error is that of the form which the text is nearest to.
#[cold]
fn parse_unprefixed(
    spec: &'static Spec,
    accepts: Accepts,
    text: &str,
    error: ParseError,
) -> Result<Ulid, ParseError> {
    let has_no_prefix = text.len() <= ulid_core::__private::MAX_INPUT_LEN && !text.contains('_');
    if has_no_prefix && accepts.uuid && text.contains('-') {
        spec.decode(text, Encoding::Uuid)
    } else if has_no_prefix && accepts.bare {
        spec.parse_suffix(text)
    } else {
        Err(error)
    }
}

struct TextVisitor<P> {
    spec: &'static Spec,
    parse: P,
}

impl<P: FnOnce(&str) -> Result<Ulid, ParseError>> Visitor<'_> for TextVisitor<P> {
    type Value = Ulid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a string that is a valid {}", self.spec.name)
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Ulid, E> {
        (self.parse)(text).map_err(E::custom)
    }

    /// Some formats have no other kind of string.
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Ulid, E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
