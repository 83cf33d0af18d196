//! The values of `store` as types, for [`As`](crate::As).

use ulid_core::__private::Store;

/// One of the types in this module, for a bound in your own generic code. It is sealed.
///
/// ```
/// use typed_ulid::{As, TypedId, form};
///
/// fn text_in<F: form::Form>(id: impl TypedId) -> String {
///     As::<_, F>::new(id).to_string()
/// }
/// ```
#[diagnostic::on_unimplemented(message = "`{Self}` is not one of the types in `typed_ulid::form`")]
pub trait Form: sealed::Sealed + Copy + Ord + core::hash::Hash + 'static {}

mod sealed {
    pub trait Sealed {
        const __STORE: super::Store;
    }
}

macro_rules! forms {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        // The derives on `As<T, F>` require these traits of `F` too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {}

        impl Form for $name {}

        impl sealed::Sealed for $name {
            const __STORE: Store = Store::$name;
        }
    )*};
}

forms! {
    /// 16 bytes: `uuid` on PostgreSQL, `BINARY(16)` on MySQL and MariaDB, `BLOB` on SQLite.
    Native,
    /// 16 bytes: `bytea` on PostgreSQL, and elsewhere the same as [`Native`].
    Bytes,
    /// The text that the type's options give: `ord_01EWW6K6EXQDX5JV0E9CAHPXG5`.
    Text,
    /// Crockford's base32 with no prefix: `01EWW6K6EXQDX5JV0E9CAHPXG5`.
    Bare,
    /// Crockford's base32 in lower case, with no prefix: `01eww6k6exqdx5jv0e9cahpxg5`.
    BareLower,
    /// A hyphenated UUID as text: `01773869-99dd-bb7a-596c-0e4b151b7605`.
    UuidText,
    /// 32 lower-case hex digits as text: `0177386999ddbb7a596c0e4b151b7605`.
    Hex,
}
