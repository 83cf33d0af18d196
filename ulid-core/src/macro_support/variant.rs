//! Access to the ID in an enum's variant, arranged to give exactly one error if the variant holds no ID.

use core::marker::PhantomData;

use super::distinct::refuse_shared_prefix;
use crate::api::DerivedId;
use crate::error::refuse_type;
use crate::spec::{Format, IdSpec, PrefixIndex};
use crate::value::Ulid;

/// Generated code calls `Variant::<T>::wrap` and the like. If `T` is an ID type, those paths find the
/// inherent items below. For any other `T` they find the stand-ins of `NotAnId`, and so add no errors.
#[doc(hidden)]
pub struct Variant<T>(PhantomData<T>);

impl<T: DerivedId> Variant<T> {
    pub const SPEC: &'static IdSpec = T::__SPEC;

    #[inline]
    pub fn wrap(ulid: Ulid) -> T {
        T::__wrap(ulid)
    }

    #[inline]
    pub fn ulid(id: &T) -> Ulid {
        id.__ulid()
    }
}

/// Stand-ins that never run, because `check_variant` stops the build.
#[doc(hidden)]
pub trait NotAnId<T> {
    const SPEC: &'static IdSpec = IdSpec::ULID;

    fn wrap(_: Ulid) -> T {
        unreachable!()
    }

    fn ulid(_: &T) -> Ulid {
        unreachable!()
    }
}

impl<T> NotAnId<T> for Variant<T> {}

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a variant must hold a type that derives `TypedId`, not `{Self}`",
    label = "change this to an ID type",
    note = "in place of another enum of IDs, list each of its variants here"
)]
pub trait HoldsOneId {}

#[diagnostic::do_not_recommend]
impl<T: DerivedId> HoldsOneId for T {}

/// Stops the build unless the variant at `position` can be told from the others by its prefix.
#[track_caller]
pub const fn check_variant<T: HoldsOneId>(index: &PrefixIndex, position: usize) {
    let spec: &IdSpec = index.types[position];
    if !spec.written().has_prefix() {
        let reason = "has `no_prefix`, but the prefix chooses the variant; give it a prefix";
        refuse_type(spec.name, reason);
    }
    refuse_shared_prefix(index, position);
}

/// Stops the build if the variant at `position` is in base62, for an enum with `type_name = "citext"`.
#[track_caller]
pub const fn refuse_base62_in_citext(index: &PrefixIndex, position: usize) {
    let spec: &IdSpec = index.types[position];
    if matches!(spec.written().format, Format::Base62) {
        let reason = "is in base62, whose case `citext` ignores; write `type_name = \"text\"`";
        refuse_type(spec.name, reason);
    }
}
