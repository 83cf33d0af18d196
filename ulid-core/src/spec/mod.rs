//! What a type chose in its attribute, as constants that non-generic functions take.

mod format;
mod id;
mod id_enum;
mod prefix;
mod prefix_index;
mod store;

pub use format::Format;
pub use id::IdSpec;
pub use id_enum::{EnumSpec, TypeSpec};
pub(crate) use prefix::{MAX_PREFIX_LEN, SEPARATOR, same_bytes};
pub use prefix::{PrefixError, check_prefix};
pub use prefix_index::{PrefixIndex, PrefixSlot};
pub use store::Store;
