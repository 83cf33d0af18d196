//! Cursor pages and the filter by creation time. Both are ranges of the primary key.

use std::ops::Range;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use typed_ulid::{TypedId, Ulid};
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Window {
    /// The most rows to return.
    #[param(minimum = 1, maximum = 100, default = 40)]
    limit: Option<u8>,
    /// Only rows made at this time or later.
    created_from: Option<DateTime<Utc>>,
    /// Only rows made before this time.
    created_before: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
pub struct Page<T> {
    data: Vec<T>,
    /// If true, pass the last row's ID as `starting_after` to get more.
    has_more: bool,
}

impl Window {
    pub fn limit(&self) -> Result<u8> {
        match self.limit.unwrap_or(40) {
            limit @ 1..=100 => Ok(limit),
            _ => Err(Error::invalid("limit: must be from 1 to 100")),
        }
    }

    /// The IDs to read. The cursor itself can be among them, so a query must leave it out.
    pub fn ids<T: TypedId>(&self, cursor: Option<T>) -> Result<Range<T>> {
        let bound = |time: Option<DateTime<Utc>>, open_end: Ulid| match time {
            // No row is older than 1970, and no ID can be.
            Some(time) => T::min_at(time.max(DateTime::UNIX_EPOCH)).map_err(Error::invalid),
            None => Ok(T::from_ulid(open_end)),
        };
        let start: T = bound(self.created_from, Ulid::NIL)?;
        let end: T = bound(self.created_before, Ulid::MAX)?;
        Ok(cursor.map_or(start, |cursor| cursor.max(start))..end)
    }
}

impl<T> Page<T> {
    /// `rows` come from a query for one more than `limit`.
    pub fn new(rows: Vec<impl Into<T>>, limit: u8) -> Self {
        Self {
            has_more: rows.len() > limit.into(),
            data: rows
                .into_iter()
                .take(limit.into())
                .map(Into::into)
                .collect(),
        }
    }
}
