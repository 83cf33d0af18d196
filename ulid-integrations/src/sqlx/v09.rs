//! sqlx 0.9.

#[path = "driver.rs"]
mod driver;
#[cfg(feature = "sqlx09-postgres")]
#[path = "postgres.rs"]
pub(crate) mod postgres;
#[cfg(any(
    feature = "sqlx09-mysql",
    feature = "sqlx09-sqlite",
    feature = "sqlx09-any"
))]
#[path = "text_or_blob.rs"]
mod text_or_blob;

pub use ::sqlx;
pub use driver::{Driver, DriverIds};
use ulid_core::TypedId;

#[cfg(feature = "sqlx09-postgres")]
pub use crate::__sqlx_array_impl as array_impl;
#[cfg(not(feature = "sqlx09-postgres"))]
pub use crate::__sqlx_no_array_impl as array_impl;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
pub type Buffer<'q, DB> = <DB as sqlx::Database>::ArgumentBuffer;

#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx09_impls {
    ($($arguments:tt)*) => { $crate::__sqlx_impls! { sqlx $($arguments)* } };
}

crate::__sqlx_impls! { sqlx [T: TypedId, F: Form,] As<T, F>, None }

#[allow(unused_macros, reason = "PostgreSQL can be the only driver")]
macro_rules! text_or_blob {
    ($database:ty, $buffer:ty, $dialect:ident) => {
        impl text_or_blob::TextOrBlob<$database> for $buffer {
            const DIALECT: text_or_blob::Dialect = text_or_blob::Dialect::$dialect;

            #[inline(always)]
            fn write(
                id: crate::stored::EncodedId,
                buffer: &mut Buffer<'_, $database>,
            ) -> Result<sqlx::encode::IsNull, crate::stored::BoxError> {
                match id {
                    crate::stored::EncodedId::Bytes(bytes) => {
                        sqlx::Encode::<$database>::encode(&bytes[..], buffer)
                    }
                    crate::stored::EncodedId::Text(text) => {
                        sqlx::Encode::<$database>::encode(&*text, buffer)
                    }
                }
            }
        }
    };
}

#[cfg(feature = "sqlx09-mysql")]
text_or_blob!(sqlx::MySql, std::vec::Vec<u8>, MySql);

#[cfg(feature = "sqlx09-sqlite")]
text_or_blob!(
    sqlx_sqlite::Sqlite,
    sqlx_sqlite::SqliteArgumentsBuffer,
    Sqlite
);

#[cfg(feature = "sqlx09-any")]
text_or_blob!(sqlx_core::any::Any, sqlx_core::any::AnyArgumentBuffer, Any);
