//! A module for each library's option, with its `impls!` macro and what that macro names.
//!
//! The derive calls each macro in one way:
//!
//! ```text
//! impls! { id: OrderId, option: sqlx, form: Text, value: ["citext"], name: "OrderId", is_described: false }
//! ```
//!
//! `value` is that of `sqlx(type_name = "...")` or `async_graphql(name = "...")`, if it was given.

/// Declares the module of each library. If the library's feature is off, the module's `impls!` is a compile error that
/// names the feature. The caller passes `$` as `$d`, because a macro cannot otherwise write the `$` that an inner macro
/// needs.
macro_rules! libraries {
    ($d:tt $($option:ident: $feature:literal, $($module:ident)::+, $impls:ident, $off:ident, $fix:literal;)*) => {$(
        pub mod $option {
            #[cfg(feature = $feature)]
            #[allow(unused_imports, reason = "a macro may need nothing from its module")]
            pub use crate::{$impls as impls, $($module)::+::*};

            #[cfg(not(feature = $feature))]
            #[doc(hidden)]
            #[macro_export]
            macro_rules! $off {
                ($d($d unused:tt)*) => {
                    ::core::compile_error!(::core::concat!(
                        "`", ::core::stringify!($option), "` needs a feature of typed-ulid; in Cargo.toml, add ", $fix
                    ));
                };
            }
            #[cfg(not(feature = $feature))]
            pub use $off as impls;
        }
    )*};
}

libraries! { $
    serde: "serde", serde, __serde_impls, __serde_off, "`serde`";
    sqlx: "_sqlx09", sqlx::v09, __sqlx_impls, __sqlx_off,
        "`sqlx09-postgres`, `sqlx09-mysql`, `sqlx09-sqlite` or `sqlx09-any`, or write `sqlx08` here if you use sqlx 0.8";
    sqlx08: "_sqlx08", sqlx::v08, __sqlx_impls, __sqlx08_off,
        "`sqlx08-postgres`, `sqlx08-mysql` or `sqlx08-sqlite`, or write `sqlx` here if you use sqlx 0.9";
    diesel: "_diesel2", diesel, __diesel_impls, __diesel_off,
        "`diesel2-postgres`, `diesel2-mysql`, `diesel2-mariadb` or `diesel2-sqlite`";
    sea_orm: "std", sea_orm, __sea_orm_impls, __sea_orm_off, "`std`";
    postgres_types: "postgres-types02", postgres_types, __postgres_types_impls, __postgres_types_off, "`postgres-types02`";
    rusqlite032: "std", rusqlite, __rusqlite032_impls, __rusqlite032_off, "`std`";
    rusqlite044: "std", rusqlite, __rusqlite044_impls, __rusqlite044_off, "`std`";
    schemars: "schemars1", schema::schemars1, __schemars_impls, __schemars_off,
        "`schemars1`, or write `schemars09` or `schemars08` here if you use that version";
    schemars09: "schemars09", schema::schemars09, __schemars_impls, __schemars09_off,
        "`schemars09`, or write `schemars` here if you use schemars 1";
    schemars08: "schemars08", schema::schemars08, __schemars_impls, __schemars08_off,
        "`schemars08`, or write `schemars` here if you use schemars 1";
    utoipa: "utoipa6", schema::utoipa6, __utoipa_impls, __utoipa_off,
        "`utoipa6`, or write `utoipa5` here if you use utoipa 5";
    utoipa5: "utoipa5", schema::utoipa5, __utoipa_impls, __utoipa5_off,
        "`utoipa5`, or write `utoipa` here if you use utoipa 6";
    async_graphql: "std", async_graphql, __async_graphql_impls, __async_graphql_off, "`std`";
    proptest: "proptest1", proptest, __proptest_impls, __proptest_off, "`proptest1`";
    arbitrary: "arbitrary1", arbitrary, __arbitrary_impls, __arbitrary_off, "`arbitrary1`";
}
