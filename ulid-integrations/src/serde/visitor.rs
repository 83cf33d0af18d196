//! The one visitor of ID types, enums and `As`.

use core::fmt;
use core::marker::PhantomData;

use serde_core::de::{self, Deserializer, IgnoredAny, SeqAccess, Unexpected, Visitor};
use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};
use ulid_core::Ulid;

const NOT_BYTES: Unexpected<'_> = Unexpected::Other("a list that cannot be read as bytes");

/// Each type has its own visitor, so that the short path for text is inlined with the type's
/// constants. All else is in `Expected`, which the types share.
pub(super) struct IdVisitor<T, const IS_AS: bool>(PhantomData<T>);

/// What is being read.
struct Expected {
    spec: TypeSpec,
    /// The form of an `As`. It is `Text` for an ID type or an enum, whatever its `store`.
    form: Store,
    /// Whether binary formats hold 16 bytes.
    has_bytes: bool,
}

impl<T: IdValue, const IS_AS: bool> IdVisitor<T, IS_AS> {
    const EXPECTED: &'static Expected = &Expected {
        spec: T::__TYPE,
        form: if IS_AS { T::__STORE } else { Store::Text },
        has_bytes: if IS_AS {
            T::__STORE.is_binary()
        } else {
            T::__TYPE.has_serde_bytes()
        },
    };

    #[inline(always)]
    pub(super) fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        // With `const`, a type that is always text compiles none of a format's code for bytes.
        if const { Self::EXPECTED.has_bytes } && !deserializer.is_human_readable() {
            return deserializer.deserialize_bytes(Self(PhantomData));
        }
        deserializer.deserialize_str(Self(PhantomData))
    }
}

/// A type that is 16 bytes in binary formats accepts bytes in a human-readable format too. Once serde has buffered a
/// value for `flatten` or a tagged enum, it reports every format as human-readable, even a binary one:
/// <https://github.com/serde-rs/serde/issues/2172>.
impl<'de, T: IdValue, const IS_AS: bool> Visitor<'de> for IdVisitor<T, IS_AS> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        de::Expected::fmt(Self::EXPECTED, f)
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        // This is a `match` because `map` would add more functions for each type in a debug build.
        match Self::EXPECTED.spec.parse_as(Self::EXPECTED.form, text) {
            Ok(id) => Ok(T::__from_raw(id)),
            Err(error) => Err(E::custom(error)),
        }
    }

    #[inline]
    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        Self::EXPECTED.read_bytes(bytes).map(T::__from_raw)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<T, A::Error> {
        Self::EXPECTED.read_list(items).map(T::__from_raw)
    }
}

impl Expected {
    #[inline]
    fn read_bytes<E: de::Error>(&self, bytes: &[u8]) -> Result<RawId, E> {
        if !self.has_bytes {
            return self.read_text_in_bytes(bytes);
        }
        let wrong_length = |_| E::invalid_length(bytes.len(), self);
        let bytes: [u8; 16] = bytes.try_into().map_err(wrong_length)?;
        Ok(RawId::single(Ulid::from_bytes(bytes)))
    }

    /// Some formats give every string as bytes.
    #[inline(never)]
    fn read_text_in_bytes<E: de::Error>(&self, bytes: &[u8]) -> Result<RawId, E> {
        let not_text = |_| E::invalid_value(Unexpected::Bytes(bytes), self);
        let text: &str = str::from_utf8(bytes).map_err(not_text)?;
        self.spec.parse_as(self.form, text).map_err(E::custom)
    }

    fn read_list<'de, A: SeqAccess<'de>>(&self, mut items: A) -> Result<RawId, A::Error> {
        if !self.has_bytes {
            return Err(de::Error::invalid_type(Unexpected::Seq, self));
        }
        let mut bytes = [0; 16];
        for (count, byte) in bytes.iter_mut().enumerate() {
            // The format's own error would quote the item, which may be an ID's text.
            let no_byte = |_| de::Error::invalid_value(NOT_BYTES, self);
            let too_short = || de::Error::invalid_length(count, self);
            let item: Option<u8> = items.next_element().map_err(no_byte)?;
            *byte = item.ok_or_else(too_short)?;
        }
        match items.next_element::<IgnoredAny>()? {
            None => self.read_bytes(&bytes),
            Some(_) => Err(de::Error::invalid_length(bytes.len() + 1, self)),
        }
    }
}

impl de::Expected for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name: &str = self.spec.name();
        if self.has_bytes {
            write!(f, "{name} as a string or 16 bytes")
        } else {
            write!(f, "a string that is a valid {name}")
        }
    }
}
