//! What each `store` writes.

use ulid_core::__private::{IdValue, RawId, Store, TypeSpec};
use ulid_core::IdText;

/// An ID on its way to a driver.
#[doc(hidden)]
pub enum EncodedId {
    Bytes([u8; 16]),
    Text(IdText),
}

impl EncodedId {
    #[inline]
    pub fn of<T: IdValue>(id: &T) -> Self {
        Self::new(T::__TYPE, T::__STORE, id.__to_raw())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(spec: TypeSpec, store: Store, id: RawId) -> Self {
        if store.is_binary() {
            Self::Bytes(id.ulid.to_bytes())
        } else {
            Self::Text(spec.text_as(store, id))
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Text(text) => text.as_bytes(),
        }
    }
}
