//! What an ID needs of a driver.

use ulid_core::__private::{IdValue, Store};

use super::Buffer;
use super::sqlx::Database;
use super::sqlx::encode::IsNull;
use crate::stored::BoxError;

#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "typed-ulid has no sqlx impls for `{Self}` in this build",
    note = "turn on its feature for that driver and version, such as `sqlx09-postgres` or `sqlx08-sqlite`"
)]
pub trait Driver: Database {
    type Ids: DriverIds<Self>;
}

#[diagnostic::do_not_recommend]
impl<DB: Database> Driver for DB
where
    Buffer<'static, DB>: DriverIds<DB>,
{
    type Ids = Buffer<'static, DB>;
}

/// How one driver writes and reads IDs. It is implemented for the driver's argument buffer, and not for its `Database`,
/// because a buffer such as `Vec<_>` can be named without depending on the driver's crate.
#[doc(hidden)]
pub trait DriverIds<DB: Database> {
    fn id_type(store: Store, type_name: Option<&'static str>) -> DB::TypeInfo;

    /// True for a column that fits any `store`, and not only the type's own. A value in the wrong form then reaches
    /// `read_id`, whose error names the `store` that would fit.
    fn could_hold_id(column: &DB::TypeInfo) -> bool;

    fn write_id<T: IdValue>(id: &T, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError>;

    fn read_id<T: IdValue>(value: DB::ValueRef<'_>) -> Result<T, BoxError>;
}
