//! A small shop with typed IDs in its paths, queries, bodies and tables.

mod customers;
mod error;
mod ids;
mod input;
mod objects;
mod orders;
mod page;

use axum::extract::DefaultBodyLimit;
use axum::{Json, Router, middleware, routing};
use sqlx::SqlitePool;
use sqlx::migrate::MigrateError;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

/// utoipa finds the schemas of bodies by itself, but not those of parameters.
#[derive(OpenApi)]
#[openapi(
    info(description = "A shop with typed IDs. A request body of more than 4 MiB gets 413."),
    components(schemas(ids::CustomerId, ids::OrderId, ids::ObjectId))
)]
struct Api;

/// Brings the tables of `db` up to date, and returns the whole service.
pub async fn app(db: SqlitePool) -> Result<Router, MigrateError> {
    sqlx::migrate!().run(&db).await?;
    let (router, document) = OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(
            customers::create_customer,
            customers::list_customers
        ))
        .routes(routes!(customers::fetch_customer))
        .routes(routes!(orders::create_order, orders::list_orders))
        .routes(routes!(orders::fetch_order))
        .routes(routes!(objects::fetch_object))
        .split_for_parts();
    Ok(router
        .route("/openapi.json", routing::get(Json(document)))
        .layer(DefaultBodyLimit::max(input::MAX_BODY_BYTES))
        .layer(middleware::map_response(error::rejection_as_json))
        .with_state(db))
}
