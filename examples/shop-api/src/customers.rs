use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::SqlitePool;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::ids::CustomerId;
use crate::input::short_text;
use crate::page::{Page, Window};

#[derive(Deserialize, ToSchema)]
pub struct NewCustomer {
    #[schema(max_length = 200)]
    #[serde(deserialize_with = "short_text")]
    name: String,
    // Without a flattened field, serde would also take an array of the values.
    #[serde(flatten)]
    #[schema(ignore)]
    _object_only: (),
}

#[derive(Serialize, ToSchema)]
pub struct Customer {
    id: CustomerId,
    created_at: DateTime<Utc>,
    name: String,
}

type Row = (CustomerId, String);

impl From<Row> for Customer {
    fn from((id, name): Row) -> Self {
        let created_at = id.timestamp().into();
        Self {
            id,
            created_at,
            name,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// The last ID of the page before.
    starting_after: Option<CustomerId>,
}

/// Create a customer
#[utoipa::path(post, path = "/customers", request_body = NewCustomer,
    responses((status = 201, body = Customer), (status = "4XX", body = Error)))]
pub async fn create_customer(
    State(db): State<SqlitePool>,
    Json(new): Json<NewCustomer>,
) -> Result<(StatusCode, Json<Customer>)> {
    let id = CustomerId::generate();
    sqlx::query("INSERT INTO customers VALUES (?, ?)")
        .bind(id)
        .bind(&new.name)
        .execute(&db)
        .await?;
    Ok((StatusCode::CREATED, Json((id, new.name).into())))
}

/// Fetch a customer
#[utoipa::path(get, path = "/customers/{customer_id}", params(("customer_id" = CustomerId, Path)),
    responses((status = 200, body = Customer), (status = "4XX", body = Error)))]
pub async fn fetch_customer(
    State(db): State<SqlitePool>,
    Path(id): Path<CustomerId>,
) -> Result<Json<Customer>> {
    let row: Row = sqlx::query_as("SELECT id, name FROM customers WHERE id = ?")
        .bind(id)
        .fetch_optional(&db)
        .await?
        .ok_or_else(|| Error::not_found("customer_id", id))?;
    Ok(Json(row.into()))
}

/// List customers, oldest first
#[utoipa::path(get, path = "/customers", params(Filter, Window),
    responses((status = 200, body = Page<Customer>), (status = "4XX", body = Error)))]
pub async fn list_customers(
    State(db): State<SqlitePool>,
    Query(filter): Query<Filter>,
    Query(window): Query<Window>,
) -> Result<Json<Page<Customer>>> {
    let (ids, limit) = (window.ids(filter.starting_after)?, window.limit()?);
    let rows: Vec<Row> = sqlx::query_as(include_str!("list_customers.sql"))
        .bind(ids.start)
        .bind(ids.end)
        .bind(filter.starting_after)
        .bind(limit + 1)
        .fetch_all(&db)
        .await?;
    Ok(Json(Page::new(rows, limit)))
}
