//! The hidden traits. They require no standard trait, so a type that leaves some out with `skip`
//! can still implement them.
//!
//! Their items start with `__`, because a bound on a public trait brings them into a user's scope.

use crate::spec::{IdSpec, Store, TypeSpec};
use crate::value::{RawId, Ulid};

/// What `#[derive(TypedId)]` supplies.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an ID type",
    note = "add `#[derive(TypedId)]` to a struct with one `Ulid` or `Uuid` field"
)]
pub trait DerivedId: Sized {
    const __SPEC: &'static IdSpec;
    fn __wrap(ulid: Ulid) -> Self;
    fn __ulid(&self) -> Ulid;
}

/// All that an integration knows of an ID, an enum of IDs or an `As`.
#[doc(hidden)]
pub trait IdValue: Sized {
    const __TYPE: TypeSpec;
    const __STORE: Store;
    fn __from_raw(id: RawId) -> Self;
    fn __to_raw(&self) -> RawId;
}

#[diagnostic::do_not_recommend]
impl<T: DerivedId> IdValue for T {
    const __TYPE: TypeSpec = TypeSpec::Id(T::__SPEC);
    const __STORE: Store = T::__SPEC.store;

    #[inline(always)]
    fn __from_raw(id: RawId) -> Self {
        T::__wrap(id.ulid)
    }

    #[inline(always)]
    fn __to_raw(&self) -> RawId {
        RawId::single(self.__ulid())
    }
}
