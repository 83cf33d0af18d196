//! sqlx 0.9.

#[path = "driver.rs"]
mod driver;
#[cfg(feature = "sqlx09-postgres")]
#[path = "postgres.rs"]
mod postgres;
#[cfg(any(
    feature = "sqlx09-mysql",
    feature = "sqlx09-sqlite",
    feature = "sqlx09-any"
))]
#[path = "text_or_blob.rs"]
mod text_or_blob;

pub use ::sqlx;
pub use driver::{Driver, DriverIds};
#[cfg(feature = "sqlx09-postgres")]
pub use postgres::{array_of, is_array_of};
use ulid_core::__private::DerivedId;

#[cfg(not(feature = "sqlx09-postgres"))]
pub use crate::__discard as if_postgres;
#[cfg(feature = "sqlx09-postgres")]
pub use crate::__keep as if_postgres;
use crate::As;
use crate::form::Form;

#[doc(hidden)]
pub type Buffer<'q, DB> = <DB as sqlx::Database>::ArgumentBuffer;

crate::__sqlx_impls! { sqlx [T: DerivedId, F: Form,] As<T, F>, None }

#[allow(unused_macros, reason = "PostgreSQL can be the only driver")]
macro_rules! text_or_blob {
    ($database:ty, $buffer:ty) => {
        const _: () = {
            use sqlx::encode::{Encode, IsNull};

            use crate::stored::{BoxError, EncodedId};

            impl text_or_blob::TextOrBlob<$database> for $buffer {
                const KNOWS_COLLATION: bool = true;

                #[inline]
                fn write(id: EncodedId, buffer: &mut Self) -> Result<IsNull, BoxError> {
                    match id {
                        EncodedId::Bytes(bytes) => Encode::<$database>::encode(&bytes[..], buffer),
                        EncodedId::Text(text) => Encode::<$database>::encode(&*text, buffer),
                    }
                }
            }
        };
    };
}

#[cfg(feature = "sqlx09-mysql")]
text_or_blob!(sqlx::MySql, std::vec::Vec<u8>);

#[cfg(feature = "sqlx09-sqlite")]
text_or_blob!(sqlx_sqlite::Sqlite, sqlx_sqlite::SqliteArgumentsBuffer);

#[cfg(feature = "sqlx09-any")]
text_or_blob!(sqlx_core::any::Any, sqlx_core::any::AnyArgumentBuffer);
