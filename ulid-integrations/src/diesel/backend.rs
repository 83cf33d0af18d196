//! What an ID needs of a backend.

use diesel::backend::Backend;
use diesel::deserialize;
use diesel::result::UnexpectedNullError;
use diesel::serialize::{self, Output};
use ulid_core::__private::IdValue;

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "typed-ulid has no diesel impls for `{Self}` in this build",
    note = "turn on its `diesel2-postgres`, `diesel2-mysql`, `diesel2-mariadb` or `diesel2-sqlite` feature"
)]
pub trait IdBackend: Backend {
    fn write_id<T: IdValue>(id: &T, out: &mut Output<'_, '_, Self>) -> serialize::Result;

    /// Reads a value that may come from anywhere: an `Option`, an array or `COPY`.
    fn read_id<T: IdValue>(value: Self::RawValue<'_>) -> deserialize::Result<T>;

    /// Reads a whole column of an ordinary query.
    #[inline]
    fn read_column<T: IdValue>(value: Option<Self::RawValue<'_>>) -> deserialize::Result<T> {
        Self::read_id(value.ok_or(UnexpectedNullError)?)
    }
}

/// Chooses, for this backend, the `Queryable::Row` of an ID `T` in a column of type `ST`.
///
/// The comment on `BPCHAR_IS_OWN_TYPE`, in `column.rs`, explains the parameter `IS_USED`.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "typed-ulid does not load `{T}` from a `{ST}` column on `{Self}`",
    note = "beside a `FromSql` impl of your own, implement `Queryable` with `type Row = Self`"
)]
pub trait LoadsId<ST, T, const IS_USED: bool = true>: Backend {
    type Row;

    fn into_id(row: Self::Row) -> T;
}

/// Implements `LoadsId` with the ID itself as the `Queryable::Row`. Only PostgreSQL needs another row type.
#[allow(unused_macros, reason = "PostgreSQL can be the only backend")]
macro_rules! loads_directly {
    ($backend:ty) => {
        #[diagnostic::do_not_recommend]
        impl<ST, T> $crate::diesel::LoadsId<ST, T> for $backend {
            type Row = T;

            #[inline]
            fn into_id(row: T) -> T {
                row
            }
        }
    };
}
#[allow(unused_imports, reason = "PostgreSQL can be the only backend")]
pub(super) use loads_directly;
