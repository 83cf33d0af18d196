//! What a library's option does when its feature is off.

/// Defines `impls!` as an error. `$d` is `$`, which a macro cannot write otherwise.
#[allow(unused_macros, reason = "every feature can be on")]
macro_rules! feature_off {
    ($d:tt $name:ident, $message:literal) => {
        $crate::feature_off::feature_off!($d $name, $message, "");
    };
    ($d:tt $name:ident, $message:literal, if $other_version:meta => $hint:literal) => {
        #[cfg($other_version)]
        $crate::feature_off::feature_off!($d $name, $message, $hint);
        #[cfg(not($other_version))]
        $crate::feature_off::feature_off!($d $name, $message, "");
    };
    ($d:tt $name:ident, $message:literal, $hint:literal) => {
        #[doc(hidden)]
        #[macro_export]
        macro_rules! $name {
            // A misspelt option has its one error already.
            (id: $d id:tt, form: $d form:tt, value: $d value:tt, name: $d type_name:tt, is_described: $d described:tt, is_typo: true) => {};
            ($d($d unused:tt)*) => {
                ::core::compile_error!(::core::concat!($message, $hint));
            };
        }
        pub use $name as impls;
    };
}

#[allow(unused_imports, reason = "every feature can be on")]
pub(crate) use feature_off;
