//! Serves the shop.
//!
//! `SHOP_DB` names the SQLite file (`shop.db`), and `SHOP_PORT` the loopback port (3000).

use std::env;

use sqlx::SqlitePool;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = env::var_os("SHOP_DB").unwrap_or("shop.db".into());
    let options = SqliteConnectOptions::new().filename(file);
    let db = SqlitePool::connect_with(options.create_if_missing(true)).await?;
    let app: axum::Router = shop_api::app(db).await?;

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
    Ok(axum::serve(listener, app).await?)
}
