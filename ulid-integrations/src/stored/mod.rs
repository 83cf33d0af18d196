//! The one write path and the one read path of every database library, which is why each library
//! finds the others' rows.

pub(crate) mod column_type;
mod explain;
mod read;
mod value;
mod write;

pub use column_type::ColumnType;
pub use explain::OddColumn;
pub use value::StoredValue;
pub use write::EncodedId;

/// The error type of every database library's conversions.
#[doc(hidden)]
pub type BoxError = std::boxed::Box<dyn core::error::Error + Send + Sync>;
