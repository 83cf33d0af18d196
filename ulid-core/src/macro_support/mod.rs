//! What generated code calls: the bodies that it forwards to, and the checks that it leaves to the
//! compiler, which alone knows the types.

#[doc(hidden)]
pub mod bodies;
pub(crate) mod distinct;
pub(crate) mod field;
pub(crate) mod variant;
mod with_std;
