//! The schema libraries, which all describe an ID through `StringSchema`.

#[cfg(feature = "schemars08")]
pub(crate) mod schemars08;
#[cfg(feature = "schemars1")]
pub(crate) mod schemars1;
mod string_schema;
#[cfg(feature = "utoipa5")]
pub(crate) mod utoipa5;
#[cfg(feature = "utoipa6")]
pub(crate) mod utoipa6;
#[cfg(any(feature = "utoipa5", feature = "utoipa6"))]
mod utoipa_impls;
