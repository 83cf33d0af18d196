//! The checks that generated code leaves to the compiler, which alone knows the types.

pub(crate) mod distinct;
pub(crate) mod field;
pub(crate) mod variant;
mod with_std;
