//! sqlx 0.8.

#[cfg(any(feature = "sqlx08-mysql", feature = "sqlx08-sqlite"))]
#[path = "v08_by_buffer.rs"]
mod by_buffer;
#[path = "driver.rs"]
mod driver;
#[cfg(feature = "sqlx08-postgres")]
#[path = "postgres.rs"]
mod postgres;
#[cfg(any(feature = "sqlx08-mysql", feature = "sqlx08-sqlite"))]
#[path = "text_or_blob.rs"]
mod text_or_blob;

pub use driver::{Driver, DriverIds};
#[cfg(feature = "sqlx08-postgres")]
pub use postgres::{array_of, is_array_of};
pub use sqlx08 as sqlx;
use ulid_core::__private::DerivedId;

#[cfg(not(feature = "sqlx08-postgres"))]
pub use crate::__discard as if_postgres;
#[cfg(feature = "sqlx08-postgres")]
pub use crate::__keep as if_postgres;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
pub type Buffer<'q, DB> = <DB as sqlx::Database>::ArgumentBuffer<'q>;

crate::__sqlx_impls! { sqlx08 [T: DerivedId, F: Form,] As<T, F>, None }
