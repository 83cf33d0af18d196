//! The check that an ID's field is a `Ulid`, arranged to give exactly one error if it is not.

use crate::value::Ulid;

/// `T::Same` is `T`. Through the bound below, `const` code can treat a generic field as a `Ulid`,
/// while a caller with a wrong field gets no second error about mismatched types.
#[doc(hidden)]
pub trait Identity {
    type Same;
}

impl<T> Identity for T {
    type Same = T;
}

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "the field of a typed ID must be a `typed_ulid::Ulid`, not `{Self}`",
    label = "change this to `typed_ulid::Ulid`"
)]
pub trait UlidField: Identity<Same = Ulid> {}

#[diagnostic::do_not_recommend]
impl UlidField for Ulid {}

#[doc(hidden)]
pub enum FieldOrUlid<F> {
    Field(F),
    Ulid(Ulid),
}

/// Returns the value as a field and as a `Ulid`. One function serves both directions, because the
/// compiler merges only errors that are the same in every word.
#[inline]
pub const fn field_must_be_ulid<F: UlidField>(value: FieldOrUlid<F::Same>) -> (F::Same, Ulid) {
    let (FieldOrUlid::Field(ulid) | FieldOrUlid::Ulid(ulid)) = value;
    (ulid, ulid)
}
