//! The compiler's check that an ID's field is a `Ulid`, arranged to give one error if it is not.

use crate::Ulid;

/// Names any type as itself. With the bound below, that lets `const` code treat a generic field as
/// a `Ulid`, while a caller with a wrong field sees no mismatch of types.
#[doc(hidden)]
pub trait Itself {
    type Type;
}

impl<T> Itself for T {
    type Type = T;
}

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "the field of a typed ID must be a `typed_ulid::Ulid`, not `{Self}`",
    label = "change this to `typed_ulid::Ulid`"
)]
pub trait UlidField: Itself<Type = Ulid> {}

#[diagnostic::do_not_recommend]
impl UlidField for Ulid {}

#[doc(hidden)]
pub enum Given<F> {
    Field(F),
    Ulid(Ulid),
}

/// The value as a field and as a `Ulid`. One function serves both directions, because the compiler
/// merges only errors that are the same in every word.
#[inline]
pub const fn both_ways<F: UlidField>(given: Given<F::Type>) -> (F::Type, Ulid) {
    let (Given::Field(ulid) | Given::Ulid(ulid)) = given;
    (ulid, ulid)
}
