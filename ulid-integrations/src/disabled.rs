//! What a library's key does when its feature is off.
//!
//! `#[guessed]` marks a misspelt key, which has its one error already.

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __serde_impls {
    (#[guessed] $($unused:tt)*) => {};
    ($($unused:tt)*) => {
        ::core::compile_error!(
            "`serde` needs the `serde` feature of typed-ulid; add it in Cargo.toml"
        );
    };
}

#[cfg(not(feature = "_sqlx09"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __sqlx_impls {
    (#[guessed] $($unused:tt)*) => {};
    ($($unused:tt)*) => {
        ::core::compile_error!("`sqlx` needs a feature of typed-ulid; add `sqlx09-postgres`, `sqlx09-mysql` or `sqlx09-sqlite` in Cargo.toml");
    };
}

#[cfg(not(feature = "_diesel2"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __diesel_impls {
    (#[guessed] $($unused:tt)*) => {};
    ($($unused:tt)*) => {
        ::core::compile_error!("`diesel` needs a feature of typed-ulid; add `diesel2-postgres`, `diesel2-mysql`, `diesel2-mariadb` or `diesel2-sqlite` in Cargo.toml");
    };
}

#[cfg(not(feature = "schemars1"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __schemars_impls {
    (#[guessed] $($unused:tt)*) => {};
    ($($unused:tt)*) => {
        ::core::compile_error!(
            "`schemars` needs the `schemars1` feature of typed-ulid; add it in Cargo.toml"
        );
    };
}

#[cfg(not(feature = "utoipa6"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __utoipa_impls {
    (#[guessed] $($unused:tt)*) => {};
    ($($unused:tt)*) => {
        ::core::compile_error!(
            "`utoipa` needs the `utoipa6` feature of typed-ulid; add it in Cargo.toml"
        );
    };
}
