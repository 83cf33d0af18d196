//! A look-up by any ID, for a support tool or a webhook's receiver.

use axum::Json;
use axum::extract::{Path, State};
use serde::Serialize;
use sqlx::SqlitePool;
use utoipa::ToSchema;

use crate::customers::{Customer, fetch_customer};
use crate::error::{Error, Result};
use crate::ids::ObjectId;
use crate::orders::{LineItem, OrderWithItems, fetch_order, find_line_item};

#[derive(Serialize, ToSchema)]
#[serde(tag = "object", rename_all = "snake_case")]
pub enum ShopObject {
    Customer(Customer),
    Order(OrderWithItems),
    LineItem(LineItem),
}

/// Fetch whatever an ID belongs to
#[utoipa::path(get, path = "/objects/{id}", params(("id" = ObjectId, Path)),
    responses((status = 200, body = ShopObject), (status = "4XX", body = Error)))]
pub async fn fetch_object(
    db: State<SqlitePool>,
    Path(id): Path<ObjectId>,
) -> Result<Json<ShopObject>> {
    Ok(Json(match id {
        ObjectId::Customer(id) => ShopObject::Customer(fetch_customer(db, Path(id)).await?.0),
        ObjectId::Order(id) => ShopObject::Order(fetch_order(db, Path(id)).await?.0),
        ObjectId::LineItem(id) => ShopObject::LineItem(find_line_item(&db, id).await?),
    }))
}
