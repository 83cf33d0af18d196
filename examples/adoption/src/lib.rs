//! One service at each step of `docs/adoption.md`.
//!
//! A step's file holds only the ID types, so `diff src/step1.rs src/step2.rs` shows a whole step.
//! Each of them compiles the same `service.rs`. Before step 3, a build with the types of `audit.rs`
//! lists the places in `kept_text.rs`, and `kept_text_pinned.rs` replaces it.

#![allow(
    clippy::duplicate_mod,
    reason = "one service is built with each step's types"
)]

mod step0;
mod step1;
mod step2;
mod step3;
mod step4;

use axum::Router;
use sqlx::PgPool;
use sqlx::migrate::Migrator;

/// The tables, which are the same at every step.
pub static MIGRATOR: Migrator = sqlx::migrate!();

/// The service as each step deploys it.
pub const STEPS: [fn(PgPool) -> Router; 5] =
    [step0::app, step1::app, step2::app, step3::app, step4::app];
