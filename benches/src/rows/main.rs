//! Times an ID in a database row against `Uuid` and `String`, and prints Markdown tables.
//!
//! Usage: `scripts/with-servers.sh cargo run --release -p benches --features rows --bin rows`

mod fetch_all;
mod libraries;

use benches::report;
use typed_ulid::{TypedId, Ulid};

#[derive(TypedId)]
#[typed_id(prefix = "ord", sqlx, diesel, sea_orm, postgres_types, rusqlite032)]
struct NativeId(Ulid);

#[derive(TypedId)]
#[typed_id(
    prefix = "ord",
    store = "text",
    sqlx,
    diesel,
    sea_orm,
    postgres_types,
    rusqlite032
)]
struct TextId(Ulid);

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    if cfg!(debug_assertions) {
        return Err("an unoptimized build measures nothing useful; add --release".into());
    }
    let url: String = std::env::var("TYPED_ULID_POSTGRES_URL")
        .map_err(|_| "run this through scripts/with-servers.sh")?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    println!("{}", report::costs(&libraries::run(&url, &runtime)?));
    print!("{}", fetch_all::table(&url, &runtime)?);
    Ok(())
}
