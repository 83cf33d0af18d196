//! The one write path and the one read path of every database library, which is why each library
//! finds the others' rows.

mod explain;
pub(crate) mod postgres;
mod read;
mod write;

pub use read::StoredValue;
pub use write::EncodedId;

/// The error type of every database library's conversions.
#[doc(hidden)]
pub type BoxError = std::boxed::Box<dyn core::error::Error + Send + Sync>;
