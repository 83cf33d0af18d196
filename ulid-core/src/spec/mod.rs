//! What a type chose in its attribute, as constants that non-generic functions take.

mod format;
mod id;
mod id_enum;
mod prefix;
mod prefix_index;
mod store;
mod text;

pub use format::Format;
pub use id::IdSpec;
pub use id_enum::{EnumSpec, TypeSpec};
pub(crate) use prefix::{Case, MAX_PREFIX_LEN, is_in_prefix};
pub use prefix::{PrefixError, SEPARATORS, check_prefix, check_separator};
pub use prefix_index::{PrefixIndex, PrefixSlot};
pub use store::Store;
pub use text::TextSpec;
