//! A small shop with typed IDs in its paths, queries, bodies and tables.
//!
//! `SHOP_DB` names the SQLite file (`shop.db`), and `SHOP_PORT` the loopback port (3000).

mod customers;
mod error;
mod ids;
mod orders;
mod page;

use std::env;

use axum::{Json, Router, middleware, routing};
use sqlx::SqlitePool;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::net::TcpListener;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

/// utoipa finds the schemas of bodies by itself, but not those of parameters.
#[derive(OpenApi)]
#[openapi(components(schemas(ids::CustomerId, ids::OrderId)))]
struct Api;

fn router(db: SqlitePool) -> Router {
    let (router, document) = OpenApiRouter::with_openapi(Api::openapi())
        .routes(routes!(
            customers::create_customer,
            customers::list_customers
        ))
        .routes(routes!(customers::fetch_customer))
        .routes(routes!(orders::create_order, orders::list_orders))
        .routes(routes!(orders::fetch_order))
        .split_for_parts();
    router
        .route("/openapi.json", routing::get(Json(document)))
        .layer(middleware::map_response(error::rejection_as_json))
        .with_state(db)
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = env::var_os("SHOP_DB").unwrap_or("shop.db".into());
    let options = SqliteConnectOptions::new().filename(file);
    let db = SqlitePool::connect_with(options.create_if_missing(true)).await?;
    sqlx::migrate!().run(&db).await?;

    let port = env::var("SHOP_PORT").unwrap_or("3000".into());
    let listener = TcpListener::bind(format!("127.0.0.1:{port}"))
        .await
        .map_err(|error| format!("cannot listen on SHOP_PORT {port}: {error}"))?;
    let url = format!("http://{}", listener.local_addr()?);
    println!("Listening on {url}");
    println!("The OpenAPI document is at {url}/openapi.json. Try:");
    println!(
        r#"curl {url}/customers -H 'content-type: application/json' -d '{{"name":"Corner Cafe"}}'"#
    );
    Ok(axum::serve(listener, router(db)).await?)
}
