//! A module for each library's option, with its `impls!` macro and what that macro names.
//!
//! The derive calls each macro in one way:
//!
//! ```text
//! impls! { id: OrderId, form: Text, value: ["citext"], name: "OrderId", is_described: false, is_typo: false }
//! ```
//!
//! `value` is that of `sqlx(type_name = "...")` or `async_graphql(name = "...")`, if it was given.

pub mod serde {
    #[cfg(feature = "serde")]
    pub use crate::{
        __serde_impls as impls,
        serde::{deserialize, serde, serialize},
    };
    #[cfg(not(feature = "serde"))]
    crate::feature_off::feature_off!($ __serde_off,
        "`serde` needs the `serde` feature of typed-ulid; add it in Cargo.toml");
}

pub mod sqlx {
    #[cfg(feature = "sqlx09-postgres")]
    pub use crate::sqlx::v09::postgres::{array_of, is_array_of};
    #[cfg(feature = "_sqlx09")]
    pub use crate::{
        __sqlx09_impls as impls,
        sqlx::v09::{Buffer, Driver, DriverIds, if_postgres, sqlx},
    };
    #[cfg(not(feature = "_sqlx09"))]
    crate::feature_off::feature_off!($ __sqlx_off,
        "`sqlx` needs a feature of typed-ulid; add `sqlx09-postgres`, `sqlx09-mysql`, `sqlx09-sqlite` or `sqlx09-any` in Cargo.toml",
        if feature = "_sqlx08" => ", or write `sqlx08` here if you use sqlx 0.8");
}

pub mod sqlx08 {
    #[cfg(feature = "sqlx08-postgres")]
    pub use crate::sqlx::v08::postgres::{array_of, is_array_of};
    #[cfg(feature = "_sqlx08")]
    pub use crate::{
        __sqlx08_impls as impls,
        sqlx::v08::{Buffer, Driver, DriverIds, if_postgres, sqlx},
    };
    #[cfg(not(feature = "_sqlx08"))]
    crate::feature_off::feature_off!($ __sqlx08_off,
        "`sqlx08` needs a feature of typed-ulid; add `sqlx08-postgres`, `sqlx08-mysql` or `sqlx08-sqlite` in Cargo.toml",
        if feature = "_sqlx09" => ", or write `sqlx` here if you use sqlx 0.9");
}

pub mod diesel {
    #[cfg(feature = "_diesel2")]
    pub use crate::{
        __diesel_impls as impls,
        diesel::{Bind, Bound, IdBackend, IdColumn, LoadsId, StoresFormIn, diesel},
    };
    #[cfg(not(feature = "_diesel2"))]
    crate::feature_off::feature_off!($ __diesel_off,
        "`diesel` needs a feature of typed-ulid; add `diesel2-postgres`, `diesel2-mysql`, `diesel2-mariadb` or `diesel2-sqlite` in Cargo.toml");
}

pub mod sea_orm {
    #[cfg(feature = "std")]
    pub use crate::{
        __sea_orm_impls as impls,
        sea_orm::{conversions, stand_ins},
    };
    #[cfg(not(feature = "std"))]
    crate::feature_off::feature_off!($ __sea_orm_off,
        "`sea_orm` needs the `std` feature of typed-ulid; add it in Cargo.toml");
}

pub mod postgres_types {
    #[cfg(feature = "postgres-types02")]
    pub use crate::{
        __postgres_types_impls as impls,
        postgres_types::{BytesMut, could_hold_id, postgres_types, read, write},
    };
    #[cfg(not(feature = "postgres-types02"))]
    crate::feature_off::feature_off!($ __postgres_types_off,
        "`postgres_types` needs the `postgres-types02` feature of typed-ulid; add it in Cargo.toml");
}

pub mod rusqlite032 {
    #[cfg(feature = "std")]
    pub use crate::__rusqlite032_impls as impls;
    #[cfg(not(feature = "std"))]
    crate::feature_off::feature_off!($ __rusqlite032_off,
        "`rusqlite032` needs the `std` feature of typed-ulid; add it in Cargo.toml");
}

