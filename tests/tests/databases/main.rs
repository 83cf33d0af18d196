//! sqlx and diesel against real databases. All but SQLite need the `servers` feature.

#[macro_use]
mod diesel_job;
#[macro_use]
mod sqlx_job;
#[macro_use]
mod wrong_forms;

mod jobs;
#[cfg(feature = "servers")]
mod mysql;
#[cfg(feature = "servers")]
mod postgres;
mod sqlite;

use std::error::Error;

use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", alias = "order", sqlx, diesel)]
pub struct OrderId(Ulid);

#[derive(TypedId)]
#[typed_id(prefix = "ord", alias = "order", store = "text", sqlx, diesel)]
pub struct TextId(Ulid);

/// diesel's own message names only the field, and leaves the cause to `source`.
fn message_and_causes(error: impl Into<Box<dyn Error>>) -> String {
    let error: Box<dyn Error> = error.into();
    let chain = std::iter::successors(Some(&*error), |&error| error.source());
    chain
        .map(|error| {
            format!(
                "{error}
"
            )
        })
        .collect()
}

#[track_caller]
fn assert_fails<T: std::fmt::Debug>(result: Result<T, impl Into<Box<dyn Error>>>, words: &str) {
    let message = result.map_err(message_and_causes).unwrap_err();
    assert!(message.contains(words), "{message}");
}
