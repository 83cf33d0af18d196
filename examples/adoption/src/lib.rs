//! One service at each step of `docs/adoption.md`, on both of its routes.
//!
//! A step's file holds only the ID types, and each of them compiles the same `service.rs`.
//!
//! - **Prefixes in the API alone:** the service's types in `own_ids.rs` stay UUIDs, and `api_step2.rs`
//!   to `api_step4.rs` give its requests and replies a second type. `kept_text.rs` needs no change.
//! - **One type everywhere:** `step2.rs` to `step4.rs` change the service's own types. Before step 3,
//!   an audit finds the places in `kept_text.rs`, and `kept_text_pinned.rs` replaces it.

#![allow(
    clippy::duplicate_mod,
    reason = "one service is built with each step's types"
)]

#[macro_use]
mod api_ids;
mod api_step2;
mod api_step3;
mod api_step4;
mod own_ids;
mod step0;
mod step1;
mod step2;
mod step3;
pub mod step3_unpinned;
mod step4;

use axum::Router;
use sqlx::PgPool;
use sqlx::migrate::Migrator;

/// The tables, which are the same at every step.
pub static MIGRATOR: Migrator = sqlx::migrate!();

/// The service as each step of a route deploys it.
pub type Route = [fn(PgPool) -> Router; 5];

/// The route on which only requests and replies gain the prefix.
pub const API_ALONE: Route = [
    step0::app,
    step1::app,
    api_step2::app,
    api_step3::app,
    api_step4::app,
];

/// The route on which the service's own types gain the prefix.
pub const EVERYWHERE: Route = [step0::app, step1::app, step2::app, step3::app, step4::app];