pub mod rusqlite044 {
    #[cfg(feature = "std")]
    pub use crate::__rusqlite044_impls as impls;
    #[cfg(not(feature = "std"))]
    crate::feature_off::feature_off!($ __rusqlite044_off,
        "`rusqlite044` needs the `std` feature of typed-ulid; add it in Cargo.toml");
}

pub mod schemars {
    #[cfg(feature = "schemars1")]
    pub use crate::{
        __schemars1_impls as impls,
        schema::schemars1::{library, schema},
    };
    #[cfg(not(feature = "schemars1"))]
    crate::feature_off::feature_off!($ __schemars_off,
        "`schemars` needs the `schemars1` feature of typed-ulid; add it in Cargo.toml",
        if feature = "schemars08" => ", or write `schemars08` here if you use schemars 0.8");
}

pub mod schemars09 {
    #[cfg(feature = "schemars09")]
    pub use crate::{
        __schemars09_impls as impls,
        schema::schemars09::{library, schema},
    };
    #[cfg(not(feature = "schemars09"))]
    crate::feature_off::feature_off!($ __schemars09_off,
        "`schemars09` needs the `schemars09` feature of typed-ulid; add it in Cargo.toml",
        if feature = "schemars1" => ", or write `schemars` here if you use schemars 1");
}

pub mod schemars08 {
    #[cfg(feature = "schemars08")]
    pub use crate::{
        __schemars08_impls as impls,
        schema::schemars08::{schema, schemars},
    };
    #[cfg(not(feature = "schemars08"))]
    crate::feature_off::feature_off!($ __schemars08_off,
        "`schemars08` needs the `schemars08` feature of typed-ulid; add it in Cargo.toml",
        if feature = "schemars1" => ", or write `schemars` here if you use schemars 1");
}

pub mod utoipa {
    #[cfg(feature = "utoipa6")]
    pub use crate::{
        __utoipa6_impls as impls,
        schema::utoipa6::{Schema, library, schema},
    };
    #[cfg(not(feature = "utoipa6"))]
    crate::feature_off::feature_off!($ __utoipa_off,
        "`utoipa` needs the `utoipa6` feature of typed-ulid; add it in Cargo.toml",
        if feature = "utoipa5" => ", or write `utoipa5` here if you use utoipa 5");
}

pub mod utoipa5 {
    #[cfg(feature = "utoipa5")]
    pub use crate::{
        __utoipa5_impls as impls,
        schema::utoipa5::{Schema, library, schema},
    };
    #[cfg(not(feature = "utoipa5"))]
    crate::feature_off::feature_off!($ __utoipa5_off,
        "`utoipa5` needs the `utoipa5` feature of typed-ulid; add it in Cargo.toml",
        if feature = "utoipa6" => ", or write `utoipa` here if you use utoipa 6");
}

pub mod async_graphql {
    #[cfg(feature = "std")]
    pub use crate::{
        __async_graphql_impls as impls,
        async_graphql::{ParseError, description, parse, to_string},
    };
    #[cfg(not(feature = "std"))]
    crate::feature_off::feature_off!($ __async_graphql_off,
        "`async_graphql` needs the `std` feature of typed-ulid; add it in Cargo.toml");
}

pub mod proptest {
    #[cfg(feature = "proptest1")]
    pub use crate::{
        __proptest_impls as impls,
        proptest::{IdStrategy, proptest, strategy},
    };
    #[cfg(not(feature = "proptest1"))]
    crate::feature_off::feature_off!($ __proptest_off,
        "`proptest` needs the `proptest1` feature of typed-ulid; add it in Cargo.toml");
}

pub mod arbitrary {
    #[cfg(feature = "arbitrary1")]
    pub use crate::{
        __arbitrary_impls as impls,
        arbitrary::{arbitrary, size_hint, take},
    };
    #[cfg(not(feature = "arbitrary1"))]
    crate::feature_off::feature_off!($ __arbitrary_off,
        "`arbitrary` needs the `arbitrary1` feature of typed-ulid; add it in Cargo.toml");
}
