//! Types that use every option, so that the listing also holds what the derive gives.

#![cfg(feature = "derived")]

use typed_ulid::{IdEnum, TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(
    prefix = "ord",
    alias = "order",
    format = "lower",
    store = "text",
    uuid_v7
)]
#[typed_id(serde(accept_bare, accept_uuid), sqlx, diesel, schemars, utoipa)]
#[typed_id(sqlx08, postgres_types, schemars08, utoipa5, proptest, arbitrary)]
pub struct Everything(Ulid);

#[derive(IdEnum)]
#[typed_id(serde)]
pub enum Several {
    Only(Everything),
}

#[derive(TypedId, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[typed_id(no_prefix, crate = ::typed_ulid)]
#[typed_id(skip(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug))]
pub struct Least(Ulid);
