//! Serves one step on a free loopback port: `adoption ROUTE STEP POSTGRES_URL`.

use axum::Router;
use sqlx::PgPool;
use tokio::net::TcpListener;

const USAGE: &str = "usage: adoption ROUTE STEP POSTGRES_URL, where ROUTE is api-alone or everywhere, and STEP is 0 to 4";

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [route, step, url] = &arguments[..] else {
        return Err(USAGE.into());
    };
    let route: adoption::Route = match route.as_str() {
        "api-alone" => adoption::API_ALONE,
        "everywhere" => adoption::EVERYWHERE,
        _ => return Err(USAGE.into()),
    };
    let step: usize = step.parse().map_err(|_| USAGE)?;
    let app: &fn(PgPool) -> Router = route.get(step).ok_or(USAGE)?;

    let db = PgPool::connect(url).await?;
    adoption::MIGRATOR.run(&db).await?;
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("Listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, app(db)).await?)
}
