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

/// It is implemented for a driver's buffer, which can be named without depending on the driver.
#[doc(hidden)]
pub trait DriverIds<DB: Database> {
    fn id_type(store: Store, type_name: Option<&'static str>) -> DB::TypeInfo;

    /// True for the columns of every `store`, so that `read_id` gets to name the one that fits.
    fn could_hold_id(column: &DB::TypeInfo) -> bool;

    fn write_id<T: IdValue>(id: &T, buffer: &mut Buffer<'_, DB>) -> Result<IsNull, BoxError>;

    fn read_id<T: IdValue>(value: DB::ValueRef<'_>) -> Result<T, BoxError>;
}
