//! The `accept_*` keys, which serde and the schemas must agree on.

/// The forms that deserializing takes beside the prefixed text.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Accepts {
    pub bare: bool,
    pub uuid: bool,
}
