//! Every failure is a JSON reply of one shape.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Serialize, ToSchema)]
pub struct Error {
    #[serde(skip)]
    status: StatusCode,
    /// The field at fault, and the cause.
    error: String,
}

impl Error {
    pub fn invalid(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn not_found(field: &str, id: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, format!("{field}: there is no {id}"))
    }

    fn new(status: StatusCode, message: impl Display) -> Self {
        let error: String = shorten(message.to_string());
        Self { status, error }
    }
}

/// serde and axum quote the refused input in full, between the field and the cause.
fn shorten(message: String) -> String {
    const KEPT_AT_EACH_END: usize = 200;
    let head_end = message.char_indices().nth(KEPT_AT_EACH_END);
    let tail_start = message.char_indices().nth_back(KEPT_AT_EACH_END - 1);
    match (head_end, tail_start) {
        (Some((head_end, _)), Some((tail_start, _))) if head_end < tail_start => {
            format!("{}…{}", &message[..head_end], &message[tail_start..])
        }
        _ => message,
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        eprintln!("{error}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the database failed")
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

/// axum's extractors name the field and pass on an ID's parse error, but as plain text.
pub async fn rejection_as_json(response: Response) -> Response {
    let content_type = response.headers().get(CONTENT_TYPE);
    if response.status().is_success() || content_type.is_some_and(|it| it == "application/json") {
        return response;
    }
    let (mut head, body) = response.into_parts();
    head.headers.remove(CONTENT_TYPE);
    head.headers.remove(CONTENT_LENGTH);
    let error = match axum::body::to_bytes(body, usize::MAX).await {
        Ok(text) if !text.is_empty() => Error::new(head.status, String::from_utf8_lossy(&text)),
        _ => Error::new(head.status, head.status),
    };
    (head.headers, error).into_response()
}
