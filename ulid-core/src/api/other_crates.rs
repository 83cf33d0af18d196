//! Conversions with the 128-bit types of other crates.

/// Keeps all 128 bits. The time means something only if the UUID is of version 7.
#[cfg(feature = "uuid")]
impl From<uuid::Uuid> for crate::value::Ulid {
    #[inline]
    fn from(uuid: uuid::Uuid) -> Self {
        Self::from_bytes(*uuid.as_bytes())
    }
}

/// Keeps all 128 bits. The UUID has a valid version only if the ID was made with `uuid_v7`.
#[cfg(feature = "uuid")]
impl From<crate::value::Ulid> for uuid::Uuid {
    #[inline]
    fn from(ulid: crate::value::Ulid) -> Self {
        Self::from_bytes(ulid.to_bytes())
    }
}

macro_rules! ulid_crates {
    ($($feature:literal $version:ident)*) => {$(
        #[cfg(feature = $feature)]
        impl From<$version::Ulid> for crate::value::Ulid {
            #[inline]
            fn from(ulid: $version::Ulid) -> Self {
                Self::from_u128(ulid.0)
            }
        }

        #[cfg(feature = $feature)]
        impl From<crate::value::Ulid> for $version::Ulid {
            #[inline]
            fn from(ulid: crate::value::Ulid) -> Self {
                Self(ulid.to_u128())
            }
        }
    )*};
}

ulid_crates!("ulid1" ulid1 "ulid2" ulid2 "ulid3" ulid3);
