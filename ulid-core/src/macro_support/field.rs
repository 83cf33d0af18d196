//! The types that an ID's field can have.

use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use crate::value::Ulid;

/// A type that can be an ID's field.
///
/// A trait's methods cannot be `const` (<https://github.com/rust-lang/rust/issues/143874>), so the
/// conversions are inherent `const` methods of the value `ACCESS`. If the field's type lacks this
/// trait, `ACCESS` has no known type, so the compiler adds no errors about the calls on it.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the field of a typed ID",
    label = "change this type, or turn on the feature for it",
    note = "the field can be `typed_ulid::Ulid`, or `uuid::Uuid` with typed-ulid's feature `uuid`, or `ulid::Ulid` with the feature for its version: `ulid1`, `ulid2` or `ulid3`"
)]
pub trait IdField {
    type Access;
    const ACCESS: Self::Access;

    /// An ID's time: `T`, or an `Option` of it where the field can hold a value that has none.
    type Timed<T>;
}

#[doc(hidden)]
pub struct Access<F>(PhantomData<F>);

/// No type has this trait. A `random` type's `timestamp` and `unix_ms` require it, so that calling
/// them gives the error below. If the two methods were left out instead, a call could reach the
/// field's method of the same name through `Deref`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is `random`, so its IDs hold no time",
    label = "keep the time in a column of its own"
)]
pub trait HoldsTime {}

/// Wraps a time, or its type, in an `Option` if the first argument, `is_uuid`, is true. A ULID
/// always has a time, but a UUID may not.
macro_rules! timed {
    (false, type $time:ty) => { $time };
    (true, type $time:ty) => { Option<$time> };
    (false, $ulid:ident, $time:expr) => { $time };
    (true, $ulid:ident, $time:expr) => {
        if crate::generation::layout::uuid_has_time($ulid.to_u128()) { Some($time) } else { None }
    };
}

macro_rules! field {
    ($type:ty {
        is_uuid: $is_uuid:tt,
        from: |$ulid:ident| $from:expr,
        to: |$field:ident| $to:expr,
    }) => {
        #[diagnostic::do_not_recommend]
        impl IdField for $type {
            type Access = Access<Self>;
            const ACCESS: Access<Self> = Access(PhantomData);
            type Timed<T> = timed!($is_uuid, type T);
        }

        impl Access<$type> {
            pub const fn holds_uuid(self) -> bool {
                $is_uuid
            }

            #[inline]
            pub const fn wrap(self, $ulid: Ulid) -> $type {
                $from
            }

            #[inline]
            pub const fn ulid(self, $field: $type) -> Ulid {
                $to
            }

            #[inline]
            pub const fn unix_ms(self, ulid: Ulid) -> timed!($is_uuid, type u64) {
                timed!($is_uuid, ulid, ulid.unix_ms())
            }

            #[cfg(feature = "std")]
            #[inline]
            pub fn timestamp(self, ulid: Ulid) -> timed!($is_uuid, type std::time::SystemTime) {
                timed!($is_uuid, ulid, ulid.timestamp())
            }

            /// Hashes exactly as the field does, which `Borrow` requires if a user implements it
            /// for the field's type.
            #[inline]
            pub fn hash<H: Hasher>(self, field: $type, state: &mut H) {
                field.hash(state);
            }
        }
    };
}

field!(Ulid {
    is_uuid: false,
    from: |ulid| ulid,
    to: |field| field,
});

/// `field!` for another crate's type, which also gets `From` conversions to and from `Ulid`.
macro_rules! foreign_field {
    ($feature:literal: $type:ty, $access:tt) => {
        #[cfg(feature = $feature)]
        const _: () = {
    field!($type $access);

            /// Keeps all 128 bits. A UUID's time means something only if it is of version 7.
            impl From<$type> for Ulid {
                #[inline]
                fn from(value: $type) -> Self {
                    <$type>::ACCESS.ulid(value)
                }
            }

            /// Keeps all 128 bits. Every new ID of this crate is a valid UUID.
            impl From<Ulid> for $type {
                #[inline]
                fn from(ulid: Ulid) -> Self {
                    Self::ACCESS.wrap(ulid)
                }
            }
        };
    };
}

foreign_field!("uuid": uuid::Uuid, {
    is_uuid: true,
    from: |ulid| uuid::Uuid::from_bytes(*ulid.as_bytes()),
    to: |field| Ulid::from_bytes(*field.as_bytes()),
});

macro_rules! ulid_crates {
    ($($feature:literal $version:ident)*) => {$(
        foreign_field!($feature: $version::Ulid, {
            is_uuid: false,
            from: |ulid| $version::Ulid(ulid.to_u128()),
            to: |field| Ulid::from_u128(field.0),
        });
    )*};
}

ulid_crates!("ulid1" ulid1 "ulid2" ulid2 "ulid3" ulid3);

/// Stops the build where the default format would turn a service's UUIDs into ULID text.
#[track_caller]
pub const fn refuse_uuid_without_format(is_uuid: bool) {
    assert!(
        !is_uuid,
        "`no_prefix` needs a `format` when the field is a `Uuid`; add `format = \"uuid\"` to keep its text, or `format = \"upper\"` for ULID text"
    );
}
