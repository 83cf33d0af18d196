//! One ID in another form.

use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};
use core::marker::PhantomData;

use ulid_core::__private::{Newtype, Spec};
use ulid_core::{TypedId, Ulid};

/// An ID in a form other than its type's own, for the odd column or field.
///
/// `F` is a type from [`form`](crate::form). With sqlx and diesel, this is stored as a type with
/// that `store` is. With serde it is that text, and the two binary forms are what `uuid::Uuid` is.
/// It has those impls whenever their features are on, whatever keys `T` has.
///
/// It converts from and to `T` with `From`, so it also serves in `#[sqlx(try_from)]`,
/// `#[diesel(serialize_as)]` and `#[diesel(deserialize_as)]`.
///
/// ```
/// use typed_ulid::{As, TypedId, Ulid, form};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// struct OrderId(Ulid);
///
/// let id = OrderId::generate();
/// let for_legacy_column: As<OrderId, form::Bare> = As::new(id);
/// assert_eq!(for_legacy_column.id(), id);
/// ```
pub struct As<T, F> {
    id: T,
    form: PhantomData<fn() -> F>,
}

impl<T: TypedId, F> As<T, F> {
    /// Wraps an ID.
    pub const fn new(id: T) -> Self {
        Self {
            id,
            form: PhantomData,
        }
    }
}

impl<T, F> As<T, F> {
    /// The ID.
    pub fn id(self) -> T {
        self.id
    }
}

impl<T: TypedId, F> From<T> for As<T, F> {
    fn from(id: T) -> Self {
        Self::new(id)
    }
}

/// The way back, which the orphan rule allows only in the ID's own crate.
#[doc(hidden)]
#[macro_export]
macro_rules! __from_as_impl {
    ($id:ty) => {
        #[automatically_derived]
        impl<__F> ::core::convert::From<$crate::As<$id, __F>> for $id {
            #[inline]
            fn from(__id: $crate::As<$id, __F>) -> Self {
                __id.id()
            }
        }
    };
}

#[doc(hidden)]
impl<T: TypedId, F> Newtype for As<T, F> {
    const __SPEC: &'static Spec = T::__SPEC;

    fn __wrap(ulid: Ulid) -> Self {
        Self::new(T::from_ulid(ulid))
    }

    fn __ulid(&self) -> Ulid {
        self.id.to_ulid()
    }
}

// Written out, because a derive would ask the same of `F`.

impl<T: TypedId, F> Clone for As<T, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: TypedId, F> Copy for As<T, F> {}

impl<T: TypedId, F> PartialEq for As<T, F> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<T: TypedId, F> Eq for As<T, F> {}

impl<T: TypedId, F> PartialOrd for As<T, F> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: TypedId, F> Ord for As<T, F> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.id.cmp(&other.id)
    }
}

impl<T: TypedId, F> Hash for As<T, F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl<T: TypedId, F> fmt::Debug for As<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.id, f)
    }
}
