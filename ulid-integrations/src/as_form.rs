//! One ID in another form.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use ulid_core::__private::{DerivedId, IdValue, RawId, Store, TypeSpec};
use ulid_core::ParseError;

use crate::form::Form;

/// An ID in a form other than its type's own, for the odd column or field.
///
/// `F` is a type from [`form`](crate::form). In a database, the ID is stored as if its type had that `store`. serde,
/// `Display`, `Debug` and `FromStr` use the form's text. The two binary forms, `Native` and `Bytes`, have no text of
/// their own, so there they behave as `uuid::Uuid` does.
///
/// `As` has the impls for sqlx, diesel, postgres-types, serde, schemars and utoipa whenever their features are on,
/// whatever options `T` has. The one exception is that utoipa's derives need `T` to have the option for utoipa too.
/// `As` has no impls for SeaORM, rusqlite or async-graphql.
///
/// schemars writes the schema inline. utoipa gives the schema a name, such as `OrderIdAsBare_OrderId_BareForm`, or
/// `OrderIdAsBare` behind a type alias.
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
/// let id = OrderId::from_ulid(Ulid::MAX);
/// assert_eq!(As::<_, form::Hex>::new(id).to_string(), "f".repeat(32));
/// let for_legacy_column: As<OrderId, form::Bare> = As::new(id);
/// assert_eq!(for_legacy_column.id(), id);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct As<T, F> {
    id: T,
    form: PhantomData<fn() -> F>,
}

impl<T: DerivedId, F> As<T, F> {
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

impl<T: DerivedId, F> From<T> for As<T, F> {
    fn from(id: T) -> Self {
        Self::new(id)
    }
}

#[doc(hidden)]
impl<T: DerivedId, F: Form> IdValue for As<T, F> {
    const __TYPE: TypeSpec = T::__TYPE;
    const __STORE: Store = F::__STORE;

    #[inline]
    fn __from_raw(id: RawId) -> Self {
        Self::new(T::__wrap(id.ulid))
    }

    #[inline]
    fn __to_raw(&self) -> RawId {
        self.id.__to_raw()
    }
}

/// Writes the text that the value has in JSON. The two binary forms are written as a UUID.
impl<T: DerivedId, F: Form> fmt::Display for As<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&T::__TYPE.text_as(F::__STORE, self.__to_raw()), f)
    }
}

/// Reads the text that the value takes in JSON.
impl<T: DerivedId, F: Form> FromStr for As<T, F> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        T::__TYPE.parse_as(F::__STORE, text).map(Self::__from_raw)
    }
}

/// Writes what `Display` does, but shortens a `random` ID as its own `Debug` does. An ID type with
/// `skip(Debug)` has chosen what logs show, so its own `Debug` is used instead.
impl<T: DerivedId + fmt::Debug, F: Form> fmt::Debug for As<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if T::__SPEC.skips_debug {
            return fmt::Debug::fmt(&self.id, f);
        }
        fmt::Display::fmt(&T::__TYPE.debug_text(F::__STORE, self.__to_raw()), f)
    }
}
