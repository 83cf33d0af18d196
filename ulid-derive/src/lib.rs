//! The macros behind `typed-ulid`. Depend on that crate instead.
//!
//! Data flows one way: `entry` splits the attributes, `value`, `options` and `shape` check them and the
//! type, and `expand`, which cannot fail, writes the impls.

mod distinct;
mod entry;
mod expand;
mod mistakes;
mod options;
mod shape;
mod suggest;
mod value;

use proc_macro::TokenStream;

/// Makes a struct with one `Ulid` field a typed ID.
///
/// ```
/// use typed_ulid::{TypedId, Ulid};
///
/// #[derive(TypedId)]
/// #[typed_id(prefix = "ord")]
/// pub struct OrderId(Ulid);
///
/// assert!(OrderId::generate().to_string().starts_with("ord_"));
/// ```
///
/// It also implements `Clone`, `Copy`, `PartialEq`, `Eq`, `PartialOrd`, `Ord`, `Hash`, `Debug`,
/// `Display` and `FromStr`, so do not derive those.
///
/// | Key of `#[typed_id(...)]` | Meaning |
/// |---|---|
/// | `prefix = "ord"` or `no_prefix` | One is required |
/// | `alias = "order"` | An earlier prefix: read, never written. Repeatable |
/// | `format = "upper"`, `"lower"`, `"base62"`, `"typeid"` | The text after the prefix |
/// | `store = "native"`, `"bytes"`, `"text"`, `"bare"`, `"bare_lower"`, `"uuid_text"` | What a database holds |
/// | `uuid_v7` | New IDs are also version 7 UUIDs |
/// | `serde`, `sqlx`, `diesel`, `schemars`, `utoipa` | That library's impls; each needs its Cargo feature |
/// | `serde(accept_bare, accept_uuid)` | Also deserialize the suffix alone, or a hyphenated UUID |
/// | `skip(Debug, ...)` | Leaves any of the first eight traits above to you |
/// | `crate = path` | For a renamed or re-exported `typed_ulid` |
///
/// The first `format` and the first `store` are the defaults.
#[proc_macro_derive(TypedId, attributes(typed_id))]
pub fn derive_typed_id(input: TokenStream) -> TokenStream {
    expand::derive(&syn::parse_macro_input!(input)).into()
}

/// The body of `assert_distinct_prefixes!`.
#[doc(hidden)]
#[proc_macro]
pub fn distinct_prefixes(input: TokenStream) -> TokenStream {
    distinct::expand(&syn::parse_macro_input!(input)).into()
}
