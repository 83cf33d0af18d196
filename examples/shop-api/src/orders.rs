use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, QueryBuilder, SqlitePool};
use typed_ulid::TypedId;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};
use crate::ids::{CustomerId, LineItemId, OrderId};
use crate::input::{quantity, short_text};
use crate::page::{Page, Window};

#[derive(Deserialize, ToSchema)]
pub struct NewOrder {
    customer_id: CustomerId,
    #[schema(min_items = 1, max_items = 100)]
    line_items: Vec<NewLineItem>,
    // Without a flattened field, serde would also take an array of the values.
    #[serde(flatten)]
    #[schema(ignore)]
    _object_only: (),
}

#[derive(Deserialize, ToSchema)]
struct NewLineItem {
    #[schema(max_length = 200)]
    #[serde(deserialize_with = "short_text")]
    product: String,
    #[schema(minimum = 1, maximum = 1000)]
    #[serde(deserialize_with = "quantity")]
    quantity: u16,
    #[serde(flatten)]
    #[schema(ignore)]
    _object_only: (),
}

#[derive(Serialize, ToSchema)]
pub struct Order {
    id: OrderId,
    created_at: DateTime<Utc>,
    customer_id: CustomerId,
}

#[derive(Serialize, ToSchema)]
pub struct OrderWithItems {
    #[serde(flatten)]
    order: Order,
    line_items: Vec<LineItem>,
}

#[derive(Serialize, ToSchema, FromRow)]
pub struct LineItem {
    id: LineItemId,
    order_id: OrderId,
    product: String,
    quantity: u16,
}

type Row = (OrderId, CustomerId);

impl From<Row> for Order {
    fn from((id, customer_id): Row) -> Self {
        let created_at = id.timestamp().into();
        Self {
            id,
            created_at,
            customer_id,
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// The last ID of the page before.
    starting_after: Option<OrderId>,
    /// Only this customer's orders.
    customer_id: Option<CustomerId>,
}

/// Create an order
#[utoipa::path(post, path = "/orders", request_body = NewOrder,
    responses((status = 201, body = OrderWithItems), (status = "4XX", body = Error)))]
pub async fn create_order(
    State(db): State<SqlitePool>,
    Json(new): Json<NewOrder>,
) -> Result<(StatusCode, Json<OrderWithItems>)> {
    if !(1..=100).contains(&new.line_items.len()) {
        return Err(Error::invalid("line_items: must have from 1 to 100 items"));
    }
    let id = OrderId::generate();
    let mut transaction = db.begin().await?;
    let inserted = sqlx::query("INSERT INTO orders SELECT ?, id FROM customers WHERE id = ?")
        .bind(id)
        .bind(new.customer_id)
        .execute(&mut *transaction)
        .await?;
    if inserted.rows_affected() == 0 {
        return Err(Error::not_found("customer_id", new.customer_id));
    }

    // The IDs increase, so `ORDER BY id` gives the items back as they were sent.
    let item_ids: Vec<LineItemId> = LineItemId::generate_many(new.line_items.len());
    QueryBuilder::new("INSERT INTO line_items (id, order_id, product, quantity) ")
        .push_values(
            item_ids.iter().zip(new.line_items),
            |mut row, (item_id, item)| {
                row.push_bind(item_id).push_bind(id);
                row.push_bind(item.product).push_bind(item.quantity);
            },
        )
        .build()
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    Ok((StatusCode::CREATED, fetch_order(State(db), Path(id)).await?))
}

/// Fetch an order with its line items
#[utoipa::path(get, path = "/orders/{order_id}", params(("order_id" = OrderId, Path)),
    responses((status = 200, body = OrderWithItems), (status = "4XX", body = Error)))]
pub async fn fetch_order(
    State(db): State<SqlitePool>,
    Path(id): Path<OrderId>,
) -> Result<Json<OrderWithItems>> {
    let order: Order = sqlx::query_as::<_, Row>("SELECT id, customer_id FROM orders WHERE id = ?")
        .bind(id)
        .fetch_optional(&db)
        .await?
        .ok_or_else(|| Error::not_found("order_id", id))?
        .into();
    let line_items = sqlx::query_as("SELECT * FROM line_items WHERE order_id = ? ORDER BY id")
        .bind(id)
        .fetch_all(&db)
        .await?;
    Ok(Json(OrderWithItems { order, line_items }))
}

pub async fn find_line_item(db: &SqlitePool, id: LineItemId) -> Result<LineItem> {
    sqlx::query_as("SELECT * FROM line_items WHERE id = ?")
        .bind(id)
        .fetch_optional(db)
        .await?
        .ok_or_else(|| Error::not_found("line_item_id", id))
}

/// List orders, oldest first
#[utoipa::path(get, path = "/orders", params(Filter, Window),
    responses((status = 200, body = Page<Order>), (status = "4XX", body = Error)))]
pub async fn list_orders(
    State(db): State<SqlitePool>,
    Query(filter): Query<Filter>,
    Query(window): Query<Window>,
) -> Result<Json<Page<Order>>> {
    let (ids, limit) = (window.ids(filter.starting_after)?, window.limit()?);
    let rows: Vec<Row> = sqlx::query_as(include_str!("list_orders.sql"))
        .bind(ids.start)
        .bind(ids.end)
        .bind(filter.starting_after)
        .bind(limit + 1)
        .bind(filter.customer_id)
        .fetch_all(&db)
        .await?;
    Ok(Json(Page::new(rows, limit)))
}
