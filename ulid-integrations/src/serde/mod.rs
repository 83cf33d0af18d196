//! serde. An ID is its text in every format, unless the type chose 16 bytes for binary formats. Those bytes have no
//! prefix, so a read cannot check their type.

mod visitor;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub use serde_core as serde;
use ulid_core::__private::{DerivedId, IdValue, RawId, TypeSpec};

use self::visitor::IdVisitor;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    (id: $id:ident, $($unused:tt)*) => {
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
#[inline(always)]
pub fn serialize<T: IdValue, S: Serializer>(id: &T, serializer: S) -> Result<S::Ok, S::Error> {
    write(&const { T::__TYPE }, id.__to_raw(), serializer)
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn write<S: Serializer>(spec: &TypeSpec, id: RawId, serializer: S) -> Result<S::Ok, S::Error> {
    if spec.has_serde_bytes() && !serializer.is_human_readable() {
        return serializer.serialize_bytes(id.ulid.as_bytes());
    }
    serializer.serialize_str(&spec.text(id))
}

#[doc(hidden)]
#[inline(always)]
pub fn deserialize<'de, T: IdValue, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    IdVisitor::<T, false>::read(deserializer)
}

impl<T: DerivedId, F: Form> Serialize for As<T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let id: RawId = self.__to_raw();
        if F::__STORE.is_binary() && !serializer.is_human_readable() {
            return serializer.serialize_bytes(id.ulid.as_bytes());
        }
        serializer.serialize_str(&T::__TYPE.text_as(F::__STORE, id))
    }
}

impl<'de, T: DerivedId, F: Form> Deserialize<'de> for As<T, F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IdVisitor::<Self, true>::read(deserializer)
    }
}
