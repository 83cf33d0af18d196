//! The schema libraries, which all describe an ID through `StringSchema`.

mod impls;
#[cfg(feature = "schemars08")]
pub(crate) mod schemars08;
mod string_schema;

/// Declares a module for each version of a library. The module imports its version as `library`, and includes `$file`,
/// which all those versions share.
macro_rules! versions {
    ($($feature:literal $module:ident: $library:ident in $file:literal;)*) => {$(
        #[cfg(feature = $feature)]
        #[path = "."]
        pub(crate) mod $module {
            #[allow(clippy::duplicate_mod, reason = "one source serves both versions")]
            #[path = $file]
            mod shared;

            pub use ::$library as library;
            pub use shared::*;
        }
    )*};
}

versions! {
    "schemars1" schemars1: schemars in "schemars.rs";
    "schemars09" schemars09: schemars09 in "schemars.rs";
    "utoipa6" utoipa6: utoipa in "utoipa.rs";
    "utoipa5" utoipa5: utoipa5 in "utoipa.rs";
}
